#include "session/address.h"

#include <nlohmann/json.hpp>
#include <utility>

#include "model/storage/documents.h"
#include "model/storage/stored_levels.h"
#include "options/link.h"
#include "session/scenes.h"

namespace sokoscope {
namespace {

// The choices of a link stay in the address until the user changes them.
Scene with_choices_for_this_run(Scene scene, const Workspace& workspace) {
    const Settings own = workspace.lasting_settings();
    const Settings shown = workspace.settings.as_chosen();
    if (shown.own_theme != own.own_theme || shown.light_theme != own.light_theme) {
        scene.light_theme = shown.light_theme;
    }
    if (shown.ui_scale != own.ui_scale) {
        scene.ui_scale = shown.ui_scale;
    }
    if (scene.mode == Mode::watch &&
        (shown.overlays != own.overlays || own.overlays != Overlays())) {
        scene.overlays = shown.overlays;
    }
    scene.presenter = workspace.presenting;
    scene.embed = workspace.embedded;
    return scene;
}

}  // namespace

std::optional<SavedPlace> place_in_address(const std::string& text) {
    std::optional<SavedPlace> place;
    try {
        read_document(nlohmann::json::parse(text), place);
    } catch (const std::exception&) {
        return std::nullopt;
    }
    return place;
}

std::optional<Address> AddressFollower::next_address(const Model& model) {
    const Workspace& workspace = model.workspace;
    const Scene scene = own_scene_of(model);
    std::optional<SavedPlace> place = place_of(model, scene);
    std::string fragment = fragment_for(with_choices_for_this_run(scene, workspace));
    Subject subject =
        workspace.mode == Mode::lessons ? Subject{Mode::lessons, 0, place->lesson.lesson}
        : workspace.mode == Mode::edit  ? Subject{Mode::edit, model.editor.sheet(), ""}
                                        : Subject{workspace.mode, 0, place->board.to_symbols()};
    if (subject == subject_ && place == place_ && fragment == fragment_) {
        return std::nullopt;
    }
    nlohmann::json stored;
    write_document(stored, place);
    const bool is_new_entry = subject_ && subject != subject_;
    subject_ = std::move(subject);
    place_ = std::move(place);
    fragment_ = std::move(fragment);
    return Address{fragment_, text_of_json(stored), is_new_entry};
}

}  // namespace sokoscope
