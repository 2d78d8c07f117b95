#pragma once

#include <string>

#include "host/atomic_file.h"

namespace sokoscope {

// The message after a file was written. It says "Saved" only if we can be sure that it was.
inline std::string words_on_saved(const std::string& name) {
    return (writes_may_be_dropped() ? "Asked the browser to download " : "Saved ") + name;
}

}  // namespace sokoscope
