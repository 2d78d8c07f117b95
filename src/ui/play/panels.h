#pragma once

#include "model/play/play.h"
#include "render/geometry.h"
#include "ui/map/trail_panel.h"

namespace sokoscope::ui {

// Moves and pushes, the best so far, and the keys.
void draw_score_panel(Rect area, Play& play, Workspace& workspace, TrailPanel& trail);

// The live light, the way back from a lost game, and the hints.
void draw_help_panel(Rect area, Play& play, Workspace& workspace);

// Undo and redo, the timeline, and moves to and from the clipboard.
void draw_history_bar(Rect area, Play& play, Workspace& workspace);

void draw_clipboard_buttons(Rect row, Play& play, Workspace& workspace);

// The solution in large steps, for keying into another game.
void draw_follow_panel(Rect area, Play& play);

}  // namespace sokoscope::ui
