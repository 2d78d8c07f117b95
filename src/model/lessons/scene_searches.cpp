#include "model/lessons/scene_searches.h"

#include <fmt/format.h>

#include <memory>
#include <stdexcept>

#include "core/words.h"
#include "graph/state_graph.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

std::optional<std::uint64_t> parse_lesson_after(std::string_view text) {
    return text == "end" ? Search::unbounded : whole_number_in(text);
}

}  // namespace

void change_setting(LessonScene& scene, std::string_view key, std::string_view value) {
    const auto set = [&](auto& setting, const auto& parsed, std::string_view expected) {
        if (!parsed) {
            throw std::invalid_argument(fmt::format("{} is {}, not \"{}\"", key, expected, value));
        }
        setting = *parsed;
    };
    if (key == "after") {
        set(scene.after, parse_lesson_after(value), "a number of expansions or end");
    } else if (key == "algorithm") {
        set(scene.search.algorithm, parse_algorithm(value), algorithm_names(", "));
    } else if (key == "metric") {
        set(scene.search.metric, parse_metric(value), "moves, pushes or cost");
    } else if (key == "heuristic") {
        set(scene.search.heuristic, parse_heuristic(value), heuristic_names(", "));
    } else if (key == "h_weight") {
        set(scene.search.h_weight, parse_h_weight(value), "a number from 0 to 100");
    } else if (key == "prune") {
        set(scene.search.rules, parse_rules(value), "none, all or rules such as corners,squares");
    } else if (key == "order") {
        set(scene.search.order, parse_order(value), "the letters udlr in any order");
    } else if (key == "keep_duplicates") {
        set(scene.search.keep_duplicates,
            value == "true" || value == "false" ? std::optional(value == "true") : std::nullopt,
            "true or false");
    } else {
        throw std::invalid_argument(fmt::format("\"{}\" is not a setting of the search", key));
    }
}

const Search& SceneSearches::search(const LessonScene& scene, std::uint64_t after) {
    Search& search = kept_search(scene.level, scene.search);
    search.seek(after);
    if (search.counters().expanded < after) {
        run(search, Search::at_expansion(after));
    }
    return search;
}

const Search& SceneSearches::decide(const LessonScene& scene, Metric metric) {
    LessonScene thorough = scene;
    thorough.search = {.metric = metric, .rules = RuleSet::all()};
    return finished(thorough);
}

const Search& SceneSearches::first_prune(const LessonScene& scene, Rule rule) {
    Search& search = kept_search(scene.level, {.rules = RuleSet::all()});
    search.seek(0);
    run(search, next_prune(search, rule));
    return search;
}

Search& SceneSearches::kept_search(const Level& level, const SearchOptions& options) {
    for (Search& kept : searches_) {
        if (kept.options() == options && kept.level() == level) {
            return kept;
        }
    }
    constexpr std::size_t most_kept = 4;
    if (searches_.size() == most_kept) {
        searches_.pop_front();
    }
    return searches_.emplace_back(
        level, options,
        Limits{.expansions = most_lesson_expansions, .memory_bytes = default_memory_limit() / 8});
}

void SceneSearches::run(Search& search, const Breakpoint& breakpoint) const {
    if (!search.run_while(breakpoint, [&] { return !stop_.stop_requested(); })) {
        throw std::invalid_argument("the search was cancelled");
    }
    if (search.status() != Status::running && !is_verdict(search.status())) {
        throw std::invalid_argument(
            fmt::format("this needs too long a search for a lesson: it had no verdict after {}",
                        counted(search.counters().expanded, "expansion", "expansions")));
    }
}

}  // namespace sokoscope
