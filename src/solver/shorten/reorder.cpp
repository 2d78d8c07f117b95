#include "solver/shorten/reorder.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <optional>

namespace sokoscope::solver {
namespace {

// The work and the memory grow with the square of this, so a longer solution is taken in parts.
constexpr std::size_t most_runs = 800;
constexpr Work most_work_to_reorder = 400'000'000;

// The boxes and the player between two runs.
struct Moment {
    Bitboard boxes;
    Cell player = 0;
    int walked = 0;    // Steps that pushed nothing, so far.
    int approach = 0;  // The walk to the run that comes next.
};

// Here a run is one box being pushed in a straight line. The order of the runs is a travelling
// salesman's tour, in which some must come before others. This is local search on that tour: two
// neighbouring blocks of runs change places, if that saves steps.
class Tour {
public:
    // Takes as many of the pushes as make up `most_runs`.
    Tour(const Maze& maze, const Moment& start, std::span<BoxMove> pushes, Meter& meter)
        : maze_(maze), meter_(meter) {
        std::size_t taken = 0;
        for (; taken < pushes.size(); ++taken) {
            const BoxMove push = pushes[taken];
            if (runs_.empty() || runs_.back().to != push.box ||
                push.side != pushes[taken - 1].side) {
                if (runs_.size() == most_runs) {
                    break;
                }
                runs_.push_back({.from = push.box,
                                 .stance = static_cast<Cell>(push.box + maze.offset(push.side))});
            }
            runs_.back().pushes.push_back(push);
            runs_.back().to = push.box - maze.offset(push.side);
        }
        pushes_ = pushes.first(taken);
        // If more pushes follow, the last run stays last, so that they start from the same place.
        movable_ = runs_.size() - (taken < pushes.size() ? 1 : 0);
        order_.resize(runs_.size());
        std::iota(order_.begin(), order_.end(), 0);
        relate_runs();
        before_.assign(runs_.size() + 1, start);
        measure(0, runs_.size());
    }

    std::size_t push_count() const { return pushes_.size(); }
    const Moment& end() const { return before_.back(); }

    // Tries every exchange once. Returns true if one of them was made.
    bool improve(Work deadline) {
        bool has_gained = false;
        for (std::size_t first = 0; first < order_.size() && meter_.work() < deadline; ++first) {
            while (meter_.work() < deadline && exchange_from(first)) {
                has_gained = true;
            }
        }
        return has_gained;
    }

private:
    struct Run {
        Cell from = 0;
        Cell to = 0;
        Cell stance = 0;  // Where the player stands for the first push.
        std::vector<BoxMove> pushes;
        std::vector<int> steps_to;  // By run: the walk to it from this one, with no box in the way.
        std::vector<std::uint8_t> clashes;  // By run: whether the two cannot change their order.
    };

    // Two runs clash if one needs a cell on which the other's box starts or ends.
    void relate_runs() {
        std::vector<int> steps;
        for (Run& run : runs_) {
            run.clashes.resize(runs_.size());
        }
        for (std::size_t index = 0; index < runs_.size(); ++index) {
            meter_.charge(4 * (maze_.cell_count() + runs_.size()));
            Run& run = runs_[index];
            maze_.walk_distances(maze_.just(run.pushes.back().box), maze_.floor(), steps);
            Bitboard needed = maze_.just(run.to);
            for (const BoxMove push : run.pushes) {
                needed.add(push.box);
                needed.add(push.box + maze_.offset(push.side));
            }
            for (std::size_t other = 0; other < runs_.size(); ++other) {
                run.steps_to.push_back(steps[runs_[other].stance]);
                if (needed.has(runs_[other].from) || needed.has(runs_[other].to)) {
                    run.clashes[other] = runs_[other].clashes[index] = 1;
                }
            }
        }
    }

    std::optional<int> walk(const Moment& moment, Cell target) const {
        const Bitboard open = maze_.floor() - moment.boxes;
        Bitboard reached = maze_.just(moment.player);
        int steps = 0;
        for (; !reached.has(target); ++steps) {
            meter_.charge(15 + 8 * maze_.word_count());
            const Bitboard wider = maze_.widened(reached) & open;
            if (wider == reached) {
                return std::nullopt;
            }
            reached = wider;
        }
        return steps;
    }

