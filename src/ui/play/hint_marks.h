#pragma once

#include <optional>
#include <string>

#include "model/play/play.h"
#include "render/board_scene.h"

namespace sokoscope::ui {

// The dose that is shown and the order of the goals, or else the plan that is followed.
void mark_hints(BoardScene& scene, const Play& play);
void mark_plan(BoardScene& scene, const Play& play);

// For above the board. Empty if no hint is shown or awaited.
std::string hint_caption(const Play& play);

// The square that the hint is about, which must be in sight.
std::optional<Cell> hinted_cell(const Play& play);

}  // namespace sokoscope::ui
