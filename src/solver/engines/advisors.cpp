#include "solver/engines/advisors.h"

namespace sokoscope::solver {
namespace {

constexpr std::int64_t unsuitable = INT64_MAX;
constexpr auto no_further_check = [](const Candidate&) { return true; };

}  // namespace

// Recommends the viable candidate with the lowest rank. Checking a candidate is slow, so it gives
// up after a few.
template <typename Rank, typename Check>
void Advisors::pick(Rank rank, Check check) {
    constexpr int most_tries = 8;
    shortlist_.clear();
    for (Candidate& candidate : candidates_) {
        if (const std::int64_t value = rank(candidate);
            value != unsuitable && candidate.standing != Candidate::Standing::rejected) {
            shortlist_.emplace_back(value, &candidate);
        }
    }
    meter_.charge(3 * candidates_.size());
    for (int tries = 0; tries < most_tries && !shortlist_.empty(); ++tries) {
        const auto best = std::ranges::min_element(shortlist_);
        Candidate& candidate = *best->second;
        shortlist_.erase(best);
        if (!check(candidate)) {
            continue;
        }
        if (candidate.standing == Candidate::Standing::advised || (*is_viable_)(candidate)) {
            candidate.standing = Candidate::Standing::advised;
            return;
        }
        candidate.standing = Candidate::Standing::rejected;
    }
}

void Advisors::advise(const Situation& situation, const Features& now,
                      std::span<Candidate> candidates, const Vetting& is_viable) {
    now_ = now;
    candidates_ = candidates;
    is_viable_ = &is_viable;
    const std::int64_t score = heuristic_.evaluation.score(now);
    if (heuristic_.plan == nullptr) {
        pick([&](const Candidate& move) { return move.score < score ? move.score : unsuitable; },
             no_further_check);
    }
    for (int feature = 0; feature < feature_count; ++feature) {
        if ((heuristic_.evaluation.advised_features >> feature & 1) != 0) {
            improve(static_cast<Feature>(feature));
        }
    }
    if (now[regions] > 1) {
        explore(situation);
    }
    if (heuristic_.plan != nullptr && now[unpacked] > 0) {
        clear_the_way();
    }
}

void Advisors::improve(Feature feature) {
    const bool may_unpack = heuristic_.plan == nullptr;
    pick(
        [&](const Candidate& move) {
            const bool suits = move.features[feature] < now_[feature] &&
                               (may_unpack || move.features[unpacked] <= now_[unpacked]);
            return suits ? move.score : unsuitable;
        },
        no_further_check);
}

// Recommends a move that opens new floor, from which the player can move another box.
void Advisors::explore(const Situation& situation) {
    const Maze& maze = generator_.maze();
    const Bitboard shut = maze.floor() - situation.boxes - situation.reach;
    const Bitboard doors = maze.widened(shut);
    const bool may_unpack = heuristic_.plan == nullptr;
    pick(
        [&](const Candidate& move) {
            const bool suits =
                doors.has(move.from) && (may_unpack || move.features[unpacked] <= now_[unpacked]);
            return suits ? move.score : unsuitable;
        },
        [&](const Candidate& move) {
            meter_.charge(50 + 40 * maze.word_count());
            Situation next = maze.after(situation, move.from, move.to, move.side);
            next.reach = next.reach & shut;
            Bitboard freed = generator_.movable(next);
            freed.remove(move.to);
            return !freed.empty();
        });
}

// If the next step of the plan cannot be made, recommends moving the nearest box away from it.
void Advisors::clear_the_way() {
    if (std::ranges::any_of(candidates_, [&](const Candidate& move) {
            return move.standing == Candidate::Standing::advised &&
                   move.features[unpacked] < now_[unpacked];
        })) {
        return;
    }
    const std::vector<int>& steps =
        focus_.steps_from(heuristic_.plan->step(heuristic_.plan->length() - now_[unpacked]).to);
    pick(
        [&](const Candidate& move) {
            const std::int64_t before = steps[move.from];
            const std::int64_t after = steps[move.to];
            const bool suits = after > before && move.features[unpacked] <= now_[unpacked] &&
                               move.features[regions] <= now_[regions] &&
                               move.features[barriers] <= now_[barriers];
            return suits ? before * unreachable - after : unsuitable;
        },
        no_further_check);
}

}  // namespace sokoscope::solver
