#include "classroom/trace/trace.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "classroom/trace/trace_text.h"
#include "deadlock/detector.h"

namespace sokoscope {
namespace {

using PrintedKind = PrintedLine::Kind;

// Neighbouring lines mostly begin alike, so each is played on from where it parts from the last.
class PathPlayer {
public:
    explicit PathPlayer(Trace& trace)
        : trace_(trace),
          board_(trace.states.level().board),
          position_(trace.states.level().start) {}

    void play(TraceLine& line) {
        std::size_t done = 0;
        for (const char letter : line.moves) {
            const std::optional<Direction> direction = direction_of(letter);
            if (!direction) {
                continue;
            }
            if (done == steps_.size() || steps_[done].direction != *direction) {
                go_back_to(done);
                if (!step(*direction)) {
                    return;
                }
            }
            ++done;
        }
        go_back_to(done);
        line.state = trace_.states.add(position_);
        line.player = position_.player;
        const bool by_pushes = trace_.states.metric() == Metric::pushes;
        line.depth = by_pushes ? pushes_ : static_cast<int>(done);
        line.cost = by_pushes ? pushes_ : cost_;
        if (line.depth > 0) {
            const int pushes = pushes_;
            do {
                go_back_to(--done);
            } while (by_pushes && pushes_ == pushes);
            line.parent = trace_.states.add(position_);
        }
    }

private:
    struct Taken {
        Direction direction;
        bool pushed;
        int cost;
    };

    bool step(Direction direction) {
        const Step step = take_step(board_, position_, direction);
        if (step == Step::blocked) {
            note_illegal(direction);
            return false;
        }
        steps_.push_back(
            {direction, step == Step::push, cost_of_step(board_, position_, direction, step)});
        pushes_ += steps_.back().pushed ? 1 : 0;
        cost_ += steps_.back().cost;
        return true;
    }

    void go_back_to(std::size_t steps) {
        for (; steps_.size() > steps; steps_.pop_back()) {
            const Taken last = steps_.back();
            take_back(board_, position_, letter_of(last.direction, last.pushed));
            pushes_ -= last.pushed ? 1 : 0;
            cost_ -= last.cost;
        }
    }

    void note_illegal(Direction direction) {
        using Kind = IllegalLine::Kind;
        const Cell ahead = board_.neighbour(position_.player, direction);
        if (!trace_.illegal) {
            const Kind kind = board_.is_wall(ahead) ? Kind::into_wall
                              : board_.is_wall(board_.neighbour(ahead, direction))
                                  ? Kind::box_into_wall
                                  : Kind::box_into_box;
            trace_.illegal = {kind, position_, static_cast<int>(steps_.size()) + 1, direction};
        }
    }

    Trace& trace_;
    const Board& board_;
    Position position_;
    std::vector<Taken> steps_;
    int pushes_ = 0;
    int cost_ = 0;
};

void note_h(Trace& trace, TraceLine& line, const PrintedLine& printed) {
    constexpr double least_rounding = 1e-4;  // A float's.
    line.h = printed.h ? printed.h : line.h;
    // Where 2.5 stands beside 2.236, it is the longer one that tells how they were rounded.
    if (printed.h && *printed.h != std::floor(*printed.h)) {
        const double rounding = std::max(std::pow(10.0, -printed.decimals), least_rounding);
        trace.h_rounding = trace.h_rounding == 0 ? rounding : std::min(trace.h_rounding, rounding);
    }
}

void read_paths(std::string_view text, Trace& trace) {
    PathPlayer player(trace);
    for (int number = 1; !text.empty(); ++number) {
        const PrintedLine printed = take_printed_line(text);
        if (printed.kind == PrintedKind::path ||
            (printed.kind == PrintedKind::numbers && printed.h && trace.lines.empty())) {
            TraceLine& line =
                trace.lines.emplace_back(TraceLine{.number = number, .moves = printed.body});
            note_h(trace, line, printed);
            player.play(line);
            trace.cut_short = false;
        } else if (printed.kind == PrintedKind::dots) {
            trace.cut_short = true;
        } else if (printed.kind != PrintedKind::blank) {
            ++trace.skipped;
        }
    }
}

// Finds the pieces of printed boards on the level's. Goals are not compared: programs often lose
// them.
class BoardMatcher {
public:
    explicit BoardMatcher(Trace& trace) : trace_(trace), level_(trace.states.level()) {}

