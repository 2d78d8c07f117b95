#include "host/worker.h"

#include <emscripten/bind.h>

#include <cstdint>
#include <new>
#include <string>
#include <utility>

#include "host/serialize.h"
#include "host/web/page.h"

namespace sokoscope::host {
namespace {

using emscripten::val;

void post(const char* what, const ParcelKind& kind, const Parcel& parcel) {
    Serialized serialized;
    kind.serialize(parcel.get(), serialized);
    page().call<void>("post", std::string(what), byte_array(serialized.bytes));
}

// Inside the web worker. Nothing can ask it to stop: a cancel ends the whole worker.
void run_job(std::uintptr_t address, const std::string& request) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the address is the same in the page and here.
    const JobKind& kind = *reinterpret_cast<const JobKind*>(address);
    try {
        const auto report = [&](const Parcel& news) { post("progress", kind.progress, news); };
        post("reply", kind.reply, kind.run(kind.request.deserialize(request).get(), {}, report));
    } catch (const std::bad_alloc&) {
        page().call<void>("post", std::string("no memory"), byte_array({}));
    } catch (const std::exception& error) {
        page().call<void>("post", std::string("failure"), byte_array(error.what()));
    }
}

EMSCRIPTEN_BINDINGS(jobs) {
    emscripten::function("runJob", run_job);
}

}  // namespace

struct Worker::State {
    const JobKind* kind = nullptr;
    val errand = val::null();  // An Errand of page/jobs.js.
    Parcel request;            // Kept here instead if it uses storage, which no worker can reach.
};

Worker::Worker() : state_(std::make_unique<State>()) {}

Worker::~Worker() {
    cancel();
}

void Worker::start(const JobKind& kind, Parcel request) {
    cancel();
    state_->kind = &kind;
    if (kind.uses_storage) {
        state_->request = std::move(request);
        return;
    }
    Serialized serialized;
    kind.request.serialize(request.get(), serialized);
    val paths = val::array();
    for (const std::filesystem::path& path : serialized.paths) {
        paths.call<void>("push", path.string());
    }
    state_->errand = page().call<val>("startJob", reinterpret_cast<std::uintptr_t>(&kind),
                                      byte_array(serialized.bytes), paths);
}

void Worker::cancel() {
    state_->request.reset();
    if (pending()) {
        std::exchange(state_->errand, val::null()).call<void>("cancel");
    }
}

bool Worker::pending() const {
    return state_->request || !state_->errand.isNull();
}

Parcel Worker::take_progress() {
    const val bytes =
        state_->errand.isNull() ? val::null() : state_->errand.call<val>("takeProgress");
    return bytes.isNull() ? nullptr : state_->kind->progress.deserialize(bytes.as<std::string>());
}

Parcel Worker::take_reply() {
    try {
        if (const Parcel request = std::exchange(state_->request, nullptr)) {
            return state_->kind->run(request.get(), {}, {});
        }
        if (!pending() || state_->errand["outcome"].isNull()) {
            return nullptr;
        }
        const val outcome = std::exchange(state_->errand, val::null())["outcome"];
        const auto what = outcome["what"].as<std::string>();
        const auto bytes = outcome["bytes"].as<std::string>();
        if (what == "no memory") {
            throw std::bad_alloc();
        }
        return what == "reply" ? state_->kind->reply.deserialize(bytes) : throw JobFailure(bytes);
    } catch (const std::bad_alloc&) {
        throw JobOutOfMemory();
    } catch (const std::exception& error) {
        throw JobFailure(error.what());
    }
}

void Worker::wait() {}

}  // namespace sokoscope::host
