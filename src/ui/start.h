#pragma once

#include "ui/launch.h"

namespace sokoscope {
struct Model;
}

namespace sokoscope::ui {

// Brings a new model to the scene that the launch asks for. Throws std::runtime_error.
void prepare_model(Model& model, const Launch& launch);

}  // namespace sokoscope::ui
