#include "model/storage/snapshot.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "formats/read.h"
#include "model/model.h"

namespace sokoscope {
namespace {

// The next start may be in another folder.
std::string lasting_name(const std::string& file) {
    std::error_code error;
    return std::filesystem::exists(file, error) ? std::filesystem::absolute(file, error).string()
                                                : file;
}

std::optional<Collection> collection_stored_as(const std::string& file) {
    try {
        if (file.starts_with(built_in_prefix)) {
            return built_in_collection(file.substr(built_in_prefix.size()));
        }
        return std::filesystem::is_regular_file(file) ? std::optional(read_file(file))
                                                      : std::nullopt;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

// In its collection if it is still there, wherever it has moved to; else on its own.
void reopen_place(Workspace& workspace, const SavedPlace& place) {
    Collection collection = collection_stored_as(place.file).value_or(Collection());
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
    SavedState state{.settings = workspace.settings, .records = model.play.records()};
    state.place = SavedPlace{workspace.mode, lasting_name(workspace.collection()->file),
                             workspace.index(), workspace.title(), workspace.entry().grid};
    if (editor.is_own_work()) {
        state.draft = {editor.draft.grid(), editor.title};
    }
    state.draft.earlier = editor.earlier_drafts();
    return state;
}

void restore(Model& model, SavedState state) {
    model.workspace.settings = state.settings;
    if (state.place) {
        reopen_place(model.workspace, *state.place);
    }
    model.play.restore(std::move(state.records));
    model.editor.restore(std::move(state.draft.earlier), state.draft.board,
                         std::move(state.draft.title));
}

}  // namespace sokoscope
