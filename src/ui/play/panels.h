#pragma once

#include <string_view>

#include "model/play/play.h"
#include "render/geometry.h"
#include "ui/kit/keys.h"
#include "ui/kit/verdict_card.h"
#include "ui/map/trail_panel.h"

namespace sokoscope::ui {

// The one panel of a large window: the counts, the help, the best so far, and the switches.
void draw_side_panel(Rect area, Play& play, Workspace& workspace, TrailPanel& trail);

// The keys for the light, the dead squares and backward play. They work with any sheet in front.
void read_switch_keys(Play& play, Settings& settings);

// A phone has the same on two sheets. The first returns the height that its light needs.
float draw_help_sheet(Rect area, Play& play, Workspace& workspace);
void draw_score_sheet(Rect area, Play& play, Workspace& workspace, TrailPanel& trail);

// Rows of the current panel. First come the live light and the main action that goes with it: the
// next hint, or the way back from a lost game. Then come the other kinds of help.
void draw_light_rows(Play& play, Workspace& workspace);
void draw_more_help_rows(Play& play);
// The hint that takes the light's place, and the one button that climbs the ladder of doses.
void draw_hint_card(Play& play);
void draw_ladder(Play& play);
void draw_trick_buttons(Play& play);
bool shows_loss(const Play& play);
// Shows a button's key at its right end.
void draw_key_on_button(Rect row, Key key);
void draw_play_verdict(Lamp lamp, std::string_view verdict, std::string_view detail);
// The warning, and the way back. It needs a shown_plain_deadlock().
void draw_plain_deadlock_rows(Play& play);

// Undo and redo, the timeline, and moves to and from the clipboard.
void draw_history_bar(Rect area, Play& play, Workspace& workspace);

// The speed of a replay, and the buttons that go by one push.
void draw_replay_buttons(Rect row, Play& play);
void draw_clipboard_buttons(Rect row, Play& play, Workspace& workspace);

// The solution in large steps, for keying into another game.
void draw_follow_panel(Rect area, Play& play);

// The panel beside a game that has only the culprits.
void draw_trial_panel(Rect area, Play& play);

// A row in the lists of those two panels. Returns true if it was clicked.
bool list_row(Rect row, std::string_view name, bool is_current);
void draw_step_arrow(Rect area, Direction direction, Colour colour);

}  // namespace sokoscope::ui
