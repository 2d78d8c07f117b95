#pragma once

#include <string>

#include "model/notices.h"
#include "model/watch/playback.h"
#include "render/board_scene.h"

namespace sokoscope::ui {

// A solution that is being played, whichever search found it.

BoardScene playback_scene(const Board& board, const Playback& playback);
// "The solution · move 12 of 250".
std::string playback_title(const Playback& playback);
// With `has_keys`, the space bar and the arrows work them.
void draw_playback_controls(Playback& playback, Notices& notices, Rect bar, bool has_keys = true);

}  // namespace sokoscope::ui
