#include <algorithm>

#include "cli/shared_options.h"
#include "cli/values.h"
#include "model/compare/lineup.h"
#include "model/compare/race.h"

namespace sokoscope::cli {
namespace {

template <typename Names>
std::string choices_of(const Names& names) {
    std::string choices;
    for (const std::string_view name : names) {
        choices.append(choices.empty() ? "" : "|").append(name);
    }
    return choices;
}

void read_overlays(Arguments& arguments, std::string_view text) {
    std::vector<std::string_view> names;
    Overlays overlays;
    for (const auto& [name, member] : overlay_names) {
        names.push_back(name);
        overlays.*member = false;
    }
    for (const std::string_view name : text == "none" ? decltype(names){} : parts_of(text, ',')) {
        overlays.*overlay_names[choice_among(name, choices_of(names))].second = true;
    }
    arguments.launch.overlays = overlays;
}

void read_race(Arguments& arguments, std::string_view text) {
    const auto entrants = parse_lineup(text);
    if (!entrants || entrants->size() < Race::fewest_lanes || entrants->size() > Race::most_lanes) {
        refuse_value(text, "two to six searches, as in bfs:moves:none/astar:pushes:all");
    }
    arguments.launch.race = *entrants;
}

void read_window_size(Arguments& arguments, std::string_view text) {
    const Size size = size_between(text, 16, 8192);
    arguments.launch.width = size.width;
    arguments.launch.height = size.height;
}

OptionGroup scene_options() {
    return {"Scene",
            {level_option(),
             {"--mode", choices_of(mode_names), "Default: the one last used",
              [](Arguments& arguments, std::string_view text) {
                  arguments.launch.mode = Mode(choice_among(text, choices_of(mode_names)));
              }},
             {"--lesson", "N", "Open this lesson, counted from 1",
              [](Arguments& arguments, std::string_view text) {
                  arguments.launch.lesson = small_number(text, 1, 1'000'000);
              }},
             {"--step", "N", "Open the lesson at this step, counted from 1",
              [](Arguments& arguments, std::string_view text) {
                  arguments.launch.step = small_number(text, 1, 1'000'000);
              }},
             {"--after", "EXPANSIONS", "Pause the search after this many",
              [](Arguments& arguments, std::string_view text) {
                  arguments.launch.after = whole_number(text, 0, UINT64_MAX);
              }},
             moves_option("Start from the position that these reach"),
             {"--view", choices_of(ui::view_names), "What Watch mode shows (default: board)",
              [](Arguments& arguments, std::string_view text) {
                  arguments.launch.view = ui::View(choice_among(text, choices_of(ui::view_names)));
              }},
             {"--overlays", "none|NAME,NAME", "On the board: dead, boxes, frontier, path",
              read_overlays},
             {"--race", "SEARCH/SEARCH", "What Compare mode races, each as in bfs:moves:none",
              read_race}}};
}

OptionGroup window_options() {
    return {"Window",
            {{"--size", "WxH", "In pixels (default: 1440x900)", read_window_size},
             theme_option(),
             {"--scale", "FACTOR", "Of text and controls, from 0.75 to 2",
              [](Arguments& arguments, std::string_view text) {
                  arguments.launch.ui_scale =
                      decimal_number(text, Settings::min_ui_scale, Settings::max_ui_scale);
              }},
             {"--presenter", "", "The view for a projector",
              [](Arguments& arguments, std::string_view) { arguments.launch.presenter = true; }},
             {"--screenshot", "OUT.png", "Save the window and exit; needs no display",
              [](Arguments& arguments, std::string_view text) {
                  arguments.launch.screenshot = text;
              }}}};
}

void open_window(const Arguments& arguments, Console& /*console*/) {
    ui::Launch launch = arguments.launch;
    if (arguments.automatic) {
        launch.strong_solver = arguments.solve_options().aim;
    }
    if (launch.strong_solver && launch.after) {
        throw UsageError("--after counts the steps of bfs, dfs, greedy or astar, not of auto");
    }
    if (!arguments.paths.empty()) {
        launch.path = arguments.paths.front();
    }
    if (arguments.levels) {
        launch.level = static_cast<int>(arguments.levels->first);
    }
    launch.search = arguments.search;
    for (SearchOptions& entrant : launch.race) {
        entrant.order = arguments.search.order;
    }
    launch.moves = arguments.moves;
    launch.reading = arguments.reading;
    launch.light_theme = arguments.light_theme;
    ui::run_window(launch);
}

}  // namespace

Command window_command() {
    return {.summary = "Watch a Sokoban search as it happens. With no subcommand, a window opens",
            .example = "levels.xsb --level 3 --prune corners --after 500",
            .paths = Paths::one_or_none,
            .groups = {scene_options(), search_options(), window_options()},
            .run = open_window};
}

}  // namespace sokoscope::cli
