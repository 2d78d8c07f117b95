#include "model/lessons/facts.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <sstream>
#include <stdexcept>

#include "core/walk.h"
#include "core/words.h"
#include "deadlock/corners.h"
#include "deadlock/squares.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

std::optional<std::uint64_t> fact_of_level(const std::string& name, const Level& level) {
    const std::map<std::string_view, std::uint64_t> facts{
        {"floor", level.board.floor_cells().size()},
        {"boxes", level.start.boxes.size()},
        {"corners", dead_corners(level.board).size()},
        {"squares", dead_squares(level.board).size()},
        {"region", player_region(level.board, level.start).size()},
    };
    const auto found = facts.find(name);
    return found == facts.end() ? std::nullopt : std::optional(found->second);
}

std::uint64_t fact_of_solution(const std::string& name, const Record& finished) {
    const std::optional<Replay> solution = finished.solution();
    if (!solution) {
        throw std::invalid_argument(fmt::format("there is no solution to count the {} of", name));
    }
    return length_of(*solution, *parse_metric(name));
}

std::uint64_t fact_of_search(const std::string& name, const Record& search) {
    const Counters counters = search.counters();
    std::map<std::string, std::uint64_t> facts{
        {"expanded", counters.expanded},     {"generated", counters.generated},
        {"visited", counters.visited},       {"frontier", counters.frontier},
        {"duplicates", counters.duplicates}, {"pruned", counters.total_pruned()},
        {"depth", counters.depth},           {"held", counters.held},
        {"cut_off", counters.cut_off},       {"rounds", search.rounds().size()},
    };
    for (const Rule rule : all_rules) {
        facts[fmt::format("pruned.{}", name_of(rule))] = counters.pruned_by(rule);
    }
    if (name.starts_with("layer.")) {
        for (int depth = 0; depth < search.layer_count(); ++depth) {
            if (name == fmt::format("layer.{}", depth)) {
                return search.layer(depth).states;
            }
        }
        throw std::invalid_argument(
            fmt::format("no {}: the layers so far are 0 to {}", name, search.layer_count() - 1));
    }
    if (name == "estimate") {
        const Level& level = search.level();
        if (const int h =
                make_heuristic(search.options().heuristic, level)->value_of(search.position(0));
            h != infinite_h) {
            return h;
        }
        throw std::invalid_argument("the start has no matching, and so no estimate");
    }
    if (!facts.contains(name)) {
        throw std::invalid_argument(
            fmt::format("\"{}\" is not a fact. To show a brace, write it twice", name));
    }
    return facts[name];
}

std::uint64_t value_of_plain_fact(std::string_view fact, LessonScene scene,
                                  SceneSearches& searches) {
    std::istringstream words{std::string(fact)};
    std::string name;
    words >> name;
    if (const std::optional<std::uint64_t> number = whole_number_in(trimmed(fact))) {
        if (*number > largest_lesson_number) {
            throw std::invalid_argument("a number may have 12 digits at most");
        }
        return *number;
    }
    // Beside a search that has ended, another is taken at its own end too.
    if (scene.after > 0 && searches.search(scene).status() != Status::running) {
        scene.after = Search::unbounded;
    }
    for (std::string setting; words >> setting;) {
        const std::size_t equals = setting.find('=');
        if (equals == std::string::npos) {
            throw std::invalid_argument(
                fmt::format("expected a setting such as after=end, not \"{}\"", setting));
        }
        change_setting(scene, setting.substr(0, equals), setting.substr(equals + 1));
    }
    if (const std::optional<std::uint64_t> value = fact_of_level(name, scene.level)) {
        return *value;
    }
    if (name == "fault") {
        if (!scene.review || !scene.review->grade.fault) {
            throw std::invalid_argument("the step has no trace with a fault");
        }
        return scene.review->grade.fault->line;
    }
    if (parse_metric(name)) {
        return fact_of_solution(name, searches.finished(scene));
    }
    return fact_of_search(name, searches.search(scene));
}

double exact_value_of_fact(std::string_view fact, const LessonScene& scene,
                           SceneSearches& searches) {
    const auto value_of = [&](std::string_view part) {
        return static_cast<double>(value_of_plain_fact(part, scene, searches));
    };
    const std::size_t sign = std::min({fact.find('/'), fact.find(" + "), fact.find(" - ")});
    if (sign == fact.npos) {
        return value_of(fact);
    }
    const bool divides = fact[sign] == '/';
    const double left = value_of(fact.substr(0, sign));
    const double right = value_of(fact.substr(sign + (divides ? 1 : 2)));
    if (divides && right == 0) {
        throw std::invalid_argument(fmt::format("\"{}\" divides by zero", fact));
    }
    const double value = divides                 ? left / right
                         : fact[sign + 1] == '+' ? left + right
                                                 : left - right;
    if (value < 0 || value > static_cast<double>(largest_lesson_number)) {
        throw std::invalid_argument(fmt::format("\"{}\" is not between 0 and {}", fact,
                                                with_commas(largest_lesson_number)));
    }
    return value;
}

// A small ratio keeps one decimal, because 1.4 times should not be shown as 1.
std::string words_for_fact(double value) {
    const long long tenths = std::llround(value * 10);
    return tenths < 100 && tenths % 10 != 0 ? fmt::format("{:.1f}", value)
                                            : with_commas(std::llround(value));
}

template <typename WordsFor>
std::string replace_facts(std::string_view text, WordsFor words_for) {
    std::string filled;
    for (std::size_t at = text.find_first_of("{}"); at != text.npos;
         at = text.find_first_of("{}")) {
        filled += text.substr(0, at);
        text.remove_prefix(at);
        const bool is_doubled = text.size() > 1 && text[1] == text[0];
        if (is_doubled || text[0] == '}') {
            filled += text[0];
            text.remove_prefix(is_doubled ? 2 : 1);
            continue;
        }
        const std::size_t close = text.find('}');
        if (close == text.npos) {
            throw std::invalid_argument(
                "a { has no } to close it. To show a brace, write it twice");
        }
        filled += words_for(text.substr(1, close - 1));
        text.remove_prefix(close + 1);
    }
    return filled += text;
}

}  // namespace

std::uint64_t value_of_fact(std::string_view fact, const LessonScene& scene,
                            SceneSearches& searches) {
    return std::llround(exact_value_of_fact(fact, scene, searches));
}

std::string with_facts(std::string_view text, const LessonScene& scene, SceneSearches& searches) {
    return replace_facts(text, [&](std::string_view fact) {
        return words_for_fact(exact_value_of_fact(fact, scene, searches));
    });
}

std::vector<std::uint64_t> facts_in(std::string_view text, const LessonScene& scene,
                                    SceneSearches& searches) {
    std::vector<std::uint64_t> values;
    replace_facts(text, [&](std::string_view fact) {
        values.push_back(value_of_fact(fact, scene, searches));
        return "";
    });
    return values;
}

}  // namespace sokoscope
