#pragma once

#include <string>

#include "host/shell.h"
#include "options/scene.h"

namespace sokoscope {

// So that the program gets it back whole, as one argument.
std::string quoted_for(ShellKind shell, const std::string& word);

// A line for that shell, which opens the scene.
std::string command_for(const Scene& scene, ShellKind shell, const std::string& program);

}  // namespace sokoscope