    void match(const std::vector<std::string_view>& rows, TraceLine& line) {
        if (!aligned_) {
            align(rows, line.number);
        }
        const Board& board = level_.board;
        Position position{.weights = level_.start.weights};
        std::size_t players = 0;
        std::optional<IllegalLine::Kind> fault;
        for_each(rows, [&](int x, int y, char symbol) {
            const bool is_player = symbol == '@' || symbol == '+';
            if (!is_player && symbol != '$' && symbol != '*') {
                return;
            }
            const Cell cell = contains(x, y) ? board.cell_at(x, y) : 0;
            players += is_player ? 1 : 0;
            if (board.is_floor(cell)) {
                is_player ? void(position.player = cell) : position.boxes.push_back(cell);
            } else if (is_player || !std::ranges::binary_search(board.outside_boxes(), cell)) {
                fault = is_player ? IllegalLine::Kind::into_wall : IllegalLine::Kind::box_into_wall;
            }
        });
        if (!fault && (players != 1 || position.boxes.size() != level_.start.boxes.size())) {
            const bool one_lost =
                players == 1 && position.boxes.size() + 1 == level_.start.boxes.size();
            fault = one_lost ? IllegalLine::Kind::box_into_box : IllegalLine::Kind::pieces;
        }
        if (!fault) {
            line.state = trace_.states.add(position);
            line.player = position.player;
        } else if (!trace_.illegal) {
            position.player = position.player == 0 ? level_.start.player : position.player;
            position.weights.clear();
            trace_.illegal = {*fault, position};
        }
    }

private:
    bool contains(int x, int y) const {
        return x >= 0 && y >= 0 && x < level_.board.width() && y < level_.board.height();
    }

    template <typename Visit>
    void for_each(const std::vector<std::string_view>& rows, Visit visit) const {
        for (int y = 0; y < std::ssize(rows); ++y) {
            for (int x = 0; x < std::ssize(rows[y]); ++x) {
                visit(x + shift_x_, y + shift_y_, rows[y][x]);
            }
        }
    }

    // The first board may be indented, or have a ring of wall that an open level lacks.
    void align(const std::vector<std::string_view>& rows, int number) {
        const Board& board = level_.board;
        const int width =
            static_cast<int>(std::ranges::max(rows, {}, &std::string_view::size).size());
        const auto fits = [&] {
            std::size_t floor_covered = 0;
            bool same = true;
            for_each(rows, [&](int x, int y, char symbol) {
                const Cell cell = contains(x, y) ? board.cell_at(x, y) : 0;
                same = same && (symbol == '#' ? !board.is_floor(cell)
                                              : !contains(x, y) || !board.is_wall(cell));
                floor_covered += board.is_floor(cell) && symbol != ' ' ? 1 : 0;
            });
            return same && floor_covered > level_.start.boxes.size();
        };
        constexpr int most_shift = 16;
        for (const int y : {0, -1, 1}) {
            for (int x = 0; x <= 2 * most_shift && width <= max_grid_side + most_shift; ++x) {
                shift_x_ = x % 2 == 0 ? x / 2 : -(x + 1) / 2;
                shift_y_ = y;
                if (aligned_ = fits(); aligned_) {
                    return;
                }
            }
        }
        throw TraceError("this board is not of the level that was chosen", number);
    }

