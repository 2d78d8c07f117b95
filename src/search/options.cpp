#include "search/options.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace sokoscope {

std::unique_ptr<Heuristic> make_heuristic(HeuristicKind kind, const Level& level) {
#define SOKOSCOPE_MAKER_ADDRESS(name) &make_##name##_heuristic,
    static constexpr std::array makers{SOKOSCOPE_HEURISTICS(SOKOSCOPE_MAKER_ADDRESS)};
    return makers[static_cast<int>(kind)](level);
}

std::string_view name_of(Algorithm algorithm) {
    return traits_of(algorithm).name;
}

std::string_view name_of(HeuristicKind heuristic) {
#define SOKOSCOPE_QUOTED(name) #name,
    static constexpr std::array names{SOKOSCOPE_HEURISTICS(SOKOSCOPE_QUOTED)};
    return names[static_cast<int>(heuristic)];
}

namespace {

template <typename Choices>
std::string names_among(const Choices& choices, std::string_view separator) {
    std::string names;
    for (const auto choice : choices) {
        names.append(names.empty() ? "" : separator).append(name_of(choice));
    }
    return names;
}

template <typename Choices>
std::optional<typename Choices::value_type> named_among(const Choices& choices,
                                                        std::string_view text) {
    const auto found =
        std::ranges::find(choices, text, [](auto choice) { return name_of(choice); });
    return found == choices.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

std::string algorithm_names(std::string_view separator) {
    return names_among(all_algorithms, separator);
}

std::string heuristic_names(std::string_view separator) {
    return names_among(all_heuristics, separator);
}

std::string title_of_h(const SearchOptions& options) {
    const bool is_weighted = options.algorithm == Algorithm::astar && options.h_weight != 1;
    return (is_weighted ? fmt::format("{} × ", options.h_weight) : "")
        .append(name_of(options.heuristic));
}

std::string title_of(const SearchOptions& options) {
    const bool has_unusual_h =
        uses_heuristic(options.algorithm) && title_of_h(options) != title_of_h({});
    return fmt::format("{} by {}{}", title_of(options.algorithm), name_of(options.metric),
                       has_unusual_h ? ", h: " + title_of_h(options) : "");
}

std::string name_of(const DirectionOrder& order) {
    std::string letters;
    for (const Direction direction : order) {
        letters += letter_of(direction);
    }
    return letters;
}

std::optional<Algorithm> parse_algorithm(std::string_view text) {
    return named_among(all_algorithms, text);
}

std::optional<HeuristicKind> parse_heuristic(std::string_view text) {
    return named_among(all_heuristics, text);
}

std::optional<Metric> parse_metric(std::string_view text) {
    return named_among(std::array{Metric::moves, Metric::pushes, Metric::cost}, text);
}

std::optional<double> parse_h_weight(std::string_view text) {
    const std::string digits(text);
    char* end = nullptr;
    const double weight = std::strtod(digits.c_str(), &end);
    const bool fits = !text.empty() && *end == '\0' && weight >= 0 && weight <= 100 &&
                      std::round(weight * 100) / 100 == weight;
    return fits ? std::optional(weight) : std::nullopt;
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
