#include "options/window_options.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "formats/read.h"
#include "formats/reverse_moves.h"
#include "formats/write.h"
#include "model/compare/lineup.h"
#include "model/compare/race.h"
#include "options/shared_options.h"
#include "options/values.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

std::string choices_of(const auto& names) {
    return fmt::format("{}", fmt::join(names, "|"));
}

Overlays read_overlays(std::string_view text) {
    std::vector<std::string_view> names;
    Overlays overlays;
    for (const auto& [name, member] : overlay_names) {
        names.push_back(name);
        overlays.*member = false;
    }
    for (const std::string_view name : text == "none" ? decltype(names){} : parts_of(text, ',')) {
        overlays.*overlay_names[choice_among(name, choices_of(names))].second = true;
    }
    return overlays;
}

void read_view(Arguments& arguments, std::string_view text) {
    const std::size_t choice =
        choice_among(text, choices_of(view_names) + "|" + choices_of(solver_view_names));
    if (choice < view_names.size()) {
        arguments.launch.view = View(choice);
    } else {
        arguments.launch.solver_view = SolverView(choice - view_names.size());
    }
}

std::string write_view(const Scene& scene) {
    return std::string(scene.solver_view ? solver_view_names[static_cast<int>(*scene.solver_view)]
                                         : view_names[static_cast<int>(scene.view)]);
}

Lineup read_race(std::string_view text) {
    const auto entrants = parse_lineup(text);
    if (!entrants || entrants->size() < Race::fewest_lanes || entrants->size() > Race::most_lanes) {
        refuse_value(text, "two to six searches, as in bfs:moves:none/astar:pushes:all/auto");
    }
    return *entrants;
}

std::string write_overlays(const std::optional<Overlays>& overlays) {
    if (!overlays) {
        return "";
    }
    std::string list;
    for (const auto& [name, member] : overlay_names) {
        list += *overlays.*member ? "," + std::string(name) : "";
    }
    return list.empty() ? "none" : list.substr(1);
}

// What write_board() gives is read back square for square, with its bare edges and open sides.
std::optional<Grid> exact_board(std::string rows) {
    const std::vector<std::string_view> lines = split(rows, '\n');
    const std::size_t width = lines.front().size();
    const bool is_exact =
        has_only(rows, "#@+$*.-\n") && width > 0 &&
        std::max(width, lines.size()) <= max_grid_side &&
        std::ranges::all_of(lines, [&](std::string_view line) { return line.size() == width; });
    std::ranges::replace(rows, '-', ' ');
    return is_exact ? std::optional(Grid::from_symbols(rows)) : std::nullopt;
}

Entry read_board(const Arguments& arguments) {
    std::string rows = *arguments.typed_board;
    std::ranges::replace(rows, '|', '\n');
    if (const auto grid = exact_board(rows); grid && arguments.reading.legend.empty()) {
        return entry_of(*grid, printable(arguments.title.value_or("")));
    }
    try {
        Collection read = read_collection(
            rows, "", {.legend = arguments.reading.legend, .expects_weights = true});
        if (read.entries.size() > 1) {
            throw FormatError("these rows make more than one board");
        }
        Entry& board = read.entries.front();
        board.title = printable(arguments.title.value_or(board.title));
        return std::move(board);
    } catch (const FormatError& error) {
        throw UsageError("--board: " + error.cause());
    }
}

std::string write_board(const Scene& scene) {
    if (!scene.board || scene.board->grid == Grid()) {
        return "";
    }
    const Grid& grid = scene.board->grid;
    std::string rows = grid.weights().empty() ? grid.to_symbols() : to_xsb(grid);
    rows.pop_back();
    // The weights of the boxes, if it has any, keep their line and their spaces.
    const std::size_t first_row = grid.weights().empty() ? 0 : rows.find('\n');
    std::replace(rows.begin() + static_cast<std::ptrdiff_t>(first_row), rows.end(), ' ', '-');
    std::ranges::replace(rows, '\n', '|');
    return rows;
}

