#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "capture/skin.h"
#include "model/lessons/progress.h"
#include "model/library/my_library.h"
#include "model/play/records.h"
#include "model/workspace.h"

namespace sokoscope {

// Where the user is. This is a scene, with the things that a link cannot hold.
struct SavedPlace {
    std::string scene;  // As the part of a link after the '#'.
    Mode mode = Mode::watch;
    // The current level. It is kept whole, because its shelf may have changed or gone.
    std::string shelf;  // See Shelf::key.
    std::size_t index = 0;
    std::string title;
    Grid board;
    std::string draft;    // The id of the level in the editor, if that is one of the user's own.
    LessonPlace lesson;   // In Lessons mode.
    bool helped = false;  // Whether the scene's moves had help.

    bool operator==(const SavedPlace&) const = default;
};

// What the user confirmed in the import dialog, the latest first.
struct SavedLegends {
    std::vector<std::string> legends;
    std::vector<capture::Skin> skins;

    bool operator==(const SavedLegends&) const = default;
};

// Everything that is kept from one run of the program to the next.
struct SavedState {
    Settings settings;
    std::optional<SavedPlace> place;
    PlayRecords records;
    SavedLibrary library;
    LessonProgress lessons;
    SavedLegends known;

    bool operator==(const SavedState&) const = default;
};

}  // namespace sokoscope
