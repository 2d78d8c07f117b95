#pragma once

#include <optional>

#include "model/compare/race.h"
#include "model/edit/editor.h"
#include "model/import/importer.h"
#include "model/lessons/lessons.h"
#include "model/library/library.h"
#include "model/play/play.h"
#include "model/storage/autosave.h"
#include "model/watch/watch.h"
#include "model/workspace.h"

namespace sokoscope {

// All that the user is doing. Each screen is given only the parts that it shows.
struct Model {
    Workspace workspace;
    Library library{workspace};
    Watch watch{workspace.level()};
    Race race;
    Lessons lessons;
    Play play{workspace};
    Editor editor{workspace};
    Importer importer{workspace, library, editor};
    std::optional<Autosave> autosave;  // None for a screenshot.
};

}  // namespace sokoscope
