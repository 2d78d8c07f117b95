#include "solver/guide/planner.h"

#include <tuple>
#include "solver/prune/frozen.h"

namespace sokoscope::solver {

namespace {

// A score compares its features in order. Its lowest bits are left free for breaking ties.
constexpr int feature_range = 1024;
constexpr int tie_break_bits = 12;
constexpr int exit_noise = 1 << (tie_break_bits - 1);
constexpr int parking_noise = 8;
constexpr int score_per_step_outwards = 4;

}  // namespace

Planner::Planner(const MoveGenerator& generator, const DistanceTable& distances,
                 const Bitboard& origins, std::span<const Cell> players, Settings settings,
                 Meter& meter)
    : generator_(generator),
      maze_(generator.maze()),
      distances_(distances),
      settings_(settings),
      meter_(meter),
      origins_(origins),
      macro_moves_(generator, meter),
      states_(maze_, StateTable::Holds::any_boxes, meter),
      nodes_(meter.memory()),
      moves_(meter.memory()),
      queue_(meter.memory()),
      parkings_(meter.memory()) {
    last_progress_ = meter.work();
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
        Bitboard boxes = states_[ticket->node].boxes;
        boxes.remove(move.from);
        if (!move.leaves) {
            boxes.add(move.to);
        }
        visit(maze_.situation(boxes, move.to + maze_.offset(move.side)),
              {ticket->node, move, parent.feature_cell, parent.best_score});
    }
    return fewest_boxes_ == 0;
}

std::int64_t Planner::score_of(int boxes, int packed, int regions, int barriers) const {
    return (((std::int64_t{boxes} * feature_range + regions) * feature_range + packed) *
                feature_range +
            barriers)
           << tie_break_bits;
}

Bitboard Planner::unused_starts(StoredStateId id) const {
    Bitboard starts = generator_.targets();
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
    const Bitboard starts = unused_starts(id);
    if (!frozen_part(generator_, situation, meter_).boxes.within(generator_.targets())) {
        return;
    }
    Pairing pairing(distances_, generator_.targets(), starts, situation, meter_);
    if (!pairing.is_complete()) {
        return;
    }
    macro_moves_.set(situation);

    const int boxes = situation.boxes.count();
    const int packed = (situation.boxes & origins_).count();
    const std::int64_t score =
        score_of(boxes, packed, macro_moves_.regions(), macro_moves_.barriers());
    if (score < node.best_score) {
        node.best_score = score;
        node.feature_cell =
            queue_.feature_cell_for(score_of(boxes, packed, macro_moves_.regions(), 0), score);
    }
    if (best_ == no_state || score < nodes_[best_].best_score) {
        best_ = id;
    }
    if (boxes < fewest_boxes_) {
        fewest_boxes_ = boxes;
        last_progress_ = meter_.work();
    }

    node.next_move = moves_.size();
    if (auto exit = find_exit(situation, starts, pairing)) {
        exit->weight = node.move.weight;
        moves_.push_back(*exit);
    } else {
        add_parkings(situation, score, node.move.weight);
    }
    node.end_move = moves_.size();
    nodes_[id] = node;
    queue_next_move(id);
}

void Planner::queue_next_move(StoredStateId id) {
    if (const Node& node = nodes_[id]; node.next_move < node.end_move) {
        queue_.push(node.feature_cell,
                    {moves_[node.next_move].weight, id, moves_[node.next_move].score});
    }
}

// A box that has left is never in the way again, so it is enough to try one exit. The box goes to
// the farthest starting cell, because the boxes that start near the goals will be packed first.
std::optional<Planner::Move> Planner::find_exit(const Situation& situation, const Bitboard& starts,
                                                Pairing& pairing) {
    int margin = 0;
    for (const Cell start : starts) {
        margin = std::max(margin, std::min(remoteness_[start], settings_.margin));
    }
    Bitboard exits = starts;
    for (const Cell start : starts) {
        if (remoteness_[start] < margin) {
            exits.remove(start);
        }
    }
    for (const Cell box : exit_order(situation, exits)) {
        const Bitboard choices = pairing.choices_of(box) & exits;
        std::optional<Move> best;
        for (const Side side : all_sides) {
            if (choices.has(box) && situation.reach.has(box + maze_.offset(side))) {
                best = {box, box, static_cast<std::uint8_t>(side), true};
            }
        }
        for (const MacroMove& macro_move : macro_moves_.of(box)) {
            if (choices.has(macro_move.to) &&
                (!best || remoteness_[macro_move.to] > remoteness_[best->to])) {
                best = {box, macro_move.to, macro_move.side, true};
            }
        }
        if (best) {
            return best;
        }
    }
    return std::nullopt;
}

