#pragma once

// What the window needs from its surroundings, and SDL does not give. All need SDL's video system.

namespace sokoscope::ui {

// From now on, each key event has in `keysym.unused` the ASCII character that the key types with
// its modifiers on the user's layout, or 0. SDL tells that only while text input is on.
void report_typed_characters();

// How many times the usual size the user wants things, where SDL counts the screen in pixels.
float desktop_scale();

}  // namespace sokoscope::ui
