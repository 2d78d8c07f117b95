#pragma once

#include <optional>

#include "model/compare/race.h"
#include "ui/kit/draw.h"
#include "ui/kit/text.h"
#include "ui/map/small_maps.h"

namespace sokoscope::ui {

// The parts of Compare mode, a source file each.

// At the top: the ready-made races, and choices for all entrants at once.
void draw_lineup_bar(Race& race, Rect area);
void draw_lineup_sheet(Race& race, Rect area);  // With the pace too.

// A card for each lane, with its picture and a menu of its settings. Returns the lane that the user
// wants to see in Watch mode.
std::optional<std::size_t> draw_lane_cards(Race& race, SmallMaps& maps, bool& shows_boards,
                                           bool shows_dead_cells, Rect area);
Colour lane_colour(std::size_t lane);
Marker lane_marker(std::size_t lane);
void draw_lane_name(const Race& race, std::size_t lane, Rect area, Font font);  // After its marker.

enum class RacePlot : std::uint8_t { layers, visited, frontier };
void draw_race_chart(const Race& race, RacePlot& plot, Rect area);

void draw_race_table(const Race& race, Rect area);

// At the bottom: run, step, the pace and the timeline.
void draw_race_transport(Race& race, Rect area);

}  // namespace sokoscope::ui
