#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "graph/state_space.h"

namespace sokoscope {

inline constexpr std::size_t max_trace_bytes = std::size_t{1} << 30;

// One state that a search expanded.
struct TraceLine {
    int number = 0;                 // In the file; 0 for a start that was not printed.
    StateId state = no_such_state;  // None if the rules do not allow it.
    Cell player = 0;                // By pushes, the state does not say where in its region.
    // A board has none of these four.
    std::string_view moves;
    StateId parent = no_such_state;
    int depth = 0;
    int cost = 0;
    std::optional<double> h;
};

// The first line that the rules of Sokoban do not allow.
struct IllegalLine {
    enum class Kind : std::uint8_t { into_wall, box_into_wall, box_into_box, pieces };

    Kind kind = Kind::pieces;
    Position position;  // Just before the blocked step, or as drawn.
    int move = 0;       // From 1; 0 for a board.
    Direction direction = Direction::up;
};

// What a student's search printed, as states of a level. It refers to the text.
struct Trace {
    StateSpace states;
    std::vector<TraceLine> lines;
    std::optional<IllegalLine> illegal;
    bool of_boards = false;
    bool cut_short = false;
    std::size_t skipped = 0;  // Lines that are neither blank nor part of a state.
    double h_rounding = 0;    // How far a printed h may be from the program's own.
};

// The text is no trace of this level at all.
class TraceError : public std::runtime_error {
public:
    TraceError(const std::string& cause, int at_line) : std::runtime_error(cause), line(at_line) {}

    int line;
};

// Throws TraceError.
Trace read_trace(std::string_view text, const Level& level, Metric metric);

// Whether text that was pasted or dropped is a trace rather than levels or one list of moves.
inline constexpr std::size_t bytes_that_tell_a_trace = 1 << 16;
bool looks_like_trace(std::string_view text, const Level& level);

}  // namespace sokoscope
