#include "search/options.h"

#include <algorithm>

namespace sokoscope {

const AlgorithmTraits& traits_of(Algorithm algorithm) {
#define SOKOSCOPE_TRAITS_ADDRESS(name) &name##_traits,
    static constexpr std::array traits{SOKOSCOPE_ALGORITHMS(SOKOSCOPE_TRAITS_ADDRESS)};
    return *traits[static_cast<int>(algorithm)];
}

std::unique_ptr<Heuristic> make_heuristic(HeuristicKind kind, const Level& level) {
#define SOKOSCOPE_MAKER_ADDRESS(name) &make_##name##_heuristic,
    static constexpr std::array makers{SOKOSCOPE_HEURISTICS(SOKOSCOPE_MAKER_ADDRESS)};
    return makers[static_cast<int>(kind)](level);
}

std::string_view name_of(Algorithm algorithm) {
#define SOKOSCOPE_QUOTED(name) #name,
    static constexpr std::array names{SOKOSCOPE_ALGORITHMS(SOKOSCOPE_QUOTED)};
    return names[static_cast<int>(algorithm)];
}

std::string algorithm_names(std::string_view separator) {
    std::string names;
    for (const Algorithm algorithm : all_algorithms) {
        names.append(names.empty() ? "" : separator).append(name_of(algorithm));
    }
    return names;
}

std::array<std::string_view, all_algorithms.size()> algorithm_titles() {
    std::array<std::string_view, all_algorithms.size()> titles;
    std::ranges::transform(all_algorithms, titles.begin(),
                           [](Algorithm algorithm) { return title_of(algorithm); });
    return titles;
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