    // Returns false if the player cannot get behind the box. Runs that do not clash leave room for
    // each other's boxes.
    bool play(Moment& moment, const Run& run) const {
        const std::optional<int> steps = walk(moment, run.stance);
        if (!steps) {
            return false;
        }
        moment.walked += *steps;
        moment.boxes.move(run.from, run.to);
        moment.player = run.pushes.back().box;
        return true;
    }

    // Plays the places [first, end) of the order again. Those after them are as they were.
    void measure(std::size_t first, std::size_t end) {
        const int walked_before = before_[end].walked;
        for (std::size_t place = first; place < end; ++place) {
            const Run& run = runs_[order_[place]];
            Moment moment = before_[place];
            play(moment, run);
            before_[place].approach = moment.walked - before_[place].walked;
            moment.approach = before_[place + 1].approach;
            before_[place + 1] = moment;
        }
        for (std::size_t place = end + 1; place < before_.size(); ++place) {
            before_[place].walked += before_[end].walked - walked_before;
        }
    }

    // Between two places of the order. Before the first and after the last, it is 0.
    int least_walk(std::size_t after, std::size_t to) const {
        return after >= order_.size() || to >= order_.size()
                   ? 0
                   : runs_[order_[after]].steps_to[order_[to]];
    }

    // Looks for blocks [first, middle) and [middle, end) whose exchange saves steps, and makes it.
    bool exchange_from(std::size_t first) {
        std::vector<std::uint8_t> must_wait(runs_.size());
        for (std::size_t middle = first + 1; middle < movable_; ++middle) {
            meter_.charge(10 + runs_.size() / 8);
            const std::vector<std::uint8_t>& clashes = runs_[order_[middle - 1]].clashes;
            std::ranges::transform(must_wait, clashes, must_wait.begin(), std::bit_or());
            Moment ahead = before_[first];
            std::size_t played = middle;
            for (std::size_t end = middle + 1; end <= movable_ && must_wait[order_[end - 1]] == 0;
                 ++end) {
                meter_.charge(5);
                const int now =
                    before_[first].approach + before_[middle].approach + before_[end].approach;
                if (least_walk(first - 1, middle) + least_walk(end - 1, first) +
                        least_walk(middle - 1, end) >=
                    now) {
                    continue;
                }
                while (played < end && play(ahead, runs_[order_[played]])) {
                    ++played;
                }
                if (played < end) {
                    break;
                }
                if (is_shorter(ahead, first, middle, end)) {
                    exchange(first, middle, end);
                    return true;
                }
            }
        }
        return false;
    }

    // The second block has been played first. After the run that follows both, the position is the
    // same as before.
    bool is_shorter(Moment moment, std::size_t first, std::size_t middle, std::size_t end) const {
        const int to_beat = before_[end].walked + before_[end].approach;
        for (std::size_t place = first; place < middle; ++place) {
            if (!play(moment, runs_[order_[place]]) || moment.walked >= to_beat) {
                return false;
            }
        }
        const std::optional<int> approach =
            end == order_.size() ? 0 : walk(moment, runs_[order_[end]].stance);
        return approach && moment.walked + *approach < to_beat;
    }

    void exchange(std::size_t first, std::size_t middle, std::size_t end) {
        const auto at = [&](std::size_t place) {
            return order_.begin() + static_cast<std::ptrdiff_t>(place);
        };
        std::rotate(at(first), at(middle), at(end));
        auto next = pushes_.begin();
        for (const std::size_t run : order_) {
            next = std::ranges::copy(runs_[run].pushes, next).out;
        }
        measure(first, std::min(end + 1, order_.size()));
    }

    const Maze& maze_;
    Meter& meter_;
    std::span<BoxMove> pushes_;
    std::size_t movable_ = 0;  // How many of the first runs may change places.
    std::vector<Run> runs_;
    std::vector<std::size_t> order_;
    std::vector<Moment> before_;  // Each place of the order, and the end.
};

}  // namespace

void reorder(const Maze& maze, std::vector<BoxMove>& pushes, Meter& meter) {
    const Work deadline = meter.work() + most_work_to_reorder;
    Moment start{maze.start_boxes(), maze.start_player()};
    for (std::span<BoxMove> rest = pushes; !rest.empty() && meter.work() < deadline;) {
        Tour tour(maze, start, rest, meter);
        while (tour.improve(deadline)) {
        }
        start = {tour.end().boxes, tour.end().player};
        rest = rest.subspan(tour.push_count());
    }
}

}  // namespace sokoscope::solver
