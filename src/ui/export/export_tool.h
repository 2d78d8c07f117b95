#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "core/level.h"
#include "ui/screen.h"

namespace sokoscope {
struct Model;
class Watch;
}  // namespace sokoscope

namespace sokoscope::ui {

// What the current mode has to export.
struct ExportSource {
    Level level;
    std::string title;
    Watch* watch = nullptr;         // If the mode shows one search.
    std::optional<Position> shown;  // If it is neither that search's nor the start.
    Route solution;                 // The user's own.
};

// The Export menu. `source` gives nothing while there is no playable level on screen.
std::unique_ptr<Tool> make_export_tool(Model& model,
                                       std::function<std::optional<ExportSource>()> source);

}  // namespace sokoscope::ui
