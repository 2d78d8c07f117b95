#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/workspace.h"
#include "search/options.h"
#include "solver/solve.h"

namespace sokoscope {

// The tabs of Watch mode, and their names on the command line.
enum class View : std::uint8_t { map, board, tree, dead_squares, missed, heuristic };
inline constexpr std::array<std::string_view, 6> view_names{"map",          "board",  "tree",
                                                            "dead-squares", "missed", "heuristic"};

// The scene that a command line or a link asks for. What it leaves open is as the user last had it.
struct Launch {
    std::optional<std::string> link;  // Stands for the scene. If it is broken, a notice says so.
    std::optional<std::string> path;
    std::optional<Entry> board;  // In place of a path. Only Edit mode takes an invalid one.
    ReadOptions reading;
    std::optional<int> level;  // From 1.
    std::optional<Mode> mode;
    std::optional<int> lesson;  // From 1.
    std::optional<int> step;    // Of the lesson, from 1.
    SearchOptions search;
    std::vector<SearchOptions> race;     // Compare mode's entrants, if not the ladder of `search`.
    std::optional<Aim> strong_solver;    // Hand the level to it at once.
    std::optional<std::uint64_t> after;  // Pause the search after this many expansions.
    std::optional<Route> moves;          // Start from the position that these reach.

    bool is_bare = false;              // Nothing was asked for, so Watch opens on the map.
    std::optional<std::string> trace;  // The file of a trace to play in Watch mode.

    View view = View::board;
    std::optional<Overlays> overlays;
    std::optional<bool> light_theme;
    std::optional<double> ui_scale;
    bool presenter = false;
    bool embed = false;

    int width = 0;  // 0 for the usual size.
    int height = 0;
    std::optional<std::string> screenshot;
};

}  // namespace sokoscope
