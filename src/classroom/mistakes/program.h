#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "classroom/assignment.h"

namespace sokoscope {

// A state as a student's program holds it.
struct SearchNode {
    StateId state = 0;
    Position position;
    Position before;                 // Of its parent.
    std::vector<Cell> listed_boxes;  // In the order of a list that is never sorted.
    int depth = 0;
    Direction direction = Direction::up;
    Direction direction_before = Direction::up;  // Of the move into its parent.
    Cell pushed_to = 0;                          // Or 0 if the last move pushed nothing.
    const Level* level = nullptr;

    const Board& board() const { return level->board; }
};

// What a frontier may order a state by. An h that is not known is NaN.
struct Ranks {
    double g = 0;
    double h = 0;  // Times the assignment's weight.
    double parent_g = 0;
    double parent_h = 0;
    double age = 0;  // The number of the expansion that found it.
};

enum class IllegalMove : std::uint8_t { into_wall, box_into_wall, box_into_box, pieces };

// A search on one level, as far as it differs from a right one. With nothing set, it is right.
struct Program {
    enum class Visited : std::uint8_t {
        right,
        too_late,  // A state is marked when it is expanded, and its copies are not skipped.
        none,
        first_path_kept,  // A cheaper path to a state that waits is ignored.
        first_rank_kept,  // It is taken, but the state keeps its place in the frontier.
        always_reopens,
        never_reopens,
    };
    using Test = std::function<bool(const SearchNode&)>;

    std::vector<Test> refusals;  // A successor is dropped if one of these holds.
    std::optional<IllegalMove> allows;
    bool moved_box_goes_last = false;  // In `listed_boxes`.

    std::function<std::uint64_t(const SearchNode&)> key;
    Visited visited = Visited::right;
    bool start_unmarked = false;
    bool remembers_earlier_cases = false;

    double (*priority)(const Ranks&) = nullptr;  // The lowest is expanded first.
    int (*edge_cost)(int real_cost, bool pushes) = nullptr;
    bool adds_h_to_g = false;
    std::function<double(const SearchNode&)> h;
    bool has_any_h = false;  // It may overestimate, by a formula that we do not know.

    Test is_goal;
    bool tests_goal_early = false;

    bool looks_at_nodes() const { return !refusals.empty() || key || h || is_goal; }
    bool keeps_copies() const { return visited == Visited::too_late || visited == Visited::none; }
    bool refuses(const SearchNode& node) const;
    double priority_of(const Ranks& ranks, const Assignment& assignment) const;
    double g_after(double g, double parent_h, int real_cost, bool pushes,
                   const Assignment& assignment) const;
    // Whether it expands a state again when it finds a cheaper path to it.
    bool may_reopen(const Assignment& assignment) const;
    // Moves the box that a push has taken from `from` to `to`.
    void move_listed_box(std::vector<Cell>& boxes, Cell from, Cell to) const;
};

}  // namespace sokoscope
