#include "host/threads.h"

#include <algorithm>
#include <future>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "host/machine.h"

namespace sokoscope {

int core_count() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

int thread_count() {
    return core_count();
}

void run_side_by_side(int count, const std::function<void(int)>& work) {
    std::vector<std::future<void>> others;
    others.reserve(count);
    for (int index = 1; index < count; ++index) {
        others.push_back(std::async(std::launch::async | std::launch::deferred, work, index));
    }
    work(0);
    for (const std::future<void>& other : others) {
        other.wait();
    }
}

void release_in_background(std::shared_ptr<void> garbage) {
    try {
        std::thread([held = std::move(garbage)]() mutable { held.reset(); }).detach();
    } catch (const std::system_error&) {
        return;  // No thread could start, so it was destroyed here.
    }
}

}  // namespace sokoscope
