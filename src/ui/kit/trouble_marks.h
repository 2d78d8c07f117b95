#pragma once

#include "render/board_scene.h"
#include "solver/explain/diagnosis.h"

namespace sokoscope::ui {

void mark_trouble(BoardScene& scene, const Board& board, const Trouble& trouble);

// Marks the trouble, and fades the boxes that have no part in it.
void mark_diagnosis(BoardScene& scene, const Board& board, const Diagnosis& diagnosis);

}  // namespace sokoscope::ui
