#include "model/compare/lineup.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <initializer_list>
#include <optional>
#include <utility>

#include "text/strings.h"

namespace sokoscope {
namespace {

void add_to_list(std::string& list, std::string_view joint, std::string_view item) {
    list += list.empty() ? "" : joint;
    list += item;
}

std::string rules_in_words(RuleSet rules) {
    if (rules.empty() || rules == RuleSet::all()) {
        return rules.empty() ? "no rules" : "all rules";
    }
    std::string words;
    for (const Rule rule : all_rules) {
        if (rules.contains(rule)) {
            add_to_list(words, " + ", name_of(rule));
        }
    }
    return words;
}

// Leaves out the rules that every entrant has; empty if those are all.
std::string rules_beyond_shared(std::span<const SearchOptions> entrants, RuleSet rules) {
    RuleSet extra = rules;
    for (const Rule rule : all_rules) {
        if (std::ranges::all_of(entrants,
                                [&](const auto& each) { return each.rules.contains(rule); })) {
            extra.set(rule, false);
        }
    }
    if (extra == rules) {
        return rules_in_words(rules);
    }
    return extra.empty() ? "" : "+ " + rules_in_words(extra);
}

// The one rule that is all that `after` adds to `before`.
std::optional<Rule> rule_added(const SearchOptions& before, const SearchOptions& after) {
    for (const Rule rule : all_rules) {
        SearchOptions with_rule = before;
        with_rule.rules.set(rule, true);
        if (with_rule == after && before != after) {
            return rule;
        }
    }
    return std::nullopt;
}

template <typename Choice>
std::vector<SearchOptions> with_each(Choice SearchOptions::* setting,
                                     const std::vector<Choice>& choices,
                                     const SearchOptions& options) {
    std::vector<SearchOptions> entrants(choices.size(), options);
    for (std::size_t index = 0; index < choices.size(); ++index) {
        entrants[index].*setting = choices[index];
    }
    return entrants;
}

}  // namespace

Lineup from_bfs_to_solver(DirectionOrder order) {
    constexpr RuleSet dead{Rule::corners, Rule::squares};
    Lineup lineup{{{Algorithm::bfs, Metric::moves, RuleSet::none()},
                   {Algorithm::bfs, Metric::moves, dead},
                   {Algorithm::bfs, Metric::pushes, dead},
                   {Algorithm::astar, Metric::pushes, dead},
                   {Algorithm::bidirectional, Metric::pushes, dead}},
                  true};
    for (SearchOptions& search : lineup.searches) {
        search.order = order;
    }
    return lineup;
}

std::vector<SearchOptions> rule_ladder(SearchOptions options) {
    std::vector<RuleSet> rungs{RuleSet::none()};
    for (const Rule rule : all_rules) {
        rungs.emplace_back(RuleSet(rungs.back())).set(rule, true);
    }
    return with_each(&SearchOptions::rules, rungs, options);
}

std::vector<SearchOptions> every_algorithm(SearchOptions options) {
    using enum Algorithm;
    return with_each(&SearchOptions::algorithm,
                     options.metric == Metric::cost ? std::vector{bfs, dfs, ucs, greedy, astar}
                                                    : std::vector{bfs, dfs, greedy, astar},
                     options);
}

std::vector<SearchOptions> every_shortest_search(SearchOptions options) {
    using enum Algorithm;
    return with_each(&SearchOptions::algorithm,
                     options.metric == Metric::cost
                         ? std::vector{ucs, ids, astar, idastar}
                         : std::vector{bfs, bidirectional, ids, astar, idastar},
                     options);
}

std::vector<SearchOptions> every_heuristic(SearchOptions options) {
    options.algorithm = uses_heuristic(options.algorithm) ? options.algorithm : Algorithm::astar;
    return with_each(&SearchOptions::heuristic, {all_heuristics.begin(), all_heuristics.end()},
                     options);
}

std::vector<SearchOptions> both_metrics(SearchOptions options) {
    return with_each(&SearchOptions::metric, {Metric::moves, Metric::pushes}, options);
}

std::string name_of_lineup(const Lineup& lineup) {
    std::string text;
    for (const SearchOptions& entrant : lineup.searches) {
        add_to_list(text, "/", name_of(entrant.algorithm));
        add_to_list(text, ":", name_of(entrant.metric));
        add_to_list(text, ":", name_of(entrant.rules));
        if (entrant.heuristic != SearchOptions{}.heuristic) {
            add_to_list(text, ":", name_of(entrant.heuristic));
        }
        text += entrant.h_weight != 1 ? fmt::format(":{}", entrant.h_weight) : "";
        text += entrant.keep_duplicates ? ":keep-duplicates" : "";
    }
    if (lineup.has_solver) {
        add_to_list(text, "/", "auto");
    }
    return text;
}

std::optional<Lineup> parse_lineup(std::string_view text) {
    Lineup lineup;
    for (const std::string_view entrant : split(text, '/')) {
        if (entrant == "auto" && !std::exchange(lineup.has_solver, true)) {
            continue;
        }
        const std::vector<std::string_view> words = split(entrant, ':');
        if (words.size() < 3) {
            return std::nullopt;
        }
        const auto algorithm = parse_algorithm(words[0]);
        const auto metric = parse_metric(words[1]);
        const auto rules = parse_rules(words[2]);
        if (!algorithm || !metric || !rules) {
            return std::nullopt;
        }
        SearchOptions& options =
            lineup.searches.emplace_back(SearchOptions{*algorithm, *metric, *rules});
        for (const std::string_view word : std::span(words).subspan(3)) {
            if (const auto heuristic = parse_heuristic(word)) {
                options.heuristic = *heuristic;
            } else if (const auto weight = parse_h_weight(word)) {
                options.h_weight = *weight;
            } else if (word == "keep-duplicates") {
                options.keep_duplicates = true;
            } else {
                return std::nullopt;
            }
        }
    }
    return lineup;
}

namespace {

// Says what sets this entrant apart from the others. On a ladder, that is the rule that it adds.
std::string what_sets_apart(std::span<const SearchOptions> entrants, std::size_t index) {
    const SearchOptions& own = entrants[index];
    const bool only_rules_vary = std::ranges::all_of(entrants, [&](SearchOptions other) {
        other.rules = own.rules;
        return other == own;
    });
    if (const auto rule =
            index > 0 && only_rules_vary ? rule_added(entrants[index - 1], own) : std::nullopt) {
        return "+ " + std::string(name_of(*rule));
    }
    const auto varies = [&](auto SearchOptions::* setting) {
        return std::ranges::any_of(
            entrants, [&](const SearchOptions& other) { return other.*setting != own.*setting; });
    };
    std::string label;
    if (varies(&SearchOptions::algorithm)) {
        label = title_of(own.algorithm);
    }
    if (uses_heuristic(own.algorithm) &&
        (varies(&SearchOptions::heuristic) || varies(&SearchOptions::h_weight))) {
        add_to_list(label, ", ", "h: " + title_of_h(own));
    }
    if (varies(&SearchOptions::metric)) {
        add_to_list(label, " ", "by " + std::string(name_of(own.metric)));
    }
    if (varies(&SearchOptions::rules)) {
        const std::string extra = rules_beyond_shared(entrants, own.rules);
        if (!extra.empty() || label.empty()) {
            add_to_list(label, ", ", extra.empty() ? rules_in_words(own.rules) : extra);
        }
    }
    if (varies(&SearchOptions::keep_duplicates) && own.keep_duplicates) {
        add_to_list(label, ", ", "duplicates kept");
    }
    return label.empty() ? std::string(title_of(own.algorithm)) : label;
}

}  // namespace

std::string entrant_label(const Lineup& lineup, std::size_t index) {
    const std::vector<SearchOptions>& entrants = lineup.searches;
    if (index == entrants.size()) {
        return "The solver";
    }
    if (lineup == from_bfs_to_solver(entrants[0].order)) {
        return std::array{"BFS by moves", "+ dead squares", "By pushes", "A*", "Both ends"}[index];
    }
    std::string label = what_sets_apart(entrants, index);
    for (std::size_t other = 0; other < entrants.size(); ++other) {
        if (other != index && what_sets_apart(entrants, other) == label) {
            return fmt::format("{}: {}", index + 1, label);
        }
    }
    return label;
}

std::string entrant_description(const SearchOptions& options) {
    return title_of(options) + ", " + rules_in_words(options.rules) +
           (options.keep_duplicates ? ", duplicates kept" : "");
}

}  // namespace sokoscope
