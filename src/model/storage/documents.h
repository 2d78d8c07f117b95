#pragma once

#include <nlohmann/json_fwd.hpp>

#include "host/user_folders.h"
#include "model/storage/saved_state.h"

// Each part of the saved state is one JSON file. docs/storage.md describes them.
namespace sokoscope {

// Calls visit(name, folder, part) for each file. part(state) is what the file holds.
template <typename Visit>
void for_each_document(Visit visit) {
    visit("solutions", &UserFolders::data, [](auto& state) -> auto& { return state.records.best; });
    visit("helped", &UserFolders::data, [](auto& state) -> auto& { return state.records.helped; });
    visit("bookmarks", &UserFolders::data,
          [](auto& state) -> auto& { return state.records.bookmarks; });
    visit("library", &UserFolders::data, [](auto& state) -> auto& { return state.library; });
    visit("games", &UserFolders::state, [](auto& state) -> auto& { return state.records.games; });
    visit("backward", &UserFolders::state,
          [](auto& state) -> auto& { return state.records.backward_games; });
    visit("session", &UserFolders::state, [](auto& state) -> auto& { return state.place; });
    visit("lessons", &UserFolders::state, [](auto& state) -> auto& { return state.lessons; });
    visit("legends", &UserFolders::state, [](auto& state) -> auto& { return state.known; });
    visit("settings", &UserFolders::config, [](auto& state) -> auto& { return state.settings; });
}

// Calls visit(name, setting) for each setting. setting(settings) is its value.
template <typename Visit>
void for_each_setting(Visit visit) {
    visit("light_theme", [](auto& all) -> auto& { return all.light_theme; });
    visit("ui_scale", [](auto& all) -> auto& { return all.ui_scale; });
    visit("reduced_motion", [](auto& all) -> auto& { return all.reduced_motion; });
    visit("own_theme", [](auto& all) -> auto& { return all.own_theme; });
    visit("own_motion", [](auto& all) -> auto& { return all.own_motion; });
    visit("light", [](auto& all) -> auto& { return all.light; });
    visit("dead_squares_in_play", [](auto& all) -> auto& { return all.dead_squares_in_play; });
    visit("shows_more", [](auto& all) -> auto& { return all.shows_more; });
    visit("rulers", [](auto& all) -> auto& { return all.rulers; });
    visit("show_dead_cells", [](auto& all) -> auto& { return all.overlays.dead_cells; });
    visit("show_box_heat", [](auto& all) -> auto& { return all.overlays.box_heat; });
    visit("show_frontier_heat", [](auto& all) -> auto& { return all.overlays.frontier_heat; });
    visit("show_path", [](auto& all) -> auto& { return all.overlays.path; });
}

// A reader fills in an empty part, and throws if the content makes no sense. A writer leaves alone
// the members of the content that it does not know.

void read_document(const nlohmann::json& content, Settings& settings);
void write_document(nlohmann::json& content, const Settings& settings);

void read_document(const nlohmann::json& content, std::optional<SavedPlace>& place);
void write_document(nlohmann::json& content, const std::optional<SavedPlace>& place);

void read_document(const nlohmann::json& content, GamesByBoard& games);
void write_document(nlohmann::json& content, const GamesByBoard& games);

void read_document(const nlohmann::json& content, BestsByBoard& bests);
void write_document(nlohmann::json& content, const BestsByBoard& bests);

void read_document(const nlohmann::json& content, BookmarksByBoard& bookmarks);
void write_document(nlohmann::json& content, const BookmarksByBoard& bookmarks);

void read_document(const nlohmann::json& content, LessonProgress& progress);
void write_document(nlohmann::json& content, const LessonProgress& progress);

void read_document(const nlohmann::json& content, SavedLegends& known);
void write_document(nlohmann::json& content, const SavedLegends& known);

// The file has only the names of the copies. Their texts are stored apart.
void read_document(const nlohmann::json& content, SavedLibrary& library);
void write_document(nlohmann::json& content, const SavedLibrary& library);

}  // namespace sokoscope
