#include "support/every_position.h"

#include <string>
#include <unordered_map>

namespace sokoscope::test {

std::vector<KnownPosition> every_position(const Level& level) {
    std::vector<KnownPosition> known;
    std::vector<std::vector<std::size_t>> predecessors;
    std::unordered_map<std::u16string, std::size_t> numbers;
    const auto number_of = [&](const Position& position) {
        std::u16string key(position.boxes.begin(), position.boxes.end());
        key.push_back(position.player);
        const auto [entry, is_new] = numbers.try_emplace(key, known.size());
        if (is_new) {
            known.push_back({position});
            predecessors.emplace_back();
        }
        return entry->second;
    };

    std::vector<std::size_t> winners;
    for (std::size_t from = number_of(level.start); from < known.size(); ++from) {
        if (is_solved(level.board, known[from].position)) {
            winners.push_back(from);
            continue;
        }
        for (const Direction direction : all_directions) {
            Position after = known[from].position;
            const Step step = take_step(level.board, after, direction);
            if (step == Step::blocked) {
                continue;
            }
            const std::size_t to = number_of(after);
            predecessors[to].push_back(from);
            if (step == Step::push) {
                known[to].pushed_to.push_back(level.board.neighbour(after.player, direction));
            }
        }
    }
    while (!winners.empty()) {
        const std::size_t winner = winners.back();
        winners.pop_back();
        if (!known[winner].is_winnable) {
            known[winner].is_winnable = true;
            winners.insert(winners.end(), predecessors[winner].begin(), predecessors[winner].end());
        }
    }
    return known;
}

}  // namespace sokoscope::test