OptionGroup scene_options() {
    return {
        "Scene",
        {{"--board", "ROW|ROW", "A level in place of PATH: XSB rows, with - for floor",
          [](Arguments& arguments, std::string_view text) { arguments.typed_board = text; },
          write_board},
         {"--title", "TEXT", "The title of that board",
          [](Arguments& arguments, std::string_view text) { arguments.title = text; },
          [](const Scene& scene) { return scene.board ? printable(scene.board->title) : ""; }},
         level_option(),
         option("--mode", choices_of(mode_names), "Default: the one last used", &Scene::mode,
                one_of<Mode>(choices_of(mode_names)),
                [](std::optional<Mode> mode) {
                    return std::string(mode ? mode_names[static_cast<int>(*mode)] : "");
                }),
         option("--lesson", "N", "Open this lesson, counted from 1", &Scene::lesson,
                numbers(1, 1'000'000)),
         option("--lesson-json", "TEXT", "Open the lesson that is written in this text",
                &Scene::lesson_json),
         option("--step", "N", "Open the lesson at this step, counted from 1", &Scene::step,
                numbers(1, 1'000'000)),
         option("--after", "EXPANSIONS", "Pause the search after this many", &Scene::after,
                numbers<std::uint64_t>(0, UINT64_MAX)),
         moves_option("Start from the position that these reach"),
         {"--reverse-moves", "[JUMP]LURD", "Show the backward game that these make, in Play mode",
          [](Arguments& arguments, std::string_view text) {
              try {
                  arguments.launch.reverse_moves = read_reverse_moves(text);
              } catch (const FormatError&) {
                  refuse_value(text, "a jump and then steps and pulls, as in [rrd]UllU");
              }
          },
          [](const Scene& scene) {
              return scene.reverse_moves ? write_reverse_moves(*scene.reverse_moves) : "";
          }},
         {"--view", "NAME",
          "What Watch mode shows (default: board):\n" + choices_of(view_names) +
              ";\nfor auto: " + choices_of(solver_view_names),
          read_view, write_view},
         option("--overlays", "none|NAME,NAME", "On the board: dead, boxes, frontier, path",
                &Scene::overlays, read_overlays, write_overlays),
         option("--race", "SEARCH/SEARCH", "What Compare mode races, each as in bfs:moves:none",
                &Scene::race, read_race, name_of_lineup)}};
}

OptionGroup look_options() {
    return {"Look",
            {theme_option(),
             option("--scale", "FACTOR", "Of text and controls, from 0.75 to 2", &Scene::ui_scale,
                    numbers<double>(Settings::min_ui_scale, Settings::max_ui_scale)),
             flag("--presenter", "The view for a projector", &Scene::presenter),
             flag("--embed", "No top bar, as for a frame in a slide", &Scene::embed)}};
}

}  // namespace

std::vector<OptionGroup> window_options() {
    return {scene_options(), search_options(), moment_options(), look_options()};
}

Scene launch_of(const Arguments& arguments) {
    Scene launch = arguments.launch;
    if (arguments.automatic) {
        launch.strong_solver = arguments.solve_options().aim;
    }
    if (launch.solver_view && !launch.strong_solver) {
        throw UsageError("--view " + write_view(launch) + " needs --algorithm auto");
    }
    if ((launch.state || launch.successor) && !launch.after) {
        throw UsageError("--state and --successor need --after");
    }
    if (launch.reverse_moves) {
        if (launch.mode.value_or(Mode::play) != Mode::play) {
            throw UsageError("--reverse-moves needs --mode play");
        }
        launch.mode = Mode::play;
    }
    if (launch.trace && (launch.strong_solver || arguments.moves ||
                         launch.mode.value_or(Mode::watch) != Mode::watch)) {
        throw UsageError("--trace plays in Watch mode from the level's start, as " +
                         algorithm_names("|"));
    }
    if (launch.lesson && launch.lesson_json) {
        throw UsageError("give either --lesson or --lesson-json");
    }
    if (!arguments.paths.empty()) {
        launch.path = arguments.paths.front();
    }
    if (arguments.typed_board) {
        if (launch.path) {
            throw UsageError("give either PATH or --board");
        }
        launch.board = read_board(arguments);
    } else if (arguments.title) {
        throw UsageError("--title needs --board");
    }
    if (arguments.levels) {
        launch.level = static_cast<int>(arguments.levels->first);
    }
    launch.search = arguments.search;
    for (SearchOptions& entrant : launch.race.searches) {
        entrant.order = arguments.search.order;
    }
    launch.moves = arguments.moves;
    launch.reading = arguments.reading;
    launch.light_theme = arguments.light_theme;
    return launch;
}

std::vector<WrittenOption> options_for(const Scene& scene) {
    std::vector<WrittenOption> written;
    for (const OptionGroup& group : window_options()) {
        for (const Option& option : group.options) {
            if (option.write && option.write(scene) != option.write({})) {
                written.push_back(
                    {option.names.substr(2),
                     option.value.empty() ? std::nullopt : std::optional(option.write(scene))});
            }
        }
    }
    return written;
}

}  // namespace sokoscope
