#pragma once

#include "model/play/glide.h"
#include "render/board_scene.h"

namespace sokoscope::ui {

inline BoardScene scene_of_glide(const Board& board, const Glide& glide) {
    BoardScene scene = glide.stride() ? scene_during(board, glide.position(), *glide.stride(),
                                                     static_cast<float>(glide.progress()))
                                      : scene_of(board, glide.position());
    scene.gaze = glide.gaze();
    return scene;
}

}  // namespace sokoscope::ui
