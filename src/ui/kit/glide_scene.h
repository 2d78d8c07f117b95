#pragma once

#include "model/play/glide.h"
#include "render/board_scene.h"

namespace sokoscope::ui {

BoardScene scene_of_glide(const Board& board, const Glide& glide);

}  // namespace sokoscope::ui
