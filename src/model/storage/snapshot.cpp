#include "model/storage/snapshot.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "host/paths.h"
#include "host/user_folders.h"
#include "model/built_in.h"
#include "model/library/gather.h"
#include "model/model.h"

namespace sokoscope {
namespace {

// The next start may be in another folder.
std::string lasting_name(const std::string& file) {
    std::error_code error;
    const bool relative = std::filesystem::path(file).is_relative();
    return relative && std::filesystem::exists(file, error) ? absolute_path(file).string() : file;
}

// Empty if it has gone. A published set is named by a pattern of file names.
Collection collection_stored_as(const std::string& file, const std::vector<std::string>& legends) {
    const std::filesystem::path path = file;
    try {
        std::vector<Collection> candidates;
        if (std::ranges::count(built_in_names(), file) > 0) {
            candidates = {built_in_collection(file)};
        } else if (path.parent_path() == cavepacker_folder() && !std::filesystem::exists(path)) {
            candidates = published_sets(cavepacker_folder());
        } else if (std::filesystem::is_regular_file(path) || std::filesystem::is_directory(path)) {
            candidates = collections_at(path, {}, {.known_legends = legends});
        }
        const auto found = std::ranges::find(candidates, file, &Collection::file);
        return found == candidates.end() ? Collection() : std::move(*found);
    } catch (const std::runtime_error&) {
        return {};
    }
}

// In its collection if it is still there, wherever it has moved to; else on its own.
void reopen_place(Workspace& workspace, const SavedPlace& place, Collection pasted) {
    Collection collection = place.file == pasted.file
                                ? std::move(pasted)
                                : collection_stored_as(place.file, workspace.reading.known_legends);
    const std::vector<Entry>& entries = collection.entries;
    std::size_t index = place.index;
    if (index >= entries.size() || entries[index].grid != place.board) {
        index = std::ranges::find(entries, place.board, &Entry::grid) - entries.begin();
    }
    if (index == entries.size()) {
        collection = {.file = "last level", .entries = {entry_of(place.board, place.title)}};
        index = 0;
    }
    // The user has seen the level's warnings before.
    const Notices notices = workspace.notices;
    workspace.open(std::make_shared<const Collection>(std::move(collection)), index);
    workspace.notices = notices;
    workspace.mode = place.mode;
}

}  // namespace

SavedState snapshot_of(const Model& model) {
    const Workspace& workspace = model.workspace;
    const Editor& editor = model.editor;
    SavedState state{.settings = workspace.lasting_settings(),
                     .records = model.play.records(),
                     .lessons = model.lessons.progress(),
                     .pasted_text = model.library.pasted_text(),
                     .known = {workspace.reading.known_legends, model.importer.skins}};
    state.place = SavedPlace{workspace.mode, lasting_name(workspace.collection()->file),
                             workspace.index(), workspace.title(), workspace.entry().grid};
    if (editor.is_own_work()) {
        state.draft = {editor.draft.grid(), editor.title};
    }
    state.draft.earlier = editor.earlier_drafts();
    return state;
}

void restore(Model& model, SavedState state, const SavedState& present) {
    model.workspace.settings = state.settings;
    model.workspace.reading.known_legends = std::move(state.known.legends);
    model.importer.skins = std::move(state.known.skins);
    Collection pasted = model.library.restore_pasted(std::move(state.pasted_text));
    if (state.place && state.place != present.place) {
        reopen_place(model.workspace, *state.place, std::move(pasted));
    }
    model.play.restore(std::move(state.records));
    if (state.lessons != present.lessons) {
        model.lessons.restore(state.lessons);
    }
    if (state.draft != present.draft) {
        model.editor.restore(std::move(state.draft.earlier), state.draft.board,
                             std::move(state.draft.title));
    }
}

}  // namespace sokoscope
