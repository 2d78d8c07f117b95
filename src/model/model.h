#pragma once

#include "model/library/library.h"
#include "model/watch/watch.h"
#include "model/workspace.h"

namespace sokoscope {

// All that the user is doing. Each screen is given only the parts that it shows.
struct Model {
    Workspace workspace;
    Library library{workspace};
    Watch watch{workspace.level()};
};

}  // namespace sokoscope
