#pragma once

#include "model/settings.h"
#include "model/watch/watch.h"
#include "render/board_scene.h"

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

// The place of one of four counters. They stand two by two, or in a row if the area is low.
Rect counter_card(Rect area, int index);
// Frontier, visited, pruned and dead cells.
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

}  // namespace sokoscope::ui
