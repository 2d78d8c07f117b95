#pragma once

#include <nlohmann/json_fwd.hpp>

#include "model/storage/saved_state.h"

// Version 1.0 had no library. These functions read its files, and add to the state's library what
// has not been taken over before. They throw if the content makes no sense.
namespace sokoscope {

void migrate_drafts(const nlohmann::json& content, SavedState& state);
void migrate_paste(const nlohmann::json& content, SavedState& state);

// These two add items that are only a path. Each gets its copy when the file has been read.
void migrate_recent_files(const nlohmann::json& content, SavedState& state);
void migrate_lesson_files(const nlohmann::json& content, SavedState& state);

}  // namespace sokoscope
