#pragma once

#include <string>

#include "model/play/play.h"
#include "render/board_scene.h"

// What Play mode shows of the backward game.
namespace sokoscope::ui {

// In the backward game, the rings move from the goals to the squares where the boxes start.
void mark_backward_targets(BoardScene& scene, const Level& level);

// Outlines show where the boxes stand in the game that is not on the board, until it is finished.
bool outlines_other_game(const Play& play);
void mark_other_game(BoardScene& scene, const Play& play);

std::string backward_caption(const Play& play);

// Rows of the current panel.
void draw_backward_rows(Play& play, Workspace& workspace);
void draw_meeting_rows(Play& play, Workspace& workspace);

}  // namespace sokoscope::ui
