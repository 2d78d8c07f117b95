#include "solver/guide/planner.h"

#include "solver/guide/pairing.h"
#include "solver/prune/frozen.h"

namespace sokoscope::solver {

Planner::Planner(const Course& course, const DistanceTable& distances,
                 std::span<const Cell> players, Settings settings, Meter& meter)
    : course_(course),
      maze_(course.maze()),
      distances_(distances),
      settings_(settings),
      meter_(meter),
      origins_(maze_.targets(reverse(course.way()))),
      journeys_(course, meter),
      states_(maze_, StateTable::Holds::any_boxes, meter),
      nodes_(meter.memory()),
      moves_(meter.memory()),
      queue_(meter.memory()) {
    maze_.walk_distances(origins_, maze_.floor(), remoteness_);
    for (const Cell player : players) {
        visit(maze_.situation(origins_, player), {});
    }
}

bool Planner::run(Work patience) {
    while (fewest_boxes_ > 0 && meter_.work() < last_progress_ + patience) {
        const auto ticket = queue_.pop();
        if (!ticket) {
            break;
        }
        Node& parent = nodes_[ticket->node];
        const Move move = moves_[parent.next_move++];
        queue_next_move(ticket->node);
        CellSet boxes = states_[ticket->node].boxes;
        boxes.remove(move.from);
        if (!move.leaves) {
            boxes.add(move.to);
        }
        visit(maze_.situation(boxes, move.to + maze_.offset(move.side)),
              {ticket->node, move, parent.niche, parent.best_score});
    }
    return fewest_boxes_ == 0;
}

std::int64_t Planner::score_of(int boxes, int packed, int regions, int barriers) const {
    constexpr int mode = 0;
    if (mode == 1) {
        return (((std::int64_t{boxes} * 1024 + packed) * 1024 + regions) * 1024 + barriers) << 12;
    }
    return (((std::int64_t{boxes} * 1024 + regions) * 1024 + packed) * 1024 + barriers) << 12;
}

CellSet Planner::unused_starts(StateId id) const {
    CellSet starts = course_.targets();
    for (; id != no_state; id = nodes_[id].parent) {
        if (nodes_[id].move.leaves) {
            starts.remove(nodes_[id].move.to);
        }
    }
    return starts;
}

void Planner::visit(const Situation& situation, Node node) {
    const auto [id, is_new] = states_.insert(situation);
    if (!is_new) {
        return;
    }
    nodes_.push_back(node);
    const CellSet starts = unused_starts(id);
    if (!frozen_part(course_, situation, meter_).boxes.within(course_.targets())) {
        return;
    }
    find_moves(situation, starts);

    const int boxes = situation.boxes.count();
    const int packed = (situation.boxes & origins_).count();
    const std::int64_t score = score_of(boxes, packed, journeys_.regions(), journeys_.barriers());
    if (score < node.best_score) {
        node.best_score = score;
        node.niche = queue_.niche_for(score_of(boxes, packed, journeys_.regions(), 0), score);
    }
    if (best_ == no_state || score < nodes_[best_].best_score) {
        best_ = id;
    }
    if (boxes < fewest_boxes_) {
        fewest_boxes_ = boxes;
        last_progress_ = meter_.work();
    }

    node.next_move = moves_.size();
    if (auto exit = best_exit(situation, starts)) {
        exit->weight = node.move.weight;
        moves_.push_back(*exit);
    } else {
        constexpr std::ptrdiff_t most_parkings = 60;
        const auto end = parkings_.begin() + std::min(most_parkings, std::ssize(parkings_));
        std::ranges::partial_sort(parkings_, end, {}, &Move::score);
        for (Move move : std::span(parkings_.begin(), end)) {
            const bool is_advised = moves_.size() == node.next_move && move.score < score - 2048;
            move.weight = node.move.weight + (is_advised ? 0 : 1);
            moves_.push_back(move);
        }
    }
    node.end_move = moves_.size();
    nodes_[id] = node;
    queue_next_move(id);
}

void Planner::queue_next_move(StateId id) {
    if (const Node& node = nodes_[id]; node.next_move < node.end_move) {
        queue_.push(node.niche, {moves_[node.next_move].weight, id, moves_[node.next_move].score});
    }
}

void Planner::find_moves(const Situation& situation, const CellSet& starts) {
    int margin = 0;
    for (const Cell start : starts) {
        margin = std::max(margin, std::min(remoteness_[start], settings_.margin));
    }
    const int boxes = situation.boxes.count();
    const int packed = (situation.boxes & origins_).count();
    exits_.clear();
    parkings_.clear();
    journeys_.set(situation);
    const CellSet settled =
        margin == 0 ? starts & maze_.widened(situation.reach) & situation.boxes : maze_.no_cells();
    for (const Cell box : course_.shovable(situation) | settled) {
        const auto journeys = journeys_.of(box);
        const int others = packed - (origins_.has(box) ? 1 : 0);
        const std::int64_t without = score_of(boxes - 1, others, journeys_.regions_without_box(),
                                              journeys_.barriers_without_box());
        std::optional<int> delay;
        if (settings_.seed != 0) {
            delay = static_cast<int>(mix(settings_.seed, box) % 2048);
        }
        for (const Journey& journey : journeys) {
            Move move{box, journey.to, journey.side};
            if (starts.has(journey.to) && remoteness_[journey.to] >= margin) {
                delay = delay.value_or(journey.shoves);
                exits_.push_back({box, journey.to, journey.side, true, 0, without + *delay});
            }
            move.score = score_of(boxes, others + (origins_.has(journey.to) ? 1 : 0),
                                  journey.regions, journey.barriers) +
                         4 * (remoteness_[box] - remoteness_[journey.to]) +
                         static_cast<int>(mix(settings_.seed, journey.to) % 8);
            parkings_.push_back(move);
        }
        for (const Side side : all_sides) {
            if (settled.has(box) && situation.reach.has(box + maze_.offset(side))) {
                exits_.push_back({box, box, static_cast<std::uint8_t>(side), true, 0,
                                  without + delay.value_or(2048)});
            }
        }
    }
    meter_.charge(25 * parkings_.size());
}

// A box that leaves is never in the way again, so one exit is all that needs trying. It takes the
// farthest start, because the boxes nearest the goals will be the first to be packed.
std::optional<Planner::Move> Planner::best_exit(const Situation& situation, const CellSet& starts) {
    if (exits_.empty()) {
        return std::nullopt;
    }
    Pairing pairing(distances_, course_.targets(), starts, situation, meter_);
    if (!pairing.is_complete()) {
        parkings_.clear();
        return std::nullopt;
    }
    while (!exits_.empty()) {
        const Cell box = std::ranges::min(exits_, {}, &Move::score).from;
        const CellSet choices = pairing.choices_of(box);
        std::optional<Move> best;
        for (const Move& exit : exits_) {
            if (exit.from == box && choices.has(exit.to) &&
                (!best || remoteness_[exit.to] > remoteness_[best->to])) {
                best = exit;
            }
        }
        if (best) {
            return best;
        }
        meter_.charge(3 * exits_.size());
        std::erase_if(exits_, [&](const Move& exit) { return exit.from == box; });
    }
    return std::nullopt;
}

std::vector<Placement> Planner::steps() const {
    std::vector<Placement> steps;
    for (const Cell box : best_ == no_state ? origins_ : states_[best_].boxes) {
        steps.push_back({box});
    }
    for (StateId id = best_; id != no_state && nodes_[id].parent != no_state;
         id = nodes_[id].parent) {
        const Move& move = nodes_[id].move;
        if (!move.leaves && !steps.empty() && steps.back().to == move.to) {
            steps.back().to = move.from;
        } else if (move.leaves || move.from != move.to) {
            steps.push_back({move.from, move.leaves ? Cell{0} : move.to});
        }
    }
    return steps;
}

}  // namespace sokoscope::solver
