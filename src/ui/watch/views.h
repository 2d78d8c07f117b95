#pragma once

#include <span>
#include <string>

#include "model/notices.h"
#include "model/settings.h"
#include "model/watch/playback.h"
#include "model/watch/watch.h"
#include "model/workspace.h"
#include "render/board_scene.h"
#include "render/geometry.h"
#include "ui/kit/bottom_bar.h"

namespace sokoscope::ui {

// The views of a watched search, a source file each. Watch mode and the lessons both show them.

// A segment for each algorithm, in two rows of the panel. With nothing chosen, none is lit.
bool choose_algorithm(std::optional<Algorithm>& algorithm, float gap);
void choose_algorithm(Algorithm& algorithm, float gap);

// A move or a push; and cost, where there are weights to count.
void choose_metric(Rect area, const Level& level, Metric& metric);
// A row of the panel for the heuristic and A*'s weight, if the algorithm has one.
void choose_heuristic(SearchOptions& options, float height, float gap);

// "Expanding state 4,026 · depth 23", or whatever else the board shows.
void draw_board_title(const Watch& watch, Rect area);

// The state in the spotlight, a chosen successor with its reason, or the solution. Returns where
// the board fell.
Placement draw_search_board(const Watch& watch, const Overlays& overlays, Rect area,
                            bool with_reason = true);
// Cuts it from the bottom of the area.
void draw_reason(const Watch& watch, const Successor& successor, Rect& area);

// The same board alone, for a corner.
void draw_live_board(const Watch& watch, const Overlays& overlays, Rect area);

// One expansion as a row of small boards, each with its verdict. A click chooses one.
// In an upright area they stand in a column.
void draw_expansion_row(Watch& watch, const Overlays& overlays, Rect area);

// The frontier as boards, the next to be expanded first. A click inspects one.
void draw_queue(Watch& watch, const Overlays& overlays, Rect area);

// Frontier, visited and pruned. Returns the place of a fourth card. They stand two by two, or in a
// row if the area is low.
Rect draw_first_counters(Rect area, const Counters& counters);
// The same with the dead cells.
void draw_counter_cards(const Watch& watch, const Overlays& overlays, Rect area);

// Cuts a heading from the top of a chart. The note at its right says what a colour means.
void draw_chart_heading(Rect& area, std::string_view title, std::string_view note = {},
                        Colour colour = {});
void draw_growth_chart(const Record& search, Rect area);
// For iterative deepening, it shows the rounds instead.
void draw_layer_chart(const Record& search, Rect area);

// h against the true distance, or along each edge. Call Watch::update_plot() while it is shown.
enum class PlotPage : std::uint8_t { admissible, consistent };
void draw_heuristic_plot(const Watch& watch, Rect area, PlotPage page = PlotPage::admissible);

// The h that the plot is about.
struct PlottedH {
    const HeuristicProfile& profile;
    double weight = 1;
    std::string name;
};
void draw_consistency(const Board& board, const PlottedH& h, Rect area);

void draw_pseudocode(const Watch& watch, Rect area);

// A position as the search sees it: with dead cells, and by pushes with the player's region.
BoardScene state_scene(const Watch& watch, const Overlays& overlays, const Position& position);

// The same with the step that was tried, and the evidence if it was pruned.
BoardScene successor_scene(const Watch& watch, const Overlays& overlays,
                           const Successor& successor);

// Adds what only the large board has room for: pushes refused, and heat.
void add_tallies(BoardScene& scene, const Watch& watch, const Overlays& overlays);

// The player's way from the start to a state; empty if it is too long to draw.
std::vector<Point> trail_to(const Record& search, StateId state);

Colour colour_of(Fate fate);

// As many of the states as fit, as small boards from left to right, then how many more there are
// of the total. Returns the one that was clicked.
std::optional<StateId> draw_state_strip(const Watch& watch, const Overlays& overlays,
                                        std::span<const StateId> states, std::uint64_t total,
                                        Rect area);

// The frontier in rows of larger boards, each with its number. A click inspects one.
void draw_queue_page(Watch& watch, const Overlays& overlays, Rect area);

// A solution that is being played, whichever search found it.

BoardScene playback_scene(const Board& board, const Playback& playback);
// "The solution · move 12 of 250".
std::string playback_title(const Playback& playback);
// With `has_keys`, the space bar and the arrows work them.
void draw_playback_controls(Playback& playback, Notices& notices, Rect bar, bool has_keys = true);

// If the search starts in the middle of a game, this says so and offers the level's start. It cuts
// its room from the top of the area.
void draw_opening_strip(const Route& opening, Workspace& workspace, Rect& area);

// Back, Run and Step, for a search, a race or the solver. `step` is what one step is. Without
// `has_keys`, the space bar and the arrows are left to others.
void draw_run_buttons(auto& run, BottomBar& bar, const std::string& step, bool can_go_back,
                      bool has_keys = true) {
    const auto key = [&](SDL_Keycode code) { return has_keys ? Key(code) : Key(); };
    if (bar.button("Back", {key(SDLK_LEFT), "Undo " + step, can_go_back})) {
        run.step_back();
    }
    if (button(bar.next_place(px(84)), run.running() ? "Pause" : "Run",
               {key(SDLK_SPACE), "Run or pause", !run.ended(), Look::primary})) {
        run.set_running(!run.running());
    }
    if (bar.button("Step", {key(SDLK_RIGHT), "Make " + step, !run.ended()})) {
        run.step();
    }
}

// A slider from 0 to `last`, beside "Paused · 12 expanded". Returns where the user has moved it.
std::optional<std::uint64_t> draw_timeline(BottomBar& bar, std::uint64_t place, std::uint64_t last,
                                           std::string_view doing, std::uint64_t expanded,
                                           std::uint64_t most_expanded);

void draw_pace_slider(Pace& pace, Rect area);

// An arrow on the cell that the player steps to.
void mark_step(BoardScene& scene, const Board& board, Cell player, Direction step);
// The way to the state that proves a fault, and the piece that the fault is about.
void mark_fault(BoardScene& scene, const Level& level, const ProvedFault& fault);

}  // namespace sokoscope::ui
