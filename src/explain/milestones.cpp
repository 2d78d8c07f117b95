#include "explain/milestones.h"

#include <algorithm>
#include <utility>

#include "core/region.h"
#include "explain/flood.h"

namespace sokoscope {
namespace {

using Gain = Milestone::Gain;

class MilestoneFinder {
public:
    MilestoneFinder(const Level& level, std::span<const Leg> legs)
        : board_(level.board), start_(level.start), legs_(legs) {}

    std::vector<Milestone> run() {
        find_goals();
        find_rooms();
        find_doorways();
        find_line_ups();
        return std::move(found_);
    }

private:
    bool fills_goal(const Leg& leg) const { return leg.is_last && board_.is_goal(leg.way.back()); }

    // A goal is worth more if it completes a row, a column or a whole area of goals.
    void find_goals() {
        std::vector<bool> is_waiting(board_.cell_count());
        for (const Leg& leg : legs_) {
            is_waiting[leg.way.back()] = is_waiting[leg.way.back()] || fills_goal(leg);
        }
        Cell previous = 0;
        for (std::size_t index = 0; index < legs_.size(); ++index) {
            if (!fills_goal(legs_[index])) {
                continue;
            }
            const Cell goal = legs_[index].way.back();
            is_waiting[goal] = false;
            const auto completes = [&](std::span<const Direction> steps) {
                const std::vector<Cell> goals = flood(
                    board_, {&goal, 1}, [&](Cell cell) { return board_.is_goal(cell); }, steps);
                return std::ranges::count(goals, previous) > 0 &&
                       std::ranges::none_of(goals, [&](Cell cell) { return is_waiting[cell]; });
            };
            const std::span<const Direction> steps = all_directions;
            const int worth = completes(steps)                                        ? 6
                              : completes(steps.first(2)) || completes(steps.last(2)) ? 4
                                                                                      : 2;
            found_.push_back({Gain::goal, index + 1, start_.has_box(goal) ? 1 : worth, {goal}});
            previous = goal;
        }
    }

    void find_rooms() {
        Position position = start_;
        Region region(board_);
        std::vector<bool> is_known(board_.cell_count());
        for (const Cell box : start_.boxes) {
            is_known[box] = true;
        }
        for (std::size_t done = 0; done < legs_.size(); ++done) {
            region.fill(position.player, position.boxes);
            std::vector<Cell> room;
            for (const Cell cell : region.cells()) {
                if (!is_known[cell]) {
                    is_known[cell] = true;
                    room.push_back(cell);
                }
            }
            if (done > 0 && room.size() > 1) {
                const bool opens_all =
                    region.cells().size() + position.boxes.size() == board_.floor_cells().size();
                const int worth = std::min(2 + static_cast<int>(room.size()) / 4, 5);
                found_.push_back({Gain::room, done, worth + (opens_all ? 1 : 0), std::move(room)});
            }
            const std::vector<Cell>& way = legs_[done].way;
            if (way.front() != way.back()) {
                position.move_box(way.front(), way.back());
            }
            position.player = way[way.size() - 2];
        }
    }

    bool is_narrow(Cell cell) const {
        const auto is_open = [&](Direction side) {
            return board_.is_floor(board_.neighbour(cell, side));
        };
        return is_open(Direction::up) == is_open(Direction::down) &&
               is_open(Direction::left) == is_open(Direction::right) &&
               is_open(Direction::up) != is_open(Direction::left);
    }

    void find_doorways() {
        struct Traffic {
            std::size_t last_start = 0;  // These two count legs, from 1.
            std::size_t last_use = 0;
            int uses = 0;
            bool is_taken = false;  // A box stays there in the end.
        };
        std::vector<Traffic> traffic(board_.cell_count());
        for (std::size_t index = 0; index < legs_.size(); ++index) {
            const Leg& leg = legs_[index];
            for (const Cell cell : std::span(leg.way).first(leg.way.size() - 1)) {
                traffic[cell].last_use = index + 1;
                ++traffic[cell].uses;
            }
            traffic[leg.way.front()].last_start = index + 1;
            traffic[leg.way.front()].is_taken = false;
            traffic[leg.way.back()].is_taken = true;
        }
        for (const Cell cell : board_.floor_cells()) {
            const Traffic& here = traffic[cell];
            if (here.uses == 0 || here.is_taken || !is_narrow(cell)) {
                continue;
            }
            if (start_.has_box(cell)) {
                found_.push_back({Gain::doorway, here.last_start, 3, {cell}});
            } else if (here.uses > 1 && !legs_[here.last_use - 1].is_last) {
                found_.push_back({Gain::passage, here.last_use, 3, {cell}});
            }
        }
    }

    // The end of a spell of rearranging. It is worth most if the rest of the plan is plain.
    void find_line_ups() {
        for (std::size_t done = 1; done < legs_.size(); ++done) {
            const std::vector<Cell>& way = legs_[done - 1].way;
            if (legs_[done].way.front() == way.back()) {
                found_.push_back({Gain::turn, done, start_.boxes.size() > 4 ? 1 : 2, {way.back()}});
            }
            std::vector<Cell> goals;
            for (std::size_t next = done;
                 !legs_[done - 1].is_last && next < legs_.size() && fills_goal(legs_[next]);
                 ++next) {
                goals.push_back(legs_[next].way.back());
            }
            const bool is_most_of_all = 2 * goals.size() >= start_.boxes.size();
            const int worth = goals.size() == 1                                       ? 1
                              : is_most_of_all && done + goals.size() == legs_.size() ? 6
                              : is_most_of_all                                        ? 3
                                                                                      : 2;
            if (!goals.empty()) {
                found_.push_back({Gain::line_up, done, worth, std::move(goals)});
            }
        }
    }

    const Board& board_;
    const Position& start_;
    std::span<const Leg> legs_;
    std::vector<Milestone> found_;
};

}  // namespace

std::vector<Milestone> milestones_of(const Level& level, std::span<const Leg> legs) {
    return MilestoneFinder(level, legs).run();
}

}  // namespace sokoscope
