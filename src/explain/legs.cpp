#include "explain/legs.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "core/region.h"

namespace sokoscope {
namespace {

constexpr std::size_t no_leg = std::numeric_limits<std::size_t>::max();

struct PurposeWords {
    std::string_view title;
    std::string_view sentence;
};

constexpr std::array<PurposeWords, 7> purpose_words{{
    {"Fill this goal first", "Otherwise the boxes on the goals near it will wall it in."},
    {"Fill this goal", "A box can go there now, and stay for good."},
    {"Clear this doorway", "That opens the floor behind it, for the push that follows."},
    {"Make room here", "The next box needs this square, or you need it to push that box."},
    {"Park a box here", "It waits there while others move, and goes on later."},
    {"Empty this goal for now", "Its box steps aside, and comes back later."},
    {"Leave a box here", "It is spare, and need not reach a goal."},
}};

// Cuts a plan into legs, and works out the purpose of each leg from the legs after it.
class Itinerary {
public:
    Itinerary(const Board& board, std::span<const Push> plan)
        : board_(board), last_arrival_(board.cell_count(), no_leg) {
        for (std::size_t index = 0; index < plan.size(); ++index) {
            const Push push = plan[index];
            if (legs_.empty() || legs_.back().way.back() != push.box) {
                legs_.push_back({index, {push.box}});
            }
            legs_.back().way.push_back(board.neighbour(push.box, push.direction));
        }
        sequels_.assign(legs_.size(), no_leg);
        for (std::size_t index = 0; index < legs_.size(); ++index) {
            const std::vector<Cell>& way = legs_[index].way;
            if (const std::size_t before = std::exchange(last_arrival_[way.front()], no_leg);
                before != no_leg) {
                sequels_[before] = index;
            }
            last_arrival_[way.back()] = index;
        }
    }

    const std::vector<Leg>& legs() const { return legs_; }
    bool is_last_of_its_box(std::size_t leg) const { return sequels_[leg] == no_leg; }

    Leg explained(std::size_t index, const Position& before, const Position& after) const {
        Leg leg = legs_[index];
        const auto is_for = [&](Purpose purpose, std::vector<Cell> cells) {
            leg.purpose = purpose;
            leg.cells = std::move(cells);
            return !leg.cells.empty();
        };
        if (is_last_of_its_box(index) && board_.is_goal(leg.way.back())) {
            if (!is_for(Purpose::fill_first, goals_that_wall_in(index, after))) {
                leg.purpose = Purpose::fill;
            }
        } else if (!is_for(Purpose::open_door, floor_opened(index, before, after)) &&
                   !is_for(Purpose::make_way, way_cleared(index))) {
            leg.purpose = is_last_of_its_box(index) && board_.has_spare_boxes() ? Purpose::discard
                          : returns_to_goal(index)                              ? Purpose::lend_goal
                                                                                : Purpose::park;
        }
        return leg;
    }

private:
    // Where the player stands to push a box from one cell to the next.
    static Cell stance(Cell from, Cell to) { return static_cast<Cell>(2 * from - to); }

    // A push onto a goal needs two free cells in a row beside the goal. Suppose that every side is
    // blocked by a wall, a box that stays, or a goal that is filled later. Then this returns those
    // later goals.
    std::vector<Cell> goals_that_wall_in(std::size_t leg, const Position& after) const {
        const auto is_filled_later = [&](Cell cell) {
            return board_.is_goal(cell) && last_arrival_[cell] != no_leg &&
                   last_arrival_[cell] > leg;
        };
        const auto is_shut = [&](Cell cell) {
            return !board_.is_floor(cell) || (after.has_box(cell) && stays(cell, leg));
        };
        std::vector<Cell> later;
        for (const Direction side : all_directions) {
            const Cell near = board_.neighbour(legs_[leg].way.back(), side);
            if (is_shut(near) || is_shut(board_.neighbour(near, side))) {
                continue;
            }
            later.push_back(is_filled_later(near) ? near : board_.neighbour(near, side));
            if (!is_filled_later(later.back())) {
                return {};
            }
        }
        return later;
    }

