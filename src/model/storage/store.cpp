#include "model/storage/store.h"

#include <utility>

#include "model/storage/documents.h"
#include "model/storage/stored_file.h"

namespace sokoscope {
namespace {

// Calls visit(file, reader, merger, part) for each file; part(state) is what that file holds.
template <typename Visit>
void for_each_stored_file(const UserFolders& folders, Visit visit) {
    visit(StoredFile(folders.data, "solutions"), read_solutions, merge_solutions,
          [](auto& state) -> auto& { return state.records.best; });
    visit(StoredFile(folders.data, "draft"), read_draft, merge_draft,
          [](auto& state) -> auto& { return state.draft; });
    visit(StoredFile(folders.state, "games"), read_games, merge_games,
          [](auto& state) -> auto& { return state.records.games; });
    visit(StoredFile(folders.state, "session"), read_session, merge_session,
          [](auto& state) -> auto& { return state.place; });
    visit(StoredFile(folders.state, "pasted"), read_pasted, merge_pasted,
          [](auto& state) -> auto& { return state.pasted_text; });
    visit(StoredFile(folders.state, "lessons"), read_lessons, merge_lessons,
          [](auto& state) -> auto& { return state.lessons; });
    visit(StoredFile(folders.config, "settings"), read_settings, merge_settings,
          [](auto& state) -> auto& { return state.settings; });
}

}  // namespace

SavedState Store::load(std::vector<std::string>& troubles) {
    stored = {};
    for_each_stored_file(folders, [&](const StoredFile& file, auto read, auto, auto) {
        file.read(
            [&](const nlohmann::json& content) {
                // On a copy, so that nothing of a damaged file gets in.
                SavedState state = stored;
                read(content, state);
                stored = std::move(state);
            },
            troubles);
    });
    return stored;
}

bool Store::save(const SavedState& now, std::vector<std::string>& troubles) {
    bool complete = true;
    for_each_stored_file(folders, [&](const StoredFile& file, auto read, auto merge, auto part) {
        const auto check_and_merge = [&](nlohmann::json& content) {
            SavedState found;
            read(content, found);
            // Where the file has gone or was set aside, all that this window knows goes back in.
            const SavedState nothing;
            merge(content, part(found) == part(nothing) ? nothing : stored, now);
        };
        if (part(now) == part(stored)) {
            return;
        }
        if (file.update(check_and_merge, troubles)) {
            part(stored) = part(now);
        } else {
            complete = false;
        }
    });
    return complete;
}

}  // namespace sokoscope
