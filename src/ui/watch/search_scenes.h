#pragma once

#include "model/settings.h"
#include "model/watch/watch.h"
#include "render/board_scene.h"

namespace sokoscope::ui {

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

}  // namespace sokoscope::ui
