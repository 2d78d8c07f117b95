#pragma once

#include <map>
#include <memory>
#include <vector>

#include "ui/launch.h"
#include "ui/screen.h"

namespace sokoscope {
class Session;
}

namespace sokoscope::ui {

struct Parts {
    std::map<Mode, std::unique_ptr<Screen>> screens;
    std::unique_ptr<Screen> marked_class;      // It may stand in for the mode's screen.
    std::vector<std::unique_ptr<Tool>> tools;  // Their buttons stand from right to left.
};

// The one place where the window's parts are joined to the model.
Parts make_parts(Session& session, const Scene& launch);

// Makes the screens of Watch and Compare anew, for another scene.
void set_search_screens(Parts& parts, Session& session, bool is_still);

}  // namespace sokoscope::ui
