#pragma once

#include <optional>
#include <string_view>

#include "ui/launch.h"

namespace sokoscope {
struct Model;
}

namespace sokoscope::ui {

// Brings a new model to the scene that the launch asks for. Throws std::runtime_error.
void prepare_model(Model& model, const Launch& launch);

// The same for a model in use. Nothing if the link is broken; a notice then says why.
std::optional<Launch> follow_link(Model& model, std::string_view link);

}  // namespace sokoscope::ui
