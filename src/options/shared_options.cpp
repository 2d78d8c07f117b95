#include "options/shared_options.h"

#include <fmt/format.h>

#include "formats/legend.h"
#include "formats/moves.h"
#include "options/values.h"

namespace sokoscope {
namespace {

constexpr std::size_t last_level = 1'000'000'000;
std::string algorithm_choices() {
    return "auto|" + algorithm_names("|");
}

constexpr std::string_view metric_choices = "moves|pushes|cost|any";

void read_level_range(Arguments& arguments, std::string_view text) {
    const std::vector<std::string_view> ends = parts_of(text, '-');
    if (ends.size() > 2 || ends.front().empty() || ends.back().empty()) {
        refuse_value(text, "a level such as 7, or a range such as 1-20");
    }
    const std::size_t first = whole_number(ends.front(), 1, last_level);
    const std::size_t last = whole_number(ends.back(), first, last_level);
    arguments.levels = {first, last};
}

void read_algorithm(Arguments& arguments, std::string_view text) {
    arguments.automatic = text == "auto";
    if (!arguments.automatic) {
        arguments.search.algorithm = or_refuse(parse_algorithm(text), text, algorithm_choices());
    }
}

void read_metric(Arguments& arguments, std::string_view text) {
    if (text == "any") {
        arguments.aim = Aim::any;
        return;
    }
    arguments.search.metric = or_refuse(parse_metric(text), text, metric_choices);
    arguments.aim = aim_for(arguments.search.metric);
}

std::string write_algorithm(const Scene& scene) {
    return scene.strong_solver ? "auto" : std::string(name_of(scene.search.algorithm));
}

// The strong solver and the watched searches have different defaults.
std::string write_metric(const Scene& scene) {
    if (!scene.strong_solver) {
        return scene.search.metric == Metric::moves ? ""
                                                    : std::string(name_of(scene.search.metric));
    }
    for (const Metric metric : {Metric::moves, Metric::pushes, Metric::cost}) {
        if (aim_for(metric) == scene.strong_solver) {
            return std::string(name_of(metric));
        }
    }
    return scene.strong_solver == Aim::any ? "any" : "";
}

}  // namespace

Option level_option() {
    return {"--level", "N", "The level, counted from 1 (default: 1)",
            [](Arguments& arguments, std::string_view text) {
                const std::size_t level = whole_number(text, 1, last_level);
                arguments.levels = {level, level};
            },
            [](const Scene& scene) { return TextOf()(scene.level); }};
}

Option level_range_option() {
    return {"--level", "N|A-B", "The levels, counted from 1 (default: all)", read_level_range};
}

Option theme_option() {
    return {"--theme", "dark|light", "The colours",
            [](Arguments& arguments, std::string_view text) {
                arguments.light_theme = choice_among(text, "dark|light") == 1;
            },
            [](const Scene& scene) {
                return std::string(!scene.light_theme ? "" : *scene.light_theme ? "light" : "dark");
            }};
}

Option moves_option(std::string help) {
    return {"--moves", "LURD", std::move(help),
            [](Arguments& arguments, std::string_view text) { arguments.typed_moves = text; },
            [](const Scene& scene) {
                std::string letters;
                for (const Direction step : scene.moves.value_or(Route{})) {
                    letters += letter_of(step);
                }
                return letters;
            }};
}

Option out_file_option(std::string value, std::string help) {
    return output_file(option("-o", std::move(value), std::move(help), &Arguments::out_file));
}

Option output_option(const std::string& choices) {
    return {"--output", choices, "The form of the results (default: text)",
            [choices](Arguments& arguments, std::string_view text) {
                choice_among(text, choices);
                arguments.output = Output(choice_among(text, "text|json|csv|length|lurd"));
            }};
}

OptionGroup reading_options(bool with_moves) {
    OptionGroup group{
        "Reading",
        {{"--legend", "auto|ROLE=X,ROLE=X",
          "For other symbols, or a screenshot. Roles: wall, floor,\nbox, goal, player, "
          "box-on-goal, player-on-goal",
          [](Arguments& arguments, std::string_view text) {
              if (text != ReadOptions::automatic) {
                  parse_legend(text);
              }
              arguments.reading.legend = text;
          }},
         option("--encoding", "NAME", "Such as shift-jis, if a title comes out wrong",
                &ReadOptions::encoding)}};
    if (with_moves) {
        group.options.push_back({"--keys", "wsad", "Other letters for up, down, left and right",
                                 [](Arguments& arguments, std::string_view text) {
                                     if (!are_move_keys(text)) {
                                         refuse_value(text, "four different letters or digits");
                                     }
                                     arguments.reading.keys = text;
                                 }});
    }
    return group;
}

OptionGroup search_options(const Arguments& defaults) {
    const auto with_default = [](std::string_view help, std::string_view value) {
        return fmt::format("{} (default: {})", help, value);
    };
    return {
        "Search",
        {{"--algorithm", algorithm_choices(),
          with_default("auto is the strong solver",
                       defaults.automatic ? "auto" : name_of(defaults.search.algorithm)),
          read_algorithm, write_algorithm},
         {"--metric", std::string(metric_choices),
          with_default("What to have least of", defaults.automatic ? "moves, if easy" : "moves"),
          read_metric, write_metric},
         option(
             "--heuristic", heuristic_names("|"),
             with_default("The h of greedy, astar and idastar", name_of(defaults.search.heuristic)),
             &SearchOptions::heuristic, parsed_by(parse_heuristic, heuristic_names("|"))),
         option("--h-weight", "W", "astar goes by g + W * h; unless W is 1, it claims\nno optimum",
                &SearchOptions::h_weight,
                parsed_by(parse_h_weight, "a number from 0 to 100, with two decimals at most")),
         option("--prune", "none|all|RULE,RULE",
                with_default("Deadlock rules: corners, squares, freeze,\nmatching, corral",
                             name_of(defaults.search.rules)),
                &SearchOptions::rules,
                parsed_by(parse_rules,
                          "none, all, or some of corners,squares,freeze,matching,corral")),
         option("--order", "udlr", "The order of successors", &SearchOptions::order,
                parsed_by(parse_order, "u, d, l and r, each once")),
         flag("--keep-duplicates", "Search with no visited set", &SearchOptions::keep_duplicates)}};
}

OptionGroup limit_options() {
    return {
        "Limits",
        {option("--time-limit", "SECONDS", "For each search (default: 60)", &Limits::seconds,
                numbers<double>(0, 1e9)),
         option("--max-expansions", "N", "For each search (default: no limit)", &Limits::expansions,
                numbers<std::uint64_t>(0, UINT64_MAX)),
         option("--memory-limit", "MIB", "Default: half the machine's memory, 4096 at most",
                &Limits::memory_bytes,
                [](std::string_view text) { return whole_number(text, 1, SIZE_MAX >> 21) << 20; }),
         option("--threads", "N", "For the strong solver (default: all cores)", &Arguments::threads,
                numbers(1, 1024))}};
}

Option input_file(Option option) {
    option.file = FileUse::input;
    return option;
}

Option output_file(Option option) {
    option.file = FileUse::output;
    return option;
}

Option required(Option option) {
    option.required = true;
    return option;
}

}  // namespace sokoscope
