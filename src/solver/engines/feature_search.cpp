#include "solver/engines/feature_search.h"

#include "solver/prune/pi_corral.h"

namespace sokoscope::solver {

FeatureSearch::FeatureSearch(ThreadContext& context, SearchDirection direction,
                             const Heuristic& heuristic, std::uint64_t seed,
                             const std::optional<Situation>& root)
    : context_(context),
      maze_(context.maze()),
      meter_(context.meter()),
      direction_(direction),
      tables_(context.tables(direction)),
      heuristic_(heuristic),
      seed_(seed),
      macro_moves_(tables_.generator, meter_),
      appraiser_(maze_, direction, heuristic, meter_),
      focus_(maze_, seed, meter_),
      advisors_(tables_.generator, heuristic, focus_, meter_),
      visits_(meter_),
      nodes_(meter_.memory()),
      moves_(meter_.memory()),
      queue_(meter_.memory()),
      candidates_(meter_.memory()),
      ranked_(meter_.memory()),
      records_(meter_.memory()),
      plays_(meter_.memory()) {
    if (Observer* observer = meter_.observer()) {
        observer->begins_search(direction, heuristic);
    }
    if (root) {
        visit(*root, {}, std::nullopt);
        return;
    }
    for (const Cell player : context.first_players(direction)) {
        visit(maze_.situation(maze_.targets(reverse(direction)), player), {}, std::nullopt);
    }
}

bool FeatureSearch::step() {
    const auto ticket = queue_.pop();
    if (!ticket) {
        return false;
    }
    meter_.charge(200);
    if (is_put_off(*ticket)) {
        return true;
    }
    Node& node = nodes_[ticket->node];
    Situation situation = context_.transpositions().situation(node.state);
    if (tables_.pruner.died_since(situation, node.known_patterns)) {
        context_.transpositions().mark_dead(node.state);
        return true;
    }
    node.known_patterns = tables_.pruner.pattern_count();
    const Move move = moves_[node.next_move++];
    queue_next_move(ticket->node);
    if (Observer* observer = meter_.observer()) {
        observer->plays(node.trail, {situation, move.from, move.to, move.side}, move.weight == 0);
    }
    visit(maze_.after(situation, move.from, move.to, move.side),
          {node.state, node.weight + move.weight, node.feature_cell, node.trail, node.best_score},
          move.to);
    return true;
}

// The more often a feature cell has played a move that was not recommended, in any position, the
// heavier that move becomes. Otherwise the search would try the same few moves in every order.
bool FeatureSearch::is_put_off(const FeatureQueue::Ticket& ticket) {
    const Node& node = nodes_[ticket.node];
    const Move& move = moves_[node.next_move];
    const std::uint64_t key =
        mix(node.feature_cell, std::uint64_t{move.from} << 32 | std::uint64_t{move.to} << 48);
    const std::uint32_t plays = plays_.get(key);
    constexpr int weight_per_doubling = 2;
    const int due =
        node.weight + move.weight + weight_per_doubling * static_cast<int>(std::bit_width(plays));
    if (move.weight > 0 && due > ticket.weight) {
        queue_.push(node.feature_cell, {due, ticket.node, ticket.score});
        return true;
    }
    plays_.set(key, plays + 1);
    return false;
}

bool FeatureSearch::is_viable(const Situation& situation, std::optional<Cell> moved) {
    const Pruner::Rule rule = tables_.pruner.broken_rule(situation, moved);
    if (rule != nullptr) {
        ++(meter_.counters().*rule);
    }
    return rule == nullptr;
}

// On entry, the node still has the state, feature cell and best score of its parent.
void FeatureSearch::visit(const Situation& situation, Node node, std::optional<Cell> moved) {
    TranspositionTable& transpositions = context_.transpositions();
    node.state = transpositions.add(situation, direction_, node.state);
    if (!visits_.add(node.state) || transpositions.is_dead(node.state)) {
        ++meter_.counters().duplicates;
        return;
    }
    node.known_patterns = tables_.pruner.pattern_count();
    if (transpositions.solution() || !is_viable(situation, moved)) {
        transpositions.mark_dead(node.state);
        return;
    }
    macro_moves_.set(situation);
    const Features features = appraiser_.survey(situation, macro_moves_);
    if (features[distance] == unreachable && heuristic_.distances == &tables_.distances) {
        ++meter_.counters().pruned_by_matching;
        return;
    }
    ++meter_.counters().visited;
    meter_.count_expansion();
    context_.show(direction_, situation);
    if (direction_ == SearchDirection::forward) {
        context_.best_try().offer(node.state, situation.boxes, features[regions]);
    }

    const std::int64_t score = heuristic_.evaluation.score(features);
    const bool is_progress = score < node.best_score;
    if (is_progress) {
        node.best_score = score;
        node.feature_cell = queue_.feature_cell_for(feature_cell_key(features), score);
        if (records_.empty() || score < records_.back().first) {
            records_.emplace_back(score, node.state);
            last_progress_ = meter_.work();
        }
    }
    find_candidates(situation, features[unpacked], moved.value_or(0));
    advisors_.advise(situation, features, candidates_, [&](const Candidate& move) {
        const Situation next = maze_.after(situation, move.from, move.to, move.side);
        const auto known = transpositions.find(next);
        return !(known && visits_.has(*known)) && is_viable(next, move.to);
    });
    keep_best_moves(node);
    if (Observer* observer = meter_.observer()) {
        node.trail = observer->appraises(
            node.trail, {situation, features, score, is_progress, advice_at(node, situation)});
    }
    nodes_.push_back(node);
    queue_next_move(static_cast<std::uint32_t>(nodes_.size() - 1));
}

std::uint64_t FeatureSearch::feature_cell_key(const Features& features) const {
    std::uint64_t key = 0;
    for (int feature = 0; feature < feature_count; ++feature) {
        key = mix(
            key,
            (heuristic_.evaluation.feature_cell_features >> feature & 1) * features[feature] + 1);
    }
    return key;
}

void FeatureSearch::find_candidates(const Situation& situation, int steps_left, Cell moved) {
    candidates_.clear();
    Bitboard urgent = urgent_boxes(tables_.generator, situation, meter_);
    if (const PackingPlan* plan = heuristic_.plan; plan != nullptr && steps_left > 0) {
        urgent = focus_.among(urgent, situation, plan->step(plan->length() - steps_left).to, moved);
    }
    // A packing plan needs each long macro move in one piece. Without a plan, several short ones do
    // as well.
    constexpr int macro_moves_in_all = 400;
    constexpr int least_macro_moves_per_box = 8;
    const int most =
        heuristic_.plan != nullptr
            ? unreachable
            : least_macro_moves_per_box + macro_moves_in_all / std::max(urgent.count(), 1);
    for (const Cell box : urgent) {
        appraiser_.lift(box);
        for (const MacroMove& macro_move : macro_moves_.of(box, most)) {
            Candidate& candidate =
                candidates_.emplace_back(Candidate{box, macro_move.to, macro_move.side});
            candidate.features = appraiser_.after(macro_move);
            // The seed breaks ties, so that each attempt takes a different course.
            candidate.score = heuristic_.evaluation.score(candidate.features) +
                              static_cast<std::int64_t>(mix(seed_, box << 16 | macro_move.to) %
                                                        Evaluation::least_weight);
        }
    }
    meter_.charge(30 * candidates_.size());
}

void FeatureSearch::keep_best_moves(Node& node) {
    constexpr int weight_without_advice = 4;
    constexpr std::ptrdiff_t most_moves = 48;
    ranked_.clear();
    for (const Candidate& candidate : candidates_) {
        if (candidate.standing != Candidate::Standing::rejected) {
            const bool is_advised = candidate.standing == Candidate::Standing::advised;
            ranked_.push_back({candidate.score, candidate.from, candidate.to, candidate.side,
                               static_cast<std::uint8_t>(is_advised ? 0 : weight_without_advice)});
        }
    }
    // No two moves may tie, because each standard library sorts ties in its own way.
    const auto is_better = [](const Move& one, const Move& other) {
        return std::tie(one.weight, one.score, one.from, one.to, one.side) <
               std::tie(other.weight, other.score, other.from, other.to, other.side);
    };
    const auto end = ranked_.begin() + std::min(most_moves, std::ssize(ranked_));
    std::ranges::nth_element(ranked_, end, is_better);
    std::sort(ranked_.begin(), end, is_better);
    node.next_move = moves_.size();
    for (const Move& move : std::span(ranked_.begin(), end)) {
        moves_.push_back(move);
    }
    node.end_move = moves_.size();
    meter_.charge(10 * ranked_.size() + 30 * (node.end_move - node.next_move));
}

std::optional<Trip> FeatureSearch::advice_at(const Node& node, const Situation& situation) const {
    if (node.next_move == node.end_move || moves_[node.next_move].weight > 0) {
        return std::nullopt;
    }
    const Move& move = moves_[node.next_move];
    return Trip{situation, move.from, move.to, move.side};
}

void FeatureSearch::queue_next_move(std::uint32_t index) {
    if (const Node& node = nodes_[index]; node.next_move < node.end_move) {
        const Move& move = moves_[node.next_move];
        queue_.push(node.feature_cell, {node.weight + move.weight, index, move.score});
    }
}

bool FeatureSearch::refute_best(std::size_t most_states) {
    const auto situation = best();
    return situation &&
           tables_.pruner.examine_closely(*situation, most_states) == SubsetSearch::Finding::dead;
}

std::optional<Situation> FeatureSearch::best() {
    for (; !records_.empty(); records_.pop_back()) {
        Situation situation = context_.transpositions().situation(records_.back().second);
        if (tables_.pruner.broken_rule(situation, std::nullopt) == nullptr) {
            return situation;
        }
    }
    return std::nullopt;
}

}  // namespace sokoscope::solver
