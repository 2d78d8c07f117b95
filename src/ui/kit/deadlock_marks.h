#pragma once

#include "explain/diagnosis.h"
#include "render/board_scene.h"

namespace sokoscope::ui {

void mark_deadlock(BoardScene& scene, const Board& board, const Deadlock& deadlock);

// Marks the deadlock, and fades the boxes that have no part in it.
void mark_diagnosis(BoardScene& scene, const Board& board, const Diagnosis& diagnosis);

}  // namespace sokoscope::ui
