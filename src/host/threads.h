#pragma once

#include <functional>
#include <memory>

namespace sokoscope {

// Calls work(0) to work(count - 1) at once, the first on this thread, and waits for all. The work
// must not throw. Where no thread can be had for a call, that call is made after the first.
void run_side_by_side(int count, const std::function<void(int)>& work);

// Lets go of something that is slow to destroy, without waiting for that if the host can help it.
void release_in_background(std::shared_ptr<void> garbage);

}  // namespace sokoscope
