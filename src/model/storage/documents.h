#pragma once

#include <nlohmann/json_fwd.hpp>

#include "host/user_folders.h"
#include "model/storage/saved_state.h"

namespace sokoscope {

// The content of each stored file; docs/storage.md describes them.
//
// A reader fills in its part of the state, and throws if the content makes no sense. A merger
// writes into the content only what differs between `before` and `now`, so that whatever another
// window has written meanwhile stays.

void read_settings(const nlohmann::json& content, SavedState& state);
void merge_settings(nlohmann::json& content, const SavedState& before, const SavedState& now);

void read_session(const nlohmann::json& content, SavedState& state);
void merge_session(nlohmann::json& content, const SavedState& before, const SavedState& now);

void read_pasted(const nlohmann::json& content, SavedState& state);
void merge_pasted(nlohmann::json& content, const SavedState& before, const SavedState& now);

void read_games(const nlohmann::json& content, SavedState& state);
void merge_games(nlohmann::json& content, const SavedState& before, const SavedState& now);

void read_solutions(const nlohmann::json& content, SavedState& state);
void merge_solutions(nlohmann::json& content, const SavedState& before, const SavedState& now);

void read_helped(const nlohmann::json& content, SavedState& state);
void merge_helped(nlohmann::json& content, const SavedState& before, const SavedState& now);

void read_bookmarks(const nlohmann::json& content, SavedState& state);
void merge_bookmarks(nlohmann::json& content, const SavedState& before, const SavedState& now);

void read_lessons(const nlohmann::json& content, SavedState& state);
void merge_lessons(nlohmann::json& content, const SavedState& before, const SavedState& now);

void read_draft(const nlohmann::json& content, SavedState& state);
void merge_draft(nlohmann::json& content, const SavedState& before, const SavedState& now);

void read_legends(const nlohmann::json& content, SavedState& state);
void merge_legends(nlohmann::json& content, const SavedState& before, const SavedState& now);

// Calls visit(name, folder, reader, merger, part) for each file; part(state) is what it holds.
template <typename Visit>
void for_each_document(Visit visit) {
    visit("solutions", &UserFolders::data, read_solutions, merge_solutions,
          [](auto& state) -> auto& { return state.records.best; });
    visit("helped", &UserFolders::data, read_helped, merge_helped,
          [](auto& state) -> auto& { return state.records.helped; });
    visit("bookmarks", &UserFolders::data, read_bookmarks, merge_bookmarks,
          [](auto& state) -> auto& { return state.records.bookmarks; });
    visit("draft", &UserFolders::data, read_draft, merge_draft,
          [](auto& state) -> auto& { return state.draft; });
    visit("games", &UserFolders::state, read_games, merge_games,
          [](auto& state) -> auto& { return state.records.games; });
    visit("session", &UserFolders::state, read_session, merge_session,
          [](auto& state) -> auto& { return state.place; });
    visit("pasted", &UserFolders::state, read_pasted, merge_pasted,
          [](auto& state) -> auto& { return state.pasted_text; });
    visit("lessons", &UserFolders::state, read_lessons, merge_lessons,
          [](auto& state) -> auto& { return state.lessons; });
    visit("legends", &UserFolders::state, read_legends, merge_legends,
          [](auto& state) -> auto& { return state.known; });
    visit("settings", &UserFolders::config, read_settings, merge_settings,
          [](auto& state) -> auto& { return state.settings; });
}

}  // namespace sokoscope
