#include "host/worker.h"

#include <chrono>
#include <future>
#include <mutex>
#include <new>
#include <system_error>
#include <utility>
#include <vector>

namespace sokoscope::host {

struct Mailbox {
    std::mutex mutex;
    Parcel progress;

    Parcel exchange(Parcel latest) {
        const std::scoped_lock lock(mutex);
        return std::exchange(progress, std::move(latest));
    }
};

namespace {

bool is_ready(const std::future<Parcel>& future) {
    return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

// A thread for each request. Parcels change hands as they are, unpacked.
struct Worker::State {
    std::stop_source stop;
    std::shared_ptr<Mailbox> mailbox;
    std::future<Parcel> reply;
    std::vector<std::future<Parcel>> cancelled;  // They run on until they notice.
};

Worker::Worker() : state_(std::make_unique<State>()) {}

Worker::~Worker() {
    state_->stop.request_stop();
}

void Worker::start(const JobKind& kind, Parcel request) {
    cancel();
    state_->stop = {};
    state_->mailbox = std::make_shared<Mailbox>();
    const auto work = [&kind, request = std::move(request), stop = state_->stop.get_token(),
                       mailbox = state_->mailbox] {
        return kind.run(request.get(), stop,
                        [&](Parcel progress) { mailbox->exchange(std::move(progress)); });
    };
    try {
        state_->reply = std::async(std::launch::async, work);
    } catch (const std::system_error&) {  // There is no room for a thread's stack.
        std::promise<Parcel> failed;
        failed.set_exception(std::make_exception_ptr(std::bad_alloc()));
        state_->reply = failed.get_future();
    }
}

void Worker::cancel() {
    state_->stop.request_stop();
    std::erase_if(state_->cancelled, is_ready);
    if (pending()) {
        state_->cancelled.push_back(std::move(state_->reply));
    }
}

bool Worker::pending() const {
    return state_->reply.valid();
}

Parcel Worker::take_progress() {
    return pending() ? state_->mailbox->exchange(nullptr) : nullptr;
}

Parcel Worker::take_reply() {
    try {
        return pending() && is_ready(state_->reply) ? state_->reply.get() : nullptr;
    } catch (const std::bad_alloc&) {
        throw JobOutOfMemory();
    } catch (const std::exception& error) {
        throw JobFailure(error.what());
    }
}

void Worker::wait() {
    if (pending()) {
        state_->reply.wait();
    }
}

}  // namespace sokoscope::host
