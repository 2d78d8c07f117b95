#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "classroom/assignment.h"
#include "classroom/mistakes/program.h"
#include "graph/state_space.h"

namespace sokoscope {

inline constexpr std::size_t max_trace_bytes = std::size_t{1} << 30;

// A place in Trace::lines.
using LineIndex = std::uint32_t;
inline constexpr LineIndex no_line = UINT32_MAX;

// One state that a search expanded.
struct TraceLine {
    int number = 0;                 // In the file. It is 0 for a start that was not printed.
    StateId state = no_such_state;  // There is none if the rules do not allow the line.
    // The earlier line that its path leads through. For a board, the one with the cheapest edge.
    LineIndex parent = no_line;
    int depth = 0;
    int cost = 0;
    float h = NAN;
    Cell player = 0;  // By pushes, the state does not say where in its region the player is.
    Direction direction = Direction::up;  // Of the last edge.
    bool pushes = false;

    bool has_h() const { return !std::isnan(h); }
};

// The first line that the rules of Sokoban do not allow.
struct IllegalLine {
    LineIndex line = 0;
    IllegalMove kind = IllegalMove::pieces;
    Position position;  // Just before the blocked step, or as drawn.
    int move = 0;       // From 1. It is 0 for a board.
    Direction direction = Direction::up;
};

// What a student's search printed, as states of a level. A solution that was printed before or
// after the states is left out, but for its last position.
struct Trace {
    StateSpace states;
    std::vector<TraceLine> lines;
    // The paths that do not follow from `parent`.
    std::unordered_map<LineIndex, Route> own_routes;
    std::optional<IllegalLine> illegal;
    bool has_paths = true;  // Or else boards or coordinates.
    bool cut_short = false;
    bool says_unsolvable = false;
    std::size_t skipped = 0;  // Lines that are neither blank nor part of a state.
    std::size_t lines_ending_in_a_walk = 0;
    double h_rounding = 0;  // How far a printed h may be from the program's own.

    const Level& level() const { return states.level(); }
    bool is_solved(LineIndex line) const {
        return lines[line].state != no_such_state && states.is_solved(lines[line].state);
    }
    std::vector<LineIndex> first_lines() const;  // By state. It is `no_line` if none has it.
    Position position(LineIndex line) const;
    Route route_to(LineIndex line) const;
    // To the state that an edge from the line leads to.
    Route route_through(LineIndex line, StateId to) const;
    std::size_t memory_bytes() const;
};

// The text is no trace of this level at all, or is too large for the memory.
class TraceError : public std::runtime_error {
public:
    TraceError(const std::string& cause, int at_line) : std::runtime_error(cause), line(at_line) {}

    int line;
};

inline constexpr std::string_view trace_too_large =
    "it needs more memory than the limit allows (see --memory-limit)";

// A text, or the part of it that is about one level.
struct TraceText {
    std::string_view text;
    int first_line = 1;
};

// Throws TraceError.
Trace read_trace(const TraceText& text, const Level& level, const Assignment& assignment,
                 std::size_t memory_bytes = SIZE_MAX);
inline Trace read_trace(std::string_view text, const Level& level, Metric metric) {
    return read_trace({text}, level, Assignment{.metric = metric});
}

// Whether text that was pasted or dropped is a trace rather than levels or one list of moves.
inline constexpr std::size_t bytes_that_tell_a_trace = 1 << 16;
bool looks_like_trace(std::string_view text, const Level& level);

// Splits the output of one run over many levels into a trace for each, from the first. They are
// separated by lines such as "Case 2", or else each begins with its level's start. Empty unless the
// text has more than one.
std::vector<TraceText> split_into_cases(std::string_view text, std::span<const Level> levels,
                                        const Assignment& assignment);

}  // namespace sokoscope
