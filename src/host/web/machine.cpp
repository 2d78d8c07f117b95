#include "host/machine.h"

#include <emscripten/heap.h>

#include <algorithm>

#include "host/display.h"
#include "host/threads.h"
#include "host/web/page.h"

namespace sokoscope {

// A tab cannot count on more than half of what the device has. page/device.js has that figure.
std::size_t physical_memory_bytes() {
    const auto most = static_cast<double>(emscripten_get_heap_max());
    const emscripten::val gibibytes = emscripten::val::global("deviceGibibytes");
    return static_cast<std::size_t>(
        gibibytes.isNumber() ? std::min(most, gibibytes.as<double>() * (1 << 29)) : most);
}

int core_count() {
    const emscripten::val cores = emscripten::val::global("navigator")["hardwareConcurrency"];
    return cores.isNumber() ? std::max(1, cores.as<int>()) : 1;
}

// Threads need shared memory, which a page gets only from a server with special headers.
int thread_count() {
    return 1;
}

void run_side_by_side(int count, const std::function<void(int)>& work) {
    for (int index = 0; index < count; ++index) {
        work(index);
    }
}

void release_in_background(std::shared_ptr<void> garbage) {
    garbage.reset();
}

bool may_have_display() {
    return true;
}

}  // namespace sokoscope
