#pragma once

#include "model/watch/forecast.h"
#include "model/watch/watch.h"
#include "model/workspace.h"
#include "render/geometry.h"

namespace sokoscope::ui {

// The panels that only Watch mode has, a source file each.

// On the left: the algorithm, the rules, the overlays and the pace.
// True if the user asks to open a trace.
bool draw_setup_panel(Watch& watch, Workspace& workspace, bool has_summary, Rect area);

// The list of searches, as rows of the panel. No algorithm stands for the strong solver.
void choose_search(std::optional<Algorithm>& algorithm, float gap, bool with_solver = true);

// Their keys, which work while the presenter view hides the panel.
void read_setup_keys(Watch& watch, Overlays& overlays);
void read_pace_keys(Pace& pace);

// On the right: the counters, and below them one of four pages.
enum class Page : std::uint8_t { charts, code, queue, state };
void draw_figures_panel(Watch& watch, Workspace& workspace, Page& page, Rect area);

// That panel's page about one state.
void draw_inspector(Watch& watch, Workspace& workspace);

// At the bottom: run, step and the timeline. True if the user has reset the search.
bool draw_transport(Watch& watch, Rect area);

// Below the board once the search has ended: the verdict, and the controls of the solution.
float outcome_panel_height(const Watch& watch, float width);
void draw_outcome_panel(Watch& watch, Workspace& workspace, Rect area);

// Why a BFS is drowning: its layers so far, the forecast, and buttons for what to try instead.
// The forecaster must have a forecast for the watched search.
float forecast_panel_height(const Watch& watch, const Forecaster& forecaster, float width);
void draw_forecast_panel(Watch& watch, const Forecaster& forecaster, Rect area);

}  // namespace sokoscope::ui
