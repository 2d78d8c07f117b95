#include "classroom/grade.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "classroom/layer_check.h"
#include "core/words.h"

namespace sokoscope {
namespace {

// A search that the student may have written in place of the one that was set.
struct Mistake {
    std::string cause;
    std::string phrase;  // Completes "These are the counts of a search that ...".
    SearchVariant variant;
};

std::string pruning_phrase(RuleSet rules) {
    return rules.empty() ? "prunes nothing" : "prunes by " + name_of(rules);
}

// The shortest lists first.
std::vector<RuleSet> every_rule_set() {
    std::vector<std::pair<RuleSet, std::size_t>> sets{{RuleSet::none(), 0}};
    std::vector<RuleSet> result;
    for (std::size_t i = 0; i < sets.size(); ++i) {
        const auto [rules, first_unused] = sets[i];
        result.push_back(rules);
        for (std::size_t next = first_unused; next < all_rules.size(); ++next) {
            RuleSet longer = rules;
            longer.set(all_rules[next], true);
            sets.emplace_back(longer, next + 1);
        }
    }
    return result;
}

// Every mistake but those of pruning.
std::vector<Mistake> mistakes_of_method(const SearchOptions& options) {
    SearchOptions other_edge = options;
    other_edge.metric = options.metric == Metric::pushes ? Metric::moves : Metric::pushes;
    std::vector<Mistake> mistakes{{fmt::format("metric:{}", name_of(other_edge.metric)),
                                   fmt::format("counts {} instead of {}",
                                               name_of(other_edge.metric), name_of(options.metric)),
                                   {other_edge}}};
    if (!options.keep_duplicates) {
        SearchOptions forgetful = options;
        forgetful.keep_duplicates = true;
        mistakes.push_back(
            {"start-unmarked", "does not mark the start as visited", {options, true}});
        mistakes.push_back({"no-visited-set", "has no visited set", {forgetful}});
    }
    return mistakes;
}

std::vector<Mistake> mistakes_of_false_rules(const SearchOptions& options) {
    std::vector<Mistake> mistakes;
    if (options.algorithm != Algorithm::bfs || options.keep_duplicates) {
        return mistakes;
    }
    SearchOptions no_rules = options;
    no_rules.rules = RuleSet::none();
    for (const FalseRule& rule : false_rules()) {
        for (const SearchOptions& base : {options, no_rules}) {
            mistakes.push_back({"prunes-too-much",
                                fmt::format("prunes too much, by a rule that is not sound, such as "
                                            "{}. A trace shows the push that is lost",
                                            rule.name),
                                {base, false, &rule}});
        }
    }
    return mistakes;
}

// Single mistakes first, then each mistake of method together with one of pruning. Few students
// write `matching` or `corral`, so a false rule that gives the same counts is likelier.
std::vector<Mistake> usual_mistakes(const SearchOptions& options) {
    std::vector<Mistake> single;
    std::vector<Mistake> rare = mistakes_of_false_rules(options);
    std::vector<Mistake> paired;
    for (const RuleSet rules : every_rule_set()) {
        if (rules == options.rules) {
            continue;
        }
        SearchOptions other_rules = options;
        other_rules.rules = rules;
        const bool is_rare = std::ranges::any_of(
            std::array{Rule::matching, Rule::corral},
            [&](Rule rule) { return rules.contains(rule) && !options.rules.contains(rule); });
        (is_rare ? rare : single)
            .push_back({"prune:" + name_of(rules),
                        is_rare ? fmt::format("prunes too much for this task: by {}, or by an "
                                              "unsound rule that happens to agree",
                                              name_of(rules))
                                : pruning_phrase(rules),
                        {other_rules}});
        for (Mistake& mistake : mistakes_of_method(other_rules)) {
            mistake.phrase += " and also " + pruning_phrase(rules);
            paired.push_back(std::move(mistake));
        }
    }
    for (const std::vector<Mistake>& more : {mistakes_of_method(options), rare, paired}) {
        single.insert(single.end(), more.begin(), more.end());
    }
    return single;
}

std::string words_for_no_cause(const LayerCheck& check, const SearchOptions& options,
                               std::uint64_t claimed) {
    if (check.goal_depth == check.depth) {
        return fmt::format(
            "That layer holds the goal, so its count depends on the order of successors ({}) and "
            "on "
            "stopping as soon as the goal is stored.",
            name_of(options.order));
    }
    if (check.goal_depth && *check.goal_depth < check.depth) {
        return fmt::format("The search should have stopped at the goal, at depth {}.",
                           *check.goal_depth);
    }
    return claimed < check.states ? "Your search prunes too much, or takes different states for "
                                    "the same. A trace shows which."
                                  : "None of the usual mistakes gives these counts.";
}

// Whether no layer follows those that are counted. The goal's own layer may be left out.
bool reaches_the_end(const Level& level, const SearchOptions& options,
                     std::span<const std::uint64_t> layers, const Limits& limits,
                     bool may_leave_out_goal) {
    std::vector<std::uint64_t> longer(layers.begin(), layers.end());
    longer.push_back(0);
    const LayerCheck next = check_layers(level, {options}, longer, limits, [](int) {});
    return next.outcome == LayerCheck::Outcome::match ||
           (may_leave_out_goal && options.algorithm == Algorithm::bfs &&
            next.goal_depth == next.depth);
}

std::string words_for_right_counts(std::size_t count, bool is_whole,
                                   std::optional<std::size_t> last_depth) {
    const std::string right =
        fmt::format("The counts are right at {}.",
                    count == 1 ? "depth 0" : fmt::format("depths 0 to {}", count - 1));
    return is_whole ? right
           : last_depth
               ? fmt::format("{} But the task asks for them up to depth {}.", right, *last_depth)
               : right +
                     " But the search goes deeper, so this is not a whole answer. If the task "
                     "stops at some depth, give it with --depth.";
}

}  // namespace

Grade grade_layers(const Level& level, const SearchOptions& options,
                   std::span<const std::uint64_t> layers, const Limits& limits,
                   const std::function<void(GradeProgress)>& on_progress,
                   std::optional<std::size_t> last_depth) {
    const Clock::time_point began = Clock::now();
    std::size_t searches_made = 0;
    const auto check_against = [&](const SearchVariant& variant) {
        Limits left = limits;
        if (left.seconds) {
            *left.seconds -= std::chrono::duration<double>(Clock::now() - began).count();
        }
        return check_layers(level, variant, layers, left,
                            [&, mistake = searches_made++](int depth) {
                                if (on_progress) {
                                    on_progress({mistake, depth});
                                }
                            });
    };

    const LayerCheck check = check_against({options});
    if (check.outcome == LayerCheck::Outcome::match) {
        const bool is_whole = (last_depth && layers.size() > *last_depth) ||
                              reaches_the_end(level, options, layers, limits, !last_depth);
        return {.match = is_whole,
                .message = words_for_right_counts(layers.size(), is_whole, last_depth)};
    }
    if (check.outcome == LayerCheck::Outcome::cut_short) {
        return {.message = fmt::format("The counts before depth {} are right; there the check {}.",
                                       check.depth, describe(check.status))};
    }

    const std::string difference =
        fmt::format("Depth {} has {}, not {}. ", check.depth,
                    counted(check.states, "state", "states"), with_commas(layers[check.depth]));
    bool all_tried = true;
    for (const Mistake& mistake : usual_mistakes(options)) {
        const LayerCheck::Outcome outcome = check_against(mistake.variant).outcome;
        if (outcome == LayerCheck::Outcome::match) {
            return {false, check.depth, mistake.cause,
                    difference + "These are the counts of a search that " + mistake.phrase + "."};
        }
        all_tried = all_tried && outcome != LayerCheck::Outcome::cut_short;
    }
    return {
        false, check.depth, "unknown",
        difference + (all_tried ? words_for_no_cause(check, options, layers[check.depth])
                                : "A limit was reached before all the usual mistakes were tried.")};
}

}  // namespace sokoscope
