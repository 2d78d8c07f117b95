#pragma once

#include <optional>
#include <string>

#include "model/model.h"
#include "model/storage/saved_state.h"
#include "options/scene.h"

// A scene says what is on screen. The link, the command, the page's address, the saved session and
// the exports are all made from the one that scene_of() gives.
namespace sokoscope {

Scene scene_of(const Model& model);

// Where the moves of such a scene lead.
Position position_in(const Scene& scene, const Level& level);

// What a link would leave out of the present scene, as in "a trace". Nothing if it holds it all.
std::optional<std::string> what_no_link_holds(const Model& model);

// The scene for this user alone, who has the library and the games that go with it. The choices
// that hold for one run, such as a link's theme, are left out.
Scene own_scene_of(const Model& model);
SavedPlace place_of(const Model& model, const Scene& own_scene);

// Shows all of a scene but its path, which is for Intake. Whatever the scene leaves open stays as
// it is. Throws std::runtime_error; the level, the moves and the lesson are checked before that.
void show_scene(Model& model, const Scene& scene);

// Comes back to the place's level, draft and mode.
void return_to_level(Model& model, const SavedPlace& place);

// Comes back to all of it. `link` is the place's scene, perhaps with the choices for one run.
void return_to(Model& model, const SavedPlace& place, const std::string& link);

}  // namespace sokoscope