    bool stays(Cell box, std::size_t after_leg) const {
        return std::ranges::none_of(std::span(legs_).subspan(after_leg + 1),
                                    [&](const Leg& leg) { return leg.way.front() == box; });
    }

    std::vector<Cell> floor_opened(std::size_t leg, const Position& before,
                                   const Position& after) const {
        if (leg + 1 == legs_.size()) {
            return {};
        }
        Region region(board_);
        region.fill(before.player, before.boxes);
        std::vector<Cell> opened = player_region(board_, after);
        std::erase_if(opened,
                      [&](Cell cell) { return region.contains(cell) || before.has_box(cell); });
        const std::vector<Cell>& next = legs_[leg + 1].way;
        return std::ranges::count(opened, stance(next[0], next[1])) > 0 ? opened
                                                                        : std::vector<Cell>();
    }

    std::vector<Cell> way_cleared(std::size_t leg) const {
        if (leg + 1 == legs_.size() || legs_[leg].way.front() == legs_[leg].way.back()) {
            return {};
        }
        const Cell left = legs_[leg].way.front();
        const std::vector<Cell>& next = legs_[leg + 1].way;
        const auto needs_it = [&](Cell from, Cell to) {
            return to == left || stance(from, to) == left;
        };
        return std::ranges::adjacent_find(next, needs_it) != next.end() ? next
                                                                        : std::vector<Cell>();
    }

    bool returns_to_goal(std::size_t leg) const {
        const Cell left = legs_[leg].way.front();
        while (!is_last_of_its_box(leg)) {
            leg = sequels_[leg];
        }
        return board_.is_goal(left) && legs_[leg].way.back() == left;
    }

    const Board& board_;
    std::vector<Leg> legs_;
    std::vector<std::size_t> sequels_;       // For each leg, the next leg of the same box.
    std::vector<std::size_t> last_arrival_;  // For each cell, the leg whose box stays there.
};

}  // namespace

Cell Leg::place() const {
    const bool is_left = purpose == Purpose::open_door || purpose == Purpose::make_way ||
                         purpose == Purpose::lend_goal;
    return is_left ? way.front() : way.back();
}

std::string Leg::title() const {
    return std::string(purpose_words[static_cast<std::size_t>(purpose)].title);
}

std::string Leg::sentence() const {
    return std::string(purpose_words[static_cast<std::size_t>(purpose)].sentence);
}

std::string place_name(const Board& board, Cell cell) {
    return fmt::format("row {}, column {}", board.y_of(cell) + 1, board.x_of(cell) + 1);
}

std::vector<Leg> legs_of(const Level& level, std::span<const Push> plan, std::size_t most) {
    const Itinerary itinerary(level.board, plan);
    std::vector<Leg> legs;
    Position position = level.start;
    while (legs.size() < std::min(most, itinerary.legs().size())) {
        const std::vector<Cell>& way = itinerary.legs()[legs.size()].way;
        const Position before = position;
        if (way.front() != way.back()) {
            position.move_box(way.front(), way.back());
        }
        position.player = way[way.size() - 2];
        legs.push_back(itinerary.explained(legs.size(), before, position));
    }
    return legs;
}

std::vector<Cell> goals_in_order(const Board& board, std::span<const Push> plan) {
    const Itinerary itinerary(board, plan);
    std::vector<Cell> goals;
    for (std::size_t leg = 0; leg < itinerary.legs().size(); ++leg) {
        const Cell rest = itinerary.legs()[leg].way.back();
        if (itinerary.is_last_of_its_box(leg) && board.is_goal(rest)) {
            goals.push_back(rest);
        }
    }
    return goals;
}

}  // namespace sokoscope
