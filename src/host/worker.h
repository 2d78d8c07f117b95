#pragma once

#include <functional>
#include <memory>
#include <stdexcept>
#include <stop_token>
#include <string_view>

namespace sokoscope {

// What a job threw, in its words. No other type of exception can come back from a worker.
struct JobFailure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct JobOutOfMemory : JobFailure {
    JobOutOfMemory() : JobFailure("there is not enough memory") {}
};

// What a host provides for host/job.h. It knows no types, only how to run and to serialize them.
namespace host {

struct Serialized;
using Parcel = std::shared_ptr<void>;

struct ParcelKind {
    void (*serialize)(const void* value, Serialized& out);
    Parcel (*deserialize)(std::string_view bytes);
};

struct JobKind {
    ParcelKind request;
    ParcelKind progress;
    ParcelKind reply;
    Parcel (*run)(const void* request, const std::stop_token& stop,
                  const std::function<void(Parcel)>& report);
    bool uses_storage;
};

class Worker {
public:
    Worker();
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    // The kind is a constant of the program, so its address names it in every copy of the program.
    void start(const JobKind& kind, Parcel request);
    void cancel();
    bool pending() const;

    // Null if there is nothing new. The reply throws JobFailure.
    Parcel take_progress();
    Parcel take_reply();

    // Until the reply is there. Only for a job that uses storage.
    void wait();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace host
}  // namespace sokoscope
