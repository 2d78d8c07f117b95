#pragma once

#include <chrono>
#include <future>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

namespace sokoscope {

// Long work on a thread of its own. Only the destructor ever waits, so no frame is delayed.
// The work should own copies of what it reads: after a cancel it runs on until it notices.
template <typename Result>
class Job {
public:
    Job() = default;
    ~Job() { cancel(); }
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    // Cancels the work under way, if any, and calls work(std::stop_token).
    template <typename Work>
    void start(Work work) {
        cancel();
        stop_ = {};
        current_ = std::async(std::launch::async, std::move(work), stop_.get_token());
    }

    // The result of cancelled work is never delivered.
    void cancel() {
        stop_.request_stop();
        std::erase_if(cancelled_, is_ready);
        if (current_.valid()) {
            cancelled_.push_back(std::move(current_));
        }
    }

    // True from start() until the result is taken or the work cancelled.
    bool pending() const { return current_.valid(); }

    // The result, once. Throws what the work threw.
    std::optional<Result> take() {
        if (!pending() || !is_ready(current_)) {
            return std::nullopt;
        }
        return current_.get();
    }

private:
    static bool is_ready(const std::future<Result>& future) {
        return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }

    std::stop_source stop_;
    std::future<Result> current_;
    std::vector<std::future<Result>> cancelled_;
};

}  // namespace sokoscope
