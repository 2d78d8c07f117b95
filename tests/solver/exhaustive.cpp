#include "solver/exhaustive.h"

#include <deque>
#include <string>
#include <unordered_map>
#include <unordered_set>

namespace sokoscope::test {
namespace {

std::u16string key_of(const Position& position) {
    std::u16string key(position.boxes.begin(), position.boxes.end());
    key.push_back(position.player);
    return key;
}

}  // namespace

std::optional<int> exhaustive_optimum(const Level& level, Metric metric) {
    std::unordered_set<std::u16string> closed;
    std::deque<std::pair<Position, int>> open{{level.start, 0}};
    while (!open.empty()) {
        const auto [position, cost] = std::move(open.front());
        open.pop_front();
        if (!closed.insert(key_of(position)).second) {
            continue;
        }
        if (is_solved(level.board, position)) {
            return cost;
        }
        for (const Direction direction : all_directions) {
            Position next = position;
            const Step step = take_step(level.board, next, direction);
            if (step == Step::walk && metric == Metric::pushes) {
                open.emplace_front(std::move(next), cost);
            } else if (step != Step::blocked) {
                open.emplace_back(std::move(next), cost + 1);
            }
        }
    }
    return std::nullopt;
}

std::vector<Fate> exhaustive_fates(const Level& level) {
    std::vector<Fate> fates{{level.start}};
    std::vector<std::vector<std::size_t>> parents(1);
    std::unordered_map<std::u16string, std::size_t> numbers{{key_of(level.start), 0}};
    std::vector<std::size_t> winning;
    for (std::size_t number = 0; number < fates.size(); ++number) {
        if (is_solved(level.board, fates[number].position)) {
            winning.push_back(number);
        }
        for (const Direction direction : all_directions) {
            Position next = fates[number].position;
            take_step(level.board, next, direction);
            const auto [entry, is_new] = numbers.try_emplace(key_of(next), fates.size());
            if (is_new) {
                fates.push_back({next});
                parents.emplace_back();
            }
            parents[entry->second].push_back(number);
        }
    }
    while (!winning.empty()) {
        const std::size_t number = winning.back();
        winning.pop_back();
        if (!fates[number].solvable) {
            fates[number].solvable = true;
            winning.insert(winning.end(), parents[number].begin(), parents[number].end());
        }
    }
    return fates;
}

}  // namespace sokoscope::test
