#pragma once

#include <optional>
#include <utility>

#include "host/packing.h"
#include "host/worker.h"

namespace sokoscope {

template <typename Progress>
using Reporter = std::function<void(Progress)>;

namespace host {

template <typename T>
inline constexpr ParcelKind parcel_kind{
    [](const void* value, Packed& out) { pack(*static_cast<const T*>(value), out); },
    [](std::string_view bytes) -> Parcel { return std::make_shared<T>(unpack<T>(bytes)); }};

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
inline constexpr JobKind job_kind{parcel_kind<Request>, progress_kind<Request>(),
                                  parcel_kind<ReplyTo<Request>>,
                                  [](const void* request, const std::stop_token& stop,
                                     const std::function<void(Parcel)>& report) -> Parcel {
                                      return std::make_shared<ReplyTo<Request>>(reply_to(
                                          *static_cast<const Request*>(request), stop, report));
                                  },
                                  requires {Request::uses_storage;
}  // namespace host
};  // namespace sokoscope

}  // namespace host

// Long work away from the frame: on a thread, or in a web worker that shares no memory with us. So
// the request, its progress and its reply are plain values, as host/packing.h defines them.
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

    // The latest report, once.
    auto take_progress() { return opened<typename Request::Progress>(worker_.take_progress()); }

    // The reply, once. Throws JobFailure.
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
