#pragma once

#include <span>

#include "model/settings.h"
#include "model/watch/watch.h"
#include "render/geometry.h"

namespace sokoscope::ui {

// As many of the states as fit, as small boards from left to right, then how many more there are
// of the total. Returns the one that was clicked.
std::optional<StateId> draw_state_strip(const Watch& watch, const Overlays& overlays,
                                        std::span<const StateId> states, std::uint64_t total,
                                        Rect area);

// The frontier in rows of larger boards, each with its number. A click inspects one.
void draw_queue_page(Watch& watch, const Overlays& overlays, Rect area);

}  // namespace sokoscope::ui
