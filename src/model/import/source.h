#pragma once

#include <optional>
#include <string>

namespace sokoscope {

// A file, or something that was pasted, which needs the user's help to be read.
struct ImportSource {
    std::string origin;
    std::optional<std::string> bytes;  // Without them, the origin is a path.
};

}  // namespace sokoscope