// The boxes that open up the board most by leaving come first.
std::vector<Cell> Planner::exit_order(const Situation& situation, const Bitboard& exits) {
    maze_.walk_distances(exits, maze_.floor(), steps_to_exit_);
    meter_.charge(work_to_measure_walks(maze_.word_count()));
    std::vector<std::pair<std::int64_t, Cell>> ranked;
    for (const Cell box : generator_.movable(situation) |
                              (exits & situation.boxes & maze_.widened(situation.reach))) {
        const MacroMove lifted = macro_moves_.lift(box);
        const auto delay = settings_.seed == 0
                               ? steps_to_exit_[box]
                               : static_cast<int>(mix(settings_.seed, box) % exit_noise);
        ranked.emplace_back(
            score_of(0, origins_.has(box) ? 0 : -1, lifted.regions, lifted.barriers) + delay, box);
    }
    std::ranges::sort(ranked);
    std::vector<Cell> boxes(ranked.size());
    std::ranges::transform(ranked, boxes.begin(), &std::pair<std::int64_t, Cell>::second);
    return boxes;
}

void Planner::add_parkings(const Situation& situation, std::int64_t score, int weight) {
    const int boxes = situation.boxes.count();
    const int packed = (situation.boxes & origins_).count();
    parkings_.clear();
    for (const Cell box : generator_.movable(situation)) {
        const int others = packed - (origins_.has(box) ? 1 : 0);
        for (const MacroMove& macro_move : macro_moves_.of(box)) {
            const int outwards = remoteness_[macro_move.to] - remoteness_[box];
            const int noise = static_cast<int>(mix(settings_.seed, macro_move.to) % parking_noise);
            parkings_.push_back(
                {box, macro_move.to, macro_move.side, false, weight + 1,
                 score_of(boxes, others + (origins_.has(macro_move.to) ? 1 : 0), macro_move.regions,
                          macro_move.barriers) +
                     score_per_step_outwards * (settings_.parks_far ? -outwards : outwards) +
                     noise});
        }
    }
    meter_.charge(25 * parkings_.size());
    constexpr std::ptrdiff_t most_parkings = 60;
    const auto end = parkings_.begin() + std::min(most_parkings, std::ssize(parkings_));
    // No two moves may tie, because each standard library sorts ties in its own way.
    std::ranges::partial_sort(parkings_, end, {}, [](const Move& move) {
        return std::tuple(move.score, move.from, move.to, move.side);
    });
    // The best move adds no weight if it improves the score by more than a tie-break.
    if (!parkings_.empty() && parkings_[0].score < score - score_of(0, 0, 0, 1) / 2) {
        parkings_[0].weight = weight;
    }
    for (const Move& move : std::span(parkings_.begin(), end)) {
        moves_.push_back(move);
    }
}

std::vector<Placement> Planner::steps() const {
    std::vector<Placement> steps;
    for (const Cell box : best_ == no_state ? origins_ : states_[best_].boxes) {
        steps.push_back({box});
    }
    for (StoredStateId id = best_; id != no_state && nodes_[id].parent != no_state;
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

std::vector<Trip> Planner::best_line() const {
    std::vector<Trip> line;
    for (StoredStateId id = best_; id != no_state && nodes_[id].parent != no_state;
         id = nodes_[id].parent) {
        const StoredState before = states_[nodes_[id].parent];
        const Move& move = nodes_[id].move;
        line.push_back(
            {maze_.situation(before.boxes, before.player), move.from, move.to, move.side});
    }
    std::ranges::reverse(line);
    return line;
}

}  // namespace sokoscope::solver
