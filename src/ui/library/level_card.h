#pragma once

#include <string>
#include <string_view>

#include "model/library/library.h"
#include "render/geometry.h"

// What the library draws of one level.
namespace sokoscope::ui {

// A title may be megabytes long, and only its start can be seen.
std::string shown_start_of(std::string_view text);

// The board, or why there is none. `item` is null unless the entry stands for one of the user's
// own.
void draw_thumbnail(const Entry& entry, const LibraryItem* item, Rect area);

// A tick on a disc for the player's own win, and in a ring for one with help.
void draw_solved_mark(Rect area, Solved how);

// "9 × 8 · 7 boxes · solved".
std::string facts_about(const Entry& entry, Solved how);

}  // namespace sokoscope::ui
