#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "core/level.h"
#include "search/options.h"

namespace sokoscope::test {

enum class Bug : std::uint8_t {
    none,
    box_into_box,
    box_into_wall,
    direction_missing,
    break_at_blocked_step,
    box_stays_on_goal,
    start_unmarked,
    visited_too_late,
    no_visited_set,
    key_without_player,
    key_without_boxes,
    key_with_box_order,
    key_with_exact_player,
    key_without_weights,
    key_of_sums,
    stack_for_queue,
    queue_for_stack,
    weights_ignored,
    h_ignored,
    g_ignored,
    first_path_kept,
    no_reopening,
    goal_test_too_early,
    goal_test_of_one_box,
    corner_on_goal,
    two_walls,
    two_walls_even_on_goal,
    wall_as_dead,
    frozen_on_goals,
    neighbours_frozen,
    box_as_wall,
    h_doubled,
    h_pairs_in_order,
    h_walks_to_every_box,
};

// A search as a student writes it, in any of the usual styles, with one bug or none. It shares no
// code with the program's searches.
struct Student {
    Algorithm algorithm = Algorithm::bfs;
    Metric metric = Metric::moves;
    Bug bug = Bug::none;

    std::uint32_t seed = 0;  // Unless 0, it shuffles successors and breaks ties.
    bool goal_on_storing = false;
    bool marks_on_taking = false;  // And skips what it takes again.
    // Whether to drop a successor; and h, by default each box's distance to the nearest goal.
    std::function<bool(const Position&)> prunes;
    std::function<double(const Position&)> h;

    bool prints_boards = false;
    bool prints_h = true;
    bool prints_goal = false;
    bool prints_capitals = true;
    std::size_t most_lines = 20'000;
};

struct StudentRun {
    std::string trace;
    std::optional<int> length;  // Of its solution, by its metric.
};

StudentRun run_student(const Level& level, const Student& student);

}  // namespace sokoscope::test
