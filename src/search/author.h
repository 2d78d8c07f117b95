#pragma once

#include <coroutine>
#include <cstddef>
#include <functional>
#include <memory>
#include <utility>

namespace sokoscope {

struct Recorder;

// A function that can stop at a `co_await Pause{}` and go on from there later: a coroutine.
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

struct Pause : std::suspend_always {
    explicit Pause(bool is_wanted = true) : is_wanted_(is_wanted) {}
    bool await_ready() const { return !is_wanted_; }

private:
    bool is_wanted_;
};

// Whoever writes a record: our own search, or the replay of somebody else's.
class Author {
public:
    virtual ~Author() = default;

    // Must `co_await record.turn()` before each expansion, and end the record before it returns.
    virtual Pausable write() = 0;
    virtual std::size_t memory_bytes() const = 0;
};

using MakeAuthor = std::function<std::unique_ptr<Author>(Recorder&)>;

// Our own: search_loop.cpp.
std::unique_ptr<Author> make_search_loop(Recorder& record);

}  // namespace sokoscope
