#include "session/snapshot.h"

#include <algorithm>
#include <utility>

#include "session/scenes.h"

namespace sokoscope {
namespace {

// Equal libraries can still differ in which of their copies have been loaded.
std::ptrdiff_t loaded_copies_in(const SavedLibrary& library) {
    return std::ranges::count_if(library.items,
                                 [](const auto& item) { return item.second.copy.text != nullptr; });
}

}  // namespace

SavedState snapshot_of(const Model& model) {
    return snapshot_of(model, own_scene_of(model));
}

SavedState snapshot_of(const Model& model, const Scene& own_scene) {
    return {.settings = model.workspace.lasting_settings(),
            .place = place_of(model, own_scene),
            .records = model.play.records(),
            .library = model.library.mine.saved(),
            .lessons = model.lessons.progress(),
            .known = {model.workspace.reading.known_legends, model.importer.skins}};
}

void restore(Model& model, SavedState state, const SavedState& present) {
    if (state.settings != present.settings) {
        model.workspace.settings = state.settings;
    }
    model.workspace.reading.known_legends = std::move(state.known.legends);
    model.importer.skins = std::move(state.known.skins);
    if (state.library != present.library ||
        loaded_copies_in(state.library) != loaded_copies_in(present.library)) {
        model.library.mine.restore(std::move(state.library));
        model.lessons.follow(model.library.mine);
    }
    if (state.records != present.records) {
        model.play.restore(std::move(state.records));
    }
    model.lessons.restore(state.lessons);
}

}  // namespace sokoscope
