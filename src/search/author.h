#pragma once

#include <coroutine>
#include <cstddef>
#include <functional>
#include <memory>
#include <utility>

namespace sokoscope {

class Sokoban;
struct Recorder;

// A function that can stop at a `co_await` and go on from there later. It is a coroutine.
class Pausable {
public:
    struct promise_type {  // NOLINT(readability-identifier-naming): the language names it
        Pausable get_return_object() { return Pausable(Handle::from_promise(*this)); }
        std::suspend_always initial_suspend() { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        void return_void() {}
        void unhandled_exception() { throw; }
    };

    Pausable(Pausable&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
    Pausable& operator=(Pausable&& other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }
    ~Pausable() {
        if (handle_) {
            handle_.destroy();
        }
    }

    void go_on() const { handle_.resume(); }  // To the next pause, or the end.

private:
    using Handle = std::coroutine_handle<promise_type>;
    explicit Pausable(Handle handle) : handle_(handle) {}

    Handle handle_;
};

// Whoever writes a record. It is our own search, or the replay of somebody else's.
struct Author {
    std::shared_ptr<Sokoban> game;  // Only our own searches have one.
    // It must `co_await record.expanding()` before each expansion, and end the record at last.
    Pausable writing;
};

using MakeAuthor = std::function<Author(Recorder&)>;

// Runs the algorithm that the options of the record name.
Author make_own_search(Recorder& record);
// The same, for a caller that will not go back in time or look at single states. Iterative
// deepening then keeps no past, and so needs only the memory that the algorithm needs.
Author make_unwatched_search(Recorder& record);

}  // namespace sokoscope
