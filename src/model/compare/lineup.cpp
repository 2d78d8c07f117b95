#include "model/compare/lineup.h"

#include <algorithm>
#include <optional>

#include "formats/text.h"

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

}  // namespace

std::vector<SearchOptions> every_algorithm(SearchOptions options) {
    std::vector<SearchOptions> entrants;
    for (const Algorithm algorithm : all_algorithms) {
        options.algorithm = algorithm;
        entrants.push_back(options);
    }
    return entrants;
}

std::vector<SearchOptions> both_metrics(SearchOptions options) {
    std::vector<SearchOptions> entrants(2, options);
    entrants[0].metric = Metric::moves;
    entrants[1].metric = Metric::pushes;
    return entrants;
}

std::string name_of_lineup(std::span<const SearchOptions> entrants) {
    std::string text;
    for (const SearchOptions& entrant : entrants) {
        add_to_list(text, "/", name_of(entrant.algorithm));
        add_to_list(text, ":", name_of(entrant.metric));
        add_to_list(text, ":", name_of(entrant.rules));
        text += entrant.keep_duplicates ? ":keep-duplicates" : "";
    }
    return text;
}

std::optional<std::vector<SearchOptions>> parse_lineup(std::string_view text) {
    std::vector<SearchOptions> entrants;
    for (const std::string_view entrant : formats::split(text, '/')) {
        const std::vector<std::string_view> words = formats::split(entrant, ':');
        const bool keeps_duplicates = words.back() == "keep-duplicates";
        if (words.size() != (keeps_duplicates ? 4 : 3)) {
            return std::nullopt;
        }
        const auto algorithm = parse_algorithm(words[0]);
        const auto metric = parse_metric(words[1]);
        const auto rules = parse_rules(words[2]);
        if (!algorithm || !metric || !rules) {
            return std::nullopt;
        }
        entrants.push_back({*algorithm, *metric, *rules, all_directions, keeps_duplicates});
    }
    return entrants;
}

std::string entrant_label(std::span<const SearchOptions> entrants, std::size_t index) {
    const SearchOptions& own = entrants[index];
    if (const auto rule = index > 0 ? rule_added(entrants[index - 1], own) : std::nullopt) {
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

std::string entrant_description(const SearchOptions& options) {
    return std::string(title_of(options.algorithm)) + " by " +
           std::string(name_of(options.metric)) + ", " + rules_in_words(options.rules) +
           (options.keep_duplicates ? ", duplicates kept" : "");
}

}  // namespace sokoscope
