#pragma once

#include <nlohmann/json_fwd.hpp>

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

void read_lessons(const nlohmann::json& content, SavedState& state);
void merge_lessons(nlohmann::json& content, const SavedState& before, const SavedState& now);

void read_draft(const nlohmann::json& content, SavedState& state);
void merge_draft(nlohmann::json& content, const SavedState& before, const SavedState& now);

}  // namespace sokoscope
