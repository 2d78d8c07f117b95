#include <algorithm>
#include <set>
#include <unordered_map>

#include "classroom/trace/trace_builder.h"
#include "core/replay.h"

namespace sokoscope {
namespace {

// Neighbouring lines mostly begin alike, so each is played on from where it differs from the last.
class PathPlayer {
public:
    // What the path has come to after some of its steps.
    struct Taken {
        Direction direction = Direction::up;
        bool pushed = false;
        int depth = 0;
        int cost = 0;
        std::uint64_t hash = 0;  // Of the steps so far.
    };

    explicit PathPlayer(StateSpace& states)
        : states_(states), board_(states.level().board), position_(states.level().start) {}

    // Stops before a blocked step, and then returns false.
    bool play(const Route& route) {
        std::size_t same = 0;
        while (same < route.size() && same < steps() && taken_[same + 1].direction == route[same]) {
            ++same;
        }
        go_back_to(same);
        return std::all_of(route.begin() + static_cast<std::ptrdiff_t>(same), route.end(),
                           [&](Direction way) { return step(way); });
    }
    // By pushes, that is just after the push before the last one.
    void go_back_to_parent() {
        const int depth = last().depth - 1;
        while (last().depth > depth || (by_pushes() && steps() > 0 && !last().pushed)) {
            go_back_to(steps() - 1);
        }
    }

    std::size_t steps() const { return taken_.size() - 1; }
    const Taken& last() const { return taken_.back(); }
    const Position& position() const { return position_; }

private:
    bool by_pushes() const { return states_.metric() == Metric::pushes; }

    bool step(Direction direction) {
        const Step step = take_step(board_, position_, direction);
        if (step == Step::blocked) {
            return false;
        }
        Taken next = last();
        next.direction = direction;
        next.pushed = step == Step::push;
        if (next.pushed || !by_pushes()) {
            ++next.depth;
            next.cost += cost_of_step(board_, position_, direction, step) - 1 +
                         (next.pushed ? states_.costs().push : states_.costs().step);
            next.hash =
                (next.hash + position_.player * 4 + index_of(direction)) * 0x9E3779B97F4A7C15;
            next.hash ^= next.hash >> 29;
        }
        taken_.push_back(next);
        return true;
    }

    void go_back_to(std::size_t count) {
        for (; steps() > count; taken_.pop_back()) {
            take_back(board_, position_, letter_of(last().direction, last().pushed));
        }
    }

    const StateSpace& states_;
    const Board& board_;
    Position position_;
    std::vector<Taken> taken_{1};
};

class PathReader {
public:
    PathReader(TraceBuilder& builder, const std::string& label)
        : builder_(builder), trace_(builder.trace), label_(label) {}

    void read() {
        const int end = line_after_the_search();
        PrintedLines lines = builder_.printed_lines();
        for (const PrintedLine* line = lines.next(); line != nullptr; line = lines.next()) {
            if (is_path(*line) && line->number < end) {
                add_printed(*line);
            } else if (!is_path(*line) && !builder_.pass_over(*line)) {
                add_announced(*line);
                return;
            }
        }
        if (!spelled_solution_.empty()) {
            add_path(end, spelled_solution_);
        }
    }

private:
    bool is_path(const PrintedLine& line) const {
        return (line.form == PrintedLine::Form::path && line.label == label_) ||
               (line.form == PrintedLine::Form::values && line.h);
    }

    // A solution may follow the search with one step on each line. Only the last few lines can be
    // it.
    int line_after_the_search() {
        constexpr std::size_t tail_bytes = 1 << 16;
        const std::string_view text = builder_.source.text;
        const std::size_t skipped =
            text.size() > tail_bytes ? text.rfind('\n', text.size() - tail_bytes) + 1 : 0;
        PrintedLines lines(text.substr(skipped), builder_.assignment.keys,
                           builder_.source.first_line +
                               static_cast<int>(std::ranges::count(text.substr(0, skipped), '\n')));
        Route steps;
        std::vector<int> numbers;
        std::size_t paths = 0;
        for (const PrintedLine* line = lines.next(); line != nullptr; line = lines.next()) {
            if (is_path(*line) && paths++ > 0) {
                if (line->route.size() != 1 || line->h) {
                    steps.clear();
                    numbers.clear();
                    continue;
                }
                steps.push_back(line->route[0]);
                numbers.push_back(line->number);
            }
        }
        // A search prints at most four single steps of its own.
        for (std::size_t first = 0; first + 1 < steps.size() && first <= 4; ++first) {
            const Route solution(steps.begin() + static_cast<std::ptrdiff_t>(first), steps.end());
            if ((first > 0 || paths > steps.size() + 1) &&
                replay(trace_.level(), solution).solved) {
                spelled_solution_ = solution;
                return numbers[first];
            }
        }
        return INT32_MAX;
    }

