#pragma once

#include <SDL_video.h>

#include <optional>
#include <string>

#include "ui/kit/keys.h"

// What the window needs from its surroundings, and SDL does not give. All need SDL's video system.

namespace sokoscope::ui {

// From now on, each key event has in `keysym.unused` the ASCII character that the key types with
// its modifiers on the user's layout, or 0. SDL tells that only while text input is on.
void report_typed_characters();

// From now on, files and text that are dropped on the window come as SDL's events.
void accept_drops(SDL_Window* window);

// Whether the key never reaches us, as a browser's own do not.
bool host_keeps(Key key);

// What the key for shortcuts is called: "Ctrl", or "Cmd" on Apple's keyboards.
std::string ctrl_key_name();

bool fills_screen(SDL_Window* window);
void fill_screen(SDL_Window* window, bool on);

// How many times the usual size the user wants things, where SDL counts the screen in pixels.
float desktop_scale();

// Nothing where the system does not say.
std::optional<bool> system_prefers_light();
std::optional<bool> system_prefers_reduced_motion();

// Whether the user is expected to point with a finger.
bool has_coarse_pointer();

// Of the page that the program runs in, without its fragment. Nothing on a desktop.
std::optional<std::string> page_address();
// See session/address.h. A desktop has no address.
void set_page_address(const std::string& fragment, const std::string& place, bool is_new_entry);

// A page holds the libraries themselves and has no file beside it, so it holds their notices too.
bool carries_notices();
void show_notices();

}  // namespace sokoscope::ui