    Trace& trace_;
    const Level& level_;
    bool aligned_ = false;
    int shift_x_ = 0;
    int shift_y_ = 0;
};

void read_boards(std::string_view text, Trace& trace) {
    const std::vector<BoxWeight>& weights = trace.states.level().start.weights;
    if (std::ranges::adjacent_find(weights, std::not_equal_to()) != weights.end()) {
        throw TraceError("boards do not tell boxes of different weight apart: print the moves", 0);
    }
    const Board& board = trace.states.level().board;
    const bool is_open =
        std::ranges::any_of(board.floor_cells(), [&](Cell cell) { return board.x_of(cell) == 0; });
    BoardMatcher matcher(trace);
    std::vector<std::string_view> rows;
    TraceLine line;
    // An h belongs to the board that no blank line parts it from.
    bool board_is_near = false;
    const auto finish_board = [&] {
        if (rows.size() == 1 && board.height() > 1) {
            ++trace.skipped;  // A ruler.
        } else if (!rows.empty()) {
            matcher.match(rows, line);
            trace.lines.push_back(std::exchange(line, {}));
            trace.cut_short = false;
            board_is_near = true;
        }
        rows.clear();
    };
    for (int number = 1; !text.empty(); ++number) {
        const PrintedLine printed = take_printed_line(text);
        // A level with no wall round it may have a row of bare floor.
        if (printed.kind == PrintedKind::row || (printed.kind == PrintedKind::ruler && is_open &&
                                                 std::ssize(printed.body) == board.width())) {
            line.number = rows.empty() ? number : line.number;
            rows.push_back(printed.body);
            note_h(trace, line, printed);
            continue;
        }
        finish_board();
        if (printed.kind == PrintedKind::numbers) {
            note_h(trace, board_is_near && !trace.lines.back().h ? trace.lines.back() : line,
                   printed);
        } else if (printed.kind == PrintedKind::blank) {
            board_is_near = false;
        } else if (printed.kind == PrintedKind::dots) {
            trace.cut_short = true;
        } else {
            ++trace.skipped;
        }
    }
    finish_board();
}

// A trace of paths may open with the level, and one of boards may close with the solution.
struct TraceCensus {
    std::size_t paths = 0;
    std::size_t boards = 0;
    std::size_t others = 0;

    explicit TraceCensus(std::string_view text) {
        constexpr std::size_t enough = 1000;
        while (!text.empty() && paths + boards < enough) {
            const PrintedLine line = take_printed_line(text);
            paths += line.kind == PrintedKind::path ? 1 : 0;
            others += line.kind == PrintedKind::other ? 1 : 0;
            boards += line.kind == PrintedKind::row &&
                              line.body.find_first_of("@+") != std::string_view::npos
                          ? 1
                          : 0;
        }
    }

    bool is_of_boards() const { return boards > 2 * paths; }
};

// Boards are levels, unless the first is the start of this one and a move or a push leads to the
// second.
bool opens_with_a_move(std::string_view text, const Level& level) {
    try {
        return std::ranges::any_of(std::array{Metric::moves, Metric::pushes}, [&](Metric metric) {
            Trace trace{.states = StateSpace(level, metric)};
            read_boards(text, trace);
            return trace.lines.size() > 1 && trace.lines[0].state == 0 &&
                   std::ranges::count(trace.states.edges_from(0), trace.lines[1].state,
                                      &StateSpace::Edge::to) > 0;
        });
    } catch (const TraceError&) {
        return false;
    }
}

}  // namespace

Trace read_trace(std::string_view text, const Level& level, Metric metric) {
    Trace trace{.states = StateSpace(level, metric), .of_boards = TraceCensus(text).is_of_boards()};
    trace.of_boards ? read_boards(text, trace) : read_paths(text, trace);
    // A right search may have nothing to expand.
    if (trace.lines.empty() && !trace.cut_short && !trace.states.is_solved(0) &&
        !find_deadlock(level.board, level.start)) {
        throw TraceError(
            "no line is a state: print the moves from the start, such as ulDr, or - for none", 0);
    }
    // The start's path is empty, and so is often printed as a blank line.
    if (!trace.lines.empty() && trace.lines[0].state != 0 &&
        (trace.of_boards || trace.lines[0].parent == 0)) {
        trace.lines.insert(trace.lines.begin(),
                           TraceLine{.state = 0, .player = level.start.player});
    }
    return trace;
}

bool looks_like_trace(std::string_view text, const Level& level) {
    text = text.substr(0, bytes_that_tell_a_trace);
    const TraceCensus census(text);
    if (census.boards > 1) {
        return opens_with_a_move(text, level);
    }
    // A solution that is broken into lines has long ones.
    constexpr std::size_t longest_first_path = 40;
    while (!text.empty()) {
        if (const PrintedLine line = take_printed_line(text); line.kind == PrintedKind::path) {
            const bool is_start =
                line.h || line.body.find_first_of("lurdLURD") == std::string_view::npos;
            return is_start ? census.paths > census.boards
                            : census.boards == 0 && census.paths > 1 &&
                                  line.body.size() <= longest_first_path;
        }
    }
    return false;
}

}  // namespace sokoscope
