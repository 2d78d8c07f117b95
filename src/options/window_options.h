#pragma once

#include "options/option.h"

namespace sokoscope {

// The long options that describe a scene. They are also the keys of a link, which may come from
// anyone: an option that names a file belongs in cli/window.cpp instead.
std::vector<OptionGroup> window_options();

// Among those, the options that say what is picked out in a search, and how its map looks.
OptionGroup moment_options();

// Throws UsageError.
Scene launch_of(const Arguments& arguments);

struct WrittenOption {
    std::string name;                  // Without its dashes.
    std::optional<std::string> value;  // None for a flag.
};

// The options that ask for the scene, apart from its path.
std::vector<WrittenOption> options_for(const Scene& scene);

}  // namespace sokoscope
