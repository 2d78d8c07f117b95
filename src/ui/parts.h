#pragma once

#include <map>
#include <memory>
#include <vector>

#include "ui/launch.h"
#include "ui/screen.h"

namespace sokoscope {
struct Model;
}

namespace sokoscope::ui {

struct Parts {
    std::map<Mode, std::unique_ptr<Screen>> screens;
    std::vector<std::unique_ptr<Tool>> tools;  // Their buttons stand from right to left.
};

// The one place where the window's parts are joined to the model.
Parts make_parts(Model& model, const Launch& launch);

// Makes anew the screens that begin with a launch's search.
void set_search_screens(Parts& parts, Model& model, const Launch& launch);

}  // namespace sokoscope::ui
