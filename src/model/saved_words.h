#pragma once

#include <string>

#include "host/atomic_file.h"

namespace sokoscope {

// The news that a file was written. It says "Saved" only where we can know that.
inline std::string words_on_saved(const std::string& name) {
    return (writes_may_be_dropped() ? "Asked the browser to download " : "Saved ") + name;
}

}  // namespace sokoscope
