#pragma once

#include <memory>

#include "model/workspace.h"
#include "ui/screen.h"

namespace sokoscope {
class Race;
class Watch;
}  // namespace sokoscope

namespace sokoscope::ui {

// `watch` is where an entrant is sent for a closer look.
std::unique_ptr<Screen> make_compare_screen(Race& race, Watch& watch, Workspace& workspace,
                                            const Launch& launch);

}  // namespace sokoscope::ui
