#include "search/options.h"

#include <algorithm>

namespace sokoscope {

std::string_view name_of(Algorithm algorithm) {
    constexpr std::array<std::string_view, 4> names{"bfs", "dfs", "greedy", "astar"};
    return names[static_cast<int>(algorithm)];
}

std::string_view title_of(Algorithm algorithm) {
    constexpr std::array<std::string_view, 4> titles{"BFS", "DFS", "Greedy", "A*"};
    return titles[static_cast<int>(algorithm)];
}

std::string name_of(const DirectionOrder& order) {
    std::string letters;
    for (const Direction direction : order) {
        letters += letter_of(direction);
    }
    return letters;
}

std::optional<Algorithm> parse_algorithm(std::string_view text) {
    for (const Algorithm algorithm : all_algorithms) {
        if (text == name_of(algorithm)) {
            return algorithm;
        }
    }
    return std::nullopt;
}

std::optional<Metric> parse_metric(std::string_view text) {
    for (const Metric metric : {Metric::moves, Metric::pushes}) {
        if (text == name_of(metric)) {
            return metric;
        }
    }
    return std::nullopt;
}

std::optional<DirectionOrder> parse_order(std::string_view text) {
    if (!std::ranges::is_permutation(text, all_directions, {}, direction_of,
                                     [](Direction each) { return std::optional(each); })) {
        return std::nullopt;
    }
    DirectionOrder order{};
    std::ranges::transform(text, order.begin(), [](char letter) { return *direction_of(letter); });
    return order;
}

}  // namespace sokoscope