    void add_printed(const PrintedLine& printed) {
        if (trace_.lines.empty() && printed.route.size() > 1 &&
            replay(trace_.level(), printed.route).solved) {
            return;  // The solution, printed first.
        }
        builder_.note_h(add_path(printed.number, printed.route), printed);
    }

    // As in "Solution: ulDr".
    void add_announced(const PrintedLine& printed) {
        if (printed.form == PrintedLine::Form::path &&
            replay(trace_.level(), printed.route).solved) {
            add_path(printed.number, printed.route);
        }
    }

    TraceLine& add_path(int number, const Route& route) {
        const bool is_legal = player_.play(route);
        // The start's path is empty, so it is often printed as a blank line. A search that starts
        // again is then known by a first move that comes twice.
        if (is_legal && player_.last().depth == 1 &&
            (trace_.lines.empty() || trace_.lines[0].number == 0) &&
            (trace_.lines.empty() || first_moves_.contains(route)) &&
            !is_solved(trace_.level().board, player_.position())) {
            first_moves_.clear();
            add_path(0, {});
            player_.play(route);
        }
        if (is_legal && player_.last().depth == 1) {
            first_moves_.insert(route);
        }
        TraceLine& line = builder_.add_line(number);
        const auto index = static_cast<LineIndex>(trace_.lines.size() - 1);
        if (!is_legal) {
            note_illegal(index, route);
            return line;
        }
        const PathPlayer::Taken last = player_.last();
        line = {number,
                trace_.states.add(player_.position()),
                no_line,
                last.depth,
                last.cost,
                NAN,
                player_.position().player,
                last.direction,
                last.pushed};
        const bool ends_in_a_walk = !route.empty() && !last.pushed;
        trace_.lines_ending_in_a_walk += ends_in_a_walk ? 1 : 0;
        if (last.depth > 0) {
            player_.go_back_to_parent();
            line.parent = line_of(trace_.states.add(player_.position()), player_.last().hash);
        }
        remember(index, last.hash);
        if (!route.empty() &&
            (line.parent == no_line || trace_.lines[line.parent].depth + 1 != line.depth ||
             (ends_in_a_walk && trace_.states.metric() == Metric::pushes))) {
            trace_.own_routes.emplace(index, route);
        }
        return line;
    }

    // Of the lines with one state, the hash of a path picks the one that is meant.
    LineIndex line_of(StateId state, std::uint64_t hash) const {
        const auto repeat = repeats_.find(hash);
        if (repeat != repeats_.end() && trace_.lines[repeat->second].state == state) {
            return repeat->second;
        }
        return state < first_lines_.size() ? first_lines_[state] : no_line;
    }

    void remember(LineIndex index, std::uint64_t hash) {
        first_lines_.resize(trace_.states.size(), no_line);
        LineIndex& first = first_lines_[trace_.lines[index].state];
        (first == no_line ? first : repeats_[hash]) = index;
    }

    void note_illegal(LineIndex index, const Route& route) {
        if (trace_.illegal) {
            return;
        }
        const Board& board = trace_.level().board;
        const Direction direction = route[player_.steps()];
        const Cell ahead = board.neighbour(player_.position().player, direction);
        const IllegalMove kind = board.is_wall(ahead) ? IllegalMove::into_wall
                                 : board.is_wall(board.neighbour(ahead, direction))
                                     ? IllegalMove::box_into_wall
                                     : IllegalMove::box_into_box;
        trace_.illegal = {index, kind, player_.position(), static_cast<int>(player_.steps()) + 1,
                          direction};
        trace_.own_routes.emplace(index, route);
    }

    TraceBuilder& builder_;
    Trace& trace_;
    const std::string& label_;
    PathPlayer player_{trace_.states};
    Route spelled_solution_;
    std::set<Route> first_moves_;
    std::vector<LineIndex> first_lines_;  // By state.
    std::unordered_map<std::uint64_t, LineIndex> repeats_;
};

}  // namespace

void read_paths(TraceBuilder& builder, const std::string& label) {
    PathReader(builder, label).read();
}

}  // namespace sokoscope
