#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "capture/skin.h"
#include "model/lessons/progress.h"
#include "model/play/records.h"
#include "model/workspace.h"

namespace sokoscope {

// The level is kept whole beside its file's name, since the file may change or go, or there may
// be none.
struct SavedPlace {
    Mode mode = Mode::watch;
    std::string file;
    std::size_t index = 0;
    std::string title;
    Grid board;

    bool operator==(const SavedPlace&) const = default;
};

struct SavedDraft {
    Grid board;  // Empty if there is no draft.
    std::string title;
    std::vector<Grid> earlier;  // Drafts that another took the place of, oldest first.

    bool operator==(const SavedDraft&) const = default;
};

// What the user confirmed in the import dialog, the latest first.
struct SavedLegends {
    std::vector<std::string> legends;
    std::vector<capture::Skin> skins;

    bool operator==(const SavedLegends&) const = default;
};

// All that outlasts a run of the program.
struct SavedState {
    Settings settings;
    std::optional<SavedPlace> place;
    PlayRecords records;
    SavedDraft draft;
    LessonProgress lessons;
    std::string pasted_text;
    SavedLegends known;

    bool operator==(const SavedState&) const = default;
};

}  // namespace sokoscope
