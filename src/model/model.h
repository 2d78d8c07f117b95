#pragma once

#include "model/compare/compare_mode.h"
#include "model/edit/editor.h"
#include "model/import/importer.h"
#include "model/lessons/lessons.h"
#include "model/library/library.h"
#include "model/marking/class_marking.h"
#include "model/play/play.h"
#include "model/watch/watch.h"
#include "model/watch/watch_mode.h"
#include "model/workspace.h"

namespace sokoscope {

// All that the user is doing. Each screen is given only the parts that it shows.
struct Model {
    Workspace workspace;
    Library library{workspace};
    Watch watch{workspace.level()};
    WatchMode watch_mode{watch, workspace};
    ClassMarking marking{workspace, watch, watch_mode};
    Race race;
    CompareMode compare_mode{race, workspace};
    Lessons lessons;
    Play play{workspace};
    Editor editor{workspace, library};
    Importer importer{workspace, library, editor};

    // Lets each part react to what the others have changed, so that they all describe the same
    // scene. It runs no search.
    void catch_up();
};

}  // namespace sokoscope
