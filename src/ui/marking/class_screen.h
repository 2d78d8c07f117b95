#pragma once

#include <memory>

#include "ui/screen.h"

namespace sokoscope {
class ClassMarking;
class Workspace;
}  // namespace sokoscope

namespace sokoscope::ui {

std::unique_ptr<Screen> make_class_screen(ClassMarking& marking, Workspace& workspace);

// The button that leads back to the class.
std::unique_ptr<Tool> make_class_tool(ClassMarking& marking);

}  // namespace sokoscope::ui
