#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/compare/lineup.h"
#include "model/watch/watch_mode.h"
#include "model/workspace.h"
#include "search/options.h"
#include "solver/solve.h"

namespace sokoscope {

// How the page was opened.
struct PageStart {
    std::string link;   // Its address, if that has a fragment. If it is broken, a notice says so.
    std::string place;  // See session/address.h.
    bool is_in_frame = false;
};

// What is on screen, or what a command line or a link asks to have there. What a scene leaves open
// is as the user last had it.
struct Scene {
    std::optional<PageStart> page;
    std::optional<std::string> path;
    std::optional<Entry> board;  // In place of a path. Only Edit mode takes an invalid one.
    ReadOptions reading;
    std::optional<int> level;  // From 1.
    std::optional<Mode> mode;
    std::optional<int> lesson;               // From 1.
    std::optional<std::string> lesson_json;  // The text of a lesson file, in place of that.
    std::optional<int> step;                 // Of the lesson, from 1.
    SearchOptions search;
    Lineup race;                       // Compare mode's entrants, if not the ladder of `search`.
    std::optional<Aim> strong_solver;  // It is the search, with this aim.
    std::optional<SolverView> solver_view;
    std::optional<std::uint64_t> after;        // Pause the search after this many expansions.
    std::optional<Route> moves;                // Start from the position that these reach.
    std::optional<std::string> reverse_moves;  // Show the backward game after this LURD.
    bool runs_on = false;                  // It does not pause after all, but goes on from there.
    std::optional<std::uint32_t> state;    // The state to inspect.
    std::optional<std::size_t> successor;  // The successor to explain, from 0.
    MapLook map;

    bool is_bare = false;              // Nothing was asked for, so the last scene comes back.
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

    Moment moment() const { return {after, runs_on, state, successor, strong_solver, solver_view}; }
    void set_moment(const Moment& moment) {
        after = moment.after;
        runs_on = moment.runs_on;
        state = moment.state;
        successor = moment.successor;
        strong_solver = moment.strong_solver;
        solver_view = moment.solver_view;
    }
};

}  // namespace sokoscope
