#pragma once

#include <emscripten/val.h>

#include <string_view>

namespace sokoscope::host {

// The JavaScript side of this host: `host` in page/main.js, or in page/worker.js inside a worker.
inline emscripten::val page() {
    return emscripten::val::module_property("host");
}

// A view of our memory, so whoever gets it must copy what it wants to keep.
inline emscripten::val byte_array(std::string_view bytes) {
    return emscripten::val(emscripten::typed_memory_view(
        bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data())));
}

}  // namespace sokoscope::host
