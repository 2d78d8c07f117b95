#include "solver/engines/feature_search.h"

#include "solver/prune/pi_corral.h"

namespace sokoscope::solver {

FeatureSearch::FeatureSearch(Workshop& workshop, Way way, const Heading& heading,
                             std::uint64_t seed)
    : workshop_(workshop),
      maze_(workshop.maze()),
      meter_(workshop.meter()),
      way_(way),
      bearing_(workshop.bearing(way)),
      heading_(heading),
      seed_(seed),
      journeys_(bearing_.course, meter_),
      appraiser_(maze_, way, heading, meter_),
      advisors_(bearing_.course, heading, meter_),
      visits_(meter_),
      nodes_(meter_.memory()),
      moves_(meter_.memory()),
      queue_(meter_.memory()),
      candidates_(meter_.memory()),
      ranked_(meter_.memory()),
      records_(meter_.memory()) {
    for (const Cell player : workshop.first_players(way)) {
        visit(maze_.situation(maze_.targets(reverse(way)), player), {}, std::nullopt);
    }
}

bool FeatureSearch::step() {
    const auto ticket = queue_.pop();
    if (!ticket) {
        return false;
    }
    meter_.charge(200);
    Node& node = nodes_[ticket->node];
    Situation situation = workshop_.trails().situation(node.state);
    if (bearing_.pruner.died_since(situation, node.known_patterns)) {
        workshop_.trails().mark_dead(node.state);
        return true;
    }
    node.known_patterns = bearing_.pruner.pattern_count();
    const Move move = moves_[node.next_move++];
    queue_next_move(ticket->node);
    visit(maze_.after(situation, move.from, move.to, move.side),
          {node.state, node.weight + move.weight, node.niche, node.best_score}, move.to);
    return true;
}

bool FeatureSearch::is_viable(const Situation& situation, std::optional<Cell> moved) {
    const Pruner::Rule rule = bearing_.pruner.broken_rule(situation, moved);
    if (rule != nullptr) {
        ++(meter_.counters().*rule);
    }
    return rule == nullptr;
}

// The node comes with its parent's state, niche and best score.
void FeatureSearch::visit(const Situation& situation, Node node, std::optional<Cell> moved) {
    Trails& trails = workshop_.trails();
    node.state = trails.add(situation, way_, node.state);
    if (!visits_.add(node.state) || trails.is_dead(node.state)) {
        ++meter_.counters().duplicates;
        return;
    }
    node.known_patterns = bearing_.pruner.pattern_count();
    if (trails.solution() || !is_viable(situation, moved)) {
        trails.mark_dead(node.state);
        return;
    }
    journeys_.set(situation);
    const Features features = appraiser_.survey(situation, journeys_);
    if (features[distance] == unreachable && heading_.distances == &bearing_.distances) {
        ++meter_.counters().pruned_by_matching;
        return;
    }
    ++meter_.counters().visited;
    meter_.count_expansion();
    if (way_ == Way::push) {
        workshop_.show(situation, (situation.boxes & maze_.goals()).count());
    }

    const std::int64_t score = heading_.style.score(features);
    if (score < node.best_score) {
        node.best_score = score;
        node.niche = queue_.niche_for(niche_key(features), score);
        if (records_.empty() || score < records_.back().first) {
            records_.emplace_back(score, node.state);
            last_progress_ = meter_.work();
        }
    }
    find_candidates(situation);
    advisors_.advise(situation, features, candidates_, [&](const Candidate& move) {
        const Situation next = maze_.after(situation, move.from, move.to, move.side);
        const auto known = trails.find(next);
        return !(known && visits_.has(*known)) && is_viable(next, move.to);
    });
    keep_best_moves(node);
    nodes_.push_back(node);
    queue_next_move(static_cast<std::uint32_t>(nodes_.size() - 1));
}

std::uint64_t FeatureSearch::niche_key(const Features& features) const {
    std::uint64_t key = 0;
    for (int feature = 0; feature < feature_count; ++feature) {
        key = mix(key, (heading_.style.niche_features >> feature & 1) * features[feature] + 1);
    }
    return key;
}

void FeatureSearch::find_candidates(const Situation& situation) {
    candidates_.clear();
    for (const Cell box : urgent_boxes(bearing_.course, situation, meter_)) {
        appraiser_.lift(box);
        for (const Journey& journey : journeys_.of(box)) {
            Candidate& candidate =
                candidates_.emplace_back(Candidate{box, journey.to, journey.side});
            candidate.features = appraiser_.after(journey);
            // The seed breaks ties, so that each attempt goes its own way.
            candidate.score =
                heading_.style.score(candidate.features) +
                static_cast<std::int64_t>(mix(seed_, box << 16 | journey.to) % Style::least_weight);
        }
    }
    meter_.charge(30 * candidates_.size());
}

void FeatureSearch::keep_best_moves(Node& node) {
    constexpr std::ptrdiff_t most_moves = 48;
    ranked_.clear();
    for (const Candidate& candidate : candidates_) {
        if (candidate.standing != Candidate::Standing::rejected) {
            const bool is_advised = candidate.standing == Candidate::Standing::advised;
            ranked_.push_back({candidate.score, candidate.from, candidate.to, candidate.side,
                               static_cast<std::uint8_t>(is_advised ? 0 : 1)});
        }
    }
    const auto is_better = [](const Move& one, const Move& other) {
        return std::tie(one.weight, one.score) < std::tie(other.weight, other.score);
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

void FeatureSearch::queue_next_move(std::uint32_t index) {
    if (const Node& node = nodes_[index]; node.next_move < node.end_move) {
        const Move& move = moves_[node.next_move];
        queue_.push(node.niche, {4 * (node.weight + move.weight), index, move.score});
    }
}

std::optional<Situation> FeatureSearch::best() {
    for (; !records_.empty(); records_.pop_back()) {
        const Situation situation = workshop_.trails().situation(records_.back().second);
        if (bearing_.pruner.broken_rule(situation, std::nullopt) == nullptr) {
            return situation;
        }
    }
    return std::nullopt;
}

}  // namespace sokoscope::solver
