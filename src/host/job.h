#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string_view>
#include <utility>

#include "host/serialize.h"
#include "host/worker.h"

namespace sokoscope {

template <typename Progress>
using Reporter = std::function<void(Progress)>;

namespace host {

template <typename T>
inline constexpr ParcelKind parcel_kind{
    [](const void* value, Serialized& out) { serialize(*static_cast<const T*>(value), out); },
    [](std::string_view bytes) -> Parcel { return std::make_shared<T>(deserialize<T>(bytes)); }};

template <typename Request>
auto reply_to(const Request& request, const std::stop_token& stop,
              const std::function<void(Parcel)>& report) {
    if constexpr (requires { typename Request::Progress; }) {
        using Progress = typename Request::Progress;
        return request.run(stop, [&](Progress progress) {
            report(std::make_shared<Progress>(std::move(progress)));
        });
    } else {
        return request.run(stop);
    }
}

template <typename Request>
using ReplyTo = decltype(reply_to(std::declval<Request>(), {}, {}));

template <typename Request>
constexpr ParcelKind progress_kind() {
    if constexpr (requires { typename Request::Progress; }) {
        return parcel_kind<typename Request::Progress>;
    } else {
        return {};
    }
}

template <typename Request>
Parcel run_request(const void* request, const std::stop_token& stop,
                   const std::function<void(Parcel)>& report) {
    return std::make_shared<ReplyTo<Request>>(
        reply_to(*static_cast<const Request*>(request), stop, report));
}

template <typename Request>
concept UsesStorage = Request::uses_storage;

template <typename Request>
inline constexpr JobKind job_kind{.request = parcel_kind<Request>,
                                  .progress = progress_kind<Request>(),
                                  .reply = parcel_kind<ReplyTo<Request>>,
                                  .run = run_request<Request>,
                                  .uses_storage = UsesStorage<Request>};

}  // namespace host

// Runs long work in the background, so that the window stays responsive. On the desktop that is a
// thread. In a page it is a web worker, which shares no memory with us. So the request, its
// progress and its reply must be plain values, as host/serialize.h defines them. A pointer, a
// reference or a view in any of them is a compile error on every host.
//
//     struct Count {
//         Level level;
//         int run(const std::stop_token& stop) const;
//     };
//     Job<Count> job_;  // A header need only declare Count.
//
// A request may also have:
// - `using Progress = ...;`, and then run() has a second argument, `const Reporter<Progress>&`;
// - `Reply out_of_memory() const`, the reply if memory runs out;
// - `static constexpr bool uses_storage = true;`, if it is short and calls host/storage.h.
// It can read the files that its std::filesystem::path fields name, and no others.
template <typename Request>
class Job {
public:
    // Cancels the work under way, if any.
    void start(Request request) {
        if constexpr (requires { request.out_of_memory(); }) {
            out_of_memory_ = std::make_shared<host::ReplyTo<Request>>(request.out_of_memory());
        }
        worker_.start(host::job_kind<Request>, std::make_shared<Request>(std::move(request)));
    }

    // Does not wait. Nothing more of that work is delivered.
    void cancel() { worker_.cancel(); }

    // True from start() until the reply is taken or the work cancelled.
    bool pending() const { return worker_.pending(); }

    // Returns the latest report, if it has not been taken yet.
    auto take_progress() { return opened<typename Request::Progress>(worker_.take_progress()); }

    // Returns the reply, if it is ready and has not been taken yet. Throws JobFailure.
    auto take() {
        try {
            return opened<host::ReplyTo<Request>>(worker_.take_reply());
        } catch (const JobOutOfMemory&) {
            if (!out_of_memory_) {
                throw;
            }
            return opened<host::ReplyTo<Request>>(out_of_memory_);
        }
    }

    void wait() {
        static_assert(Request::uses_storage, "a page cannot wait for a web worker");
        worker_.wait();
    }

private:
    template <typename T>
    static std::optional<T> opened(const host::Parcel& parcel) {
        return parcel ? std::optional<T>(std::in_place, std::move(*static_cast<T*>(parcel.get())))
                      : std::nullopt;
    }

    host::Worker worker_;
    host::Parcel out_of_memory_;
};

}  // namespace sokoscope
