#pragma once

#include "model/model.h"

// Each of these puts the present scene on the clipboard, and says so in a notice.
namespace sokoscope::ui {

void copy_link(Model& model);
void copy_position(Model& model);
void copy_command(Model& model);

}  // namespace sokoscope::ui
