#pragma once

#include <optional>
#include <string>

#include "model/play/play.h"
#include "render/board_scene.h"

namespace sokoscope::ui {

// The board of Play mode with all its marks, and the words over it.
BoardScene scene_of_play(const Play& play, std::optional<Cell> hovered);
std::string play_caption(const Play& play);

}  // namespace sokoscope::ui
