#include "solver/insertion/router.h"

namespace sokoscope::solver {
namespace {

// These costs were found by tuning. The prize for a box starts at 600.
constexpr int cost_of_a_push = 4;
constexpr int least_cost_per_leg = 12;
// A push pays a toll for the cell ahead and the cell behind. The start of an absent box costs more,
// because that box will need it. A random toll makes each try take another route.
constexpr int toll_at_absent_box = 10;
constexpr int toll_spread = 13;
// The costs of standing for the whole schedule where the box divides the floor. Keeping the floor
// open makes it easier to insert the next box.
constexpr int cost_per_region = 600;
constexpr int cost_per_barrier = 300;
// A pause is slow. In a long schedule, about this many moments are drawn for it.
constexpr int most_pauses = 30;

}  // namespace

Router::Router(const MoveGenerator& generator, const Schedule& schedule, const Prizes& prizes,
               Random& random, Meter& meter)
    : generator_(generator),
      maze_(generator.maze()),
      schedule_(schedule),
      prizes_(prizes),
      random_(random),
      meter_(meter),
      tolls_(maze_.cell_count()),
      events_(meter.memory()),
      obstacles_(maze_),
      side_to_player_(maze_.cell_count(), none),
      side_to_next_push_(maze_.cell_count(), none),
      places_(maze_.cell_count()) {}

std::optional<Router::Route> Router::find(const Task& task) {
    may_barge_ = task.may_barge;
    set_out(task.candidates);
    const std::span<const Schedule::Step> steps = schedule_.steps();
    const auto begins_leg = [&](std::size_t time) {
        return time == 0 || steps[time].box != steps[time - 1].box;
    };
    int legs = 0;
    for (std::size_t time = 0; time < steps.size(); ++time) {
        legs += begins_leg(time) ? 1 : 0;
    }
    meter_.charge(12 * steps.size());
    for (std::size_t time = 0; time < steps.size(); ++time) {
        const auto [push, box] = steps[time];
        const Cell behind = push.box + maze_.offset(push.side);
        const Cell ahead = push.box - maze_.offset(push.side);
        if (time == 0 || (begins_leg(time) && random_.below(legs) < most_pauses)) {
            find_walk(behind, true);
            pause(time, std::min(legs, most_pauses));
        } else if (behind != player_) {
            find_walk(behind, false);
            let_player_pass(box);
        }
        labels_[behind] = ejecting(labels_[behind], box);
        labels_[ahead] = ejecting(labels_[ahead], box);
        boxes_.move(push.box, ahead);
        std::swap(box_at_[push.box], box_at_[ahead]);
        player_ = push.box;
    }
    find_walk(player_, true);
    pause(steps.size(), 0);
    return cheapest_route();
}

void Router::set_out(std::span<const Box> candidates) {
    meter_.charge(10 * maze_.cell_count());
    for (const Cell cell : maze_.floor()) {
        tolls_[cell] = random_.below(toll_spread);
    }
    boxes_ = schedule_.first_position();
    player_ = maze_.start_player();
    box_at_.assign(maze_.cell_count(), none);
    for (Box box = 0; box < schedule_.box_count(); ++box) {
        if (schedule_.has(box)) {
            box_at_[schedule_.start_of(box)] = box;
        } else {
            tolls_[schedule_.start_of(box)] += toll_at_absent_box;
        }
    }
    labels_.assign(maze_.cell_count(), {});
    events_.clear();
    for (const Box box : candidates) {
        labels_[schedule_.start_of(box)] = {-prizes_.of_box[box], static_cast<int>(events_.size())};
        events_.push_back({.box = box});
    }
}

void Router::find_walk(Cell to, bool whole_region) {
    for (const Cell cell : reached_) {
        side_to_player_[cell] = side_to_next_push_[cell] = none;
    }
    obstacles_.place(boxes_);
    reached_.assign(1, player_);
    side_to_player_[player_] = top_side;  // Any side will do, to mark the cell as reached.
    for (std::size_t next = 0;
         next < reached_.size() && (whole_region || side_to_player_[to] == none); ++next) {
        const Cell from = reached_[next];
        for (const Side side : all_sides) {
            const Cell cell = from + maze_.offset(side);
            if (side_to_player_[cell] == none && obstacles_.is_free(cell)) {
                side_to_player_[cell] = opposite_side(side);
                reached_.push_back(cell);
            }
        }
    }
    walk_.clear();
    for (Cell cell = to; cell != player_;) {
        const Side side = side_to_player_[cell];
        cell += maze_.offset(side);
        side_to_next_push_[cell] = opposite_side(side);
        walk_.push_back(cell);
    }
    meter_.charge(100 + 14 * reached_.size() +
                  25 * (maze_.box_count() - schedule_.absent().size()));
}

// A new box on the player's walk is in the way only if the player cannot go round it.
void Router::let_player_pass(Box walker) {
    for (const Cell cell : walk_) {
        if (cell != player_ && labels_[cell].cost != no_way &&
            (obstacles_.around(cell).linked[side_to_player_[cell]] >> side_to_next_push_[cell] &
             1) == 0) {
            labels_[cell] = ejecting(labels_[cell], walker);
        }
    }
    meter_.charge(15 * walk_.size());
}

// Pushes the new box from every cell where it may be to every cell where it can go. Afterwards the
// player must be on the side from which the schedule goes on. `pauses` is zero for the last one.
void Router::pause(std::size_t time, int pauses) {
    cost_of_a_leg_ = least_cost_per_leg + random_.below(least_cost_per_leg);
    for (const Cell cell : std::span(reached_).subspan(1)) {
        if (labels_[cell].cost != no_way) {
            arrive(cell, side_to_player_[cell], labels_[cell]);
        }
    }
    const auto first_event = static_cast<int>(events_.size());
    for (std::size_t next = 0; next < queue_.size(); ++next) {  // NOLINT(*-loop-convert): it grows.
        push_on(queue_[next], time, first_event);
    }
    meter_.charge((may_barge_ ? 70 : 45) * queue_.size() + 45 * touched_.size());
    for (const Cell cell : touched_) {
        const Place place = std::exchange(places_[cell], {});
        Label label = std::ranges::min(place.by_side, {}, &Label::cost);
        if (label.cost == no_way) {
            continue;
        }
        const Side onward =
            side_to_next_push_[cell] != none ? side_to_next_push_[cell] : side_to_player_[cell];
        if (pauses > 0 && onward != none && place.by_side[onward].cost > label.cost) {
            const Box walker = schedule_.steps()[time].box;
            label = place.by_side[onward].cost <= label.cost + price(label, walker)
                        ? place.by_side[onward]
                        : ejecting(label, walker);
        }
        if (pauses > 0) {
            label.cost += (cost_per_region * std::max<int>(place.around.new_regions, 0) +
                           cost_per_barrier * place.around.new_barriers) /
                          pauses;
        }
        // Beyond the player's reach, the box may also have stayed where it was.
        if (onward != none || label.cost < labels_[cell].cost) {
            labels_[cell] = label;
        }
    }
    touched_.clear();
    queue_.clear();
}

void Router::push_on(Cell from, std::size_t time, int first_event) {
    Place& place = places_[from];
    place.is_queued = false;
    const Label cheapest = std::ranges::min(place.by_side, {}, &Label::cost);
    for (const Side side : all_sides) {
        const Cell behind = from + maze_.offset(side);
        const Cell ahead = from - maze_.offset(side);
        if (!generator_.may_land(ahead, side) || (!may_barge_ && box_at_[ahead] != none)) {
            continue;
        }
        Label label = place.by_side[side];
        Box barred_by =
            may_barge_ && label.cost > cheapest.cost ? box_in_the_way(from, side) : none;
        if (barred_by != none && cheapest.cost + price(cheapest, barred_by) < label.cost) {
            label = cheapest;
        } else if (barred_by = none; label.cost == no_way) {
            continue;
        }
        const int cost = label.cost + price(label, barred_by) + price(label, box_at_[ahead]) +
                         cost_of_a_push + tolls_[ahead] + tolls_[behind] +
                         (label.event < first_event ? cost_of_a_leg_ : 0);
        if (cost < places_[ahead].by_side[side].cost) {
            const int event = ejecting(ejecting(label, barred_by), box_at_[ahead]).event;
            events_.push_back({event, none, {time, {from, side}}, events_[event].ejected});
            arrive(ahead, side, {cost, static_cast<int>(events_.size()) - 1});
        }
    }
}

void Router::arrive(Cell cell, Side side, Label label) {
    Place& place = places_[cell];
    if (!std::exchange(place.is_touched, true)) {
        place.around = obstacles_.around(cell);
        touched_.push_back(cell);
    }
    for (unsigned sides = place.around.linked[side] | 1U << side; sides != 0; sides &= sides - 1) {
        if (Label& known = place.by_side[std::countr_zero(sides)]; label.cost < known.cost) {
            known = label;
        }
    }
    if (!std::exchange(place.is_queued, true)) {
        queue_.push_back(cell);
    }
}

// A guess at the box that keeps the player from that side of the cell. It is the box on that side,
// or else one at a corner of it.
Router::Box Router::box_in_the_way(Cell cell, Side side) const {
    const Cell beside = cell + maze_.offset(side);
    if (!maze_.floor().has(beside) || box_at_[beside] != none) {
        return box_at_[beside];
    }
    for (const Side across : {(side + 1) % 4, (side + 3) % 4}) {
        if (const Box box = box_at_[beside + maze_.offset(across)];
            box != none && maze_.floor().has(cell + maze_.offset(across))) {
            return box;
        }
    }
    return none;
}

// A route pays only once for each box that it ejects.
int Router::price(Label label, Box box) const {
    const bool is_free = box == none || (events_[label.event].ejected >> box % 64 & 1) != 0;
    return is_free ? 0 : prizes_.of_box[box] + prizes_.of_goal[schedule_.goal_of(box)];
}

Router::Label Router::ejecting(Label label, Box box) {
    const int paid = label.cost == no_way ? 0 : price(label, box);
    if (paid == 0) {
        return label;
    }
    events_.push_back({label.event, box, {}, events_[label.event].ejected | Word{1} << box % 64});
    return {label.cost + paid, static_cast<int>(events_.size()) - 1};
}

std::optional<Router::Route> Router::cheapest_route() const {
    Label best;
    for (const Cell goal : maze_.goals()) {
        const auto [cost, event] = labels_[goal];
        if (cost != no_way && cost - prizes_.of_goal[goal] < best.cost) {
            best = {cost - prizes_.of_goal[goal], event};
        }
    }
    if (best.cost == no_way) {
        return std::nullopt;
    }
    Route route;
    for (int index = best.event; index != none; index = events_[index].previous) {
        if (const Event& event = events_[index]; event.previous == none) {
            route.box = event.box;
        } else if (event.box != none) {
            route.ejected.push_back(event.box);
        } else {
            route.pushes.push_back(event.push);
        }
    }
    std::ranges::reverse(route.pushes);
    return route;
}

}  // namespace sokoscope::solver
