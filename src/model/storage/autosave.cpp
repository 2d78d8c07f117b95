#include "model/storage/autosave.h"

#include <utility>

#include "core/plain.h"
#include "model/model.h"
#include "model/storage/snapshot.h"

namespace sokoscope {
namespace {

constexpr std::chrono::milliseconds autosave_interval{500};
constexpr std::chrono::seconds autosave_retry_interval{5};

}  // namespace

struct Autosave::Save {
    struct Outcome {
        Store store;
        bool complete = true;
        std::vector<std::string> troubles;
    };
    static constexpr bool uses_storage = true;

    Store store;
    SavedState state;

    Outcome run(const std::stop_token& /*stop*/) const {
        Outcome outcome{store};
        outcome.complete = outcome.store.save(state, outcome.troubles);
        return outcome;
    }
};

Autosave::Autosave(Model& model, UserFolders folders) : model_(model), store_{std::move(folders)} {
    std::vector<std::string> troubles;
    restore(model_, store_.load(troubles));
    report(troubles);
    handed_over_ = snapshot_of(model_);
}

void Autosave::take_outcome() {
    try {
        auto outcome = saving_.take();
        if (!outcome) {
            return;
        }
        store_ = std::move(outcome->store);
        complete_ = outcome->complete;
        report(outcome->troubles);
    } catch (const JobFailure& failure) {
        complete_ = false;
        report({std::string("Not saved: ") + failure.what()});
    }
    if (complete_) {
        reported_.clear();
    } else {
        next_look_ = Clock::now() + autosave_retry_interval;
    }
}

void Autosave::update() {
    take_outcome();
    if (saving_.pending() || Clock::now() < next_look_) {
        return;
    }
    next_look_ = Clock::now() + autosave_interval;
    if (SavedState now = snapshot_of(model_); now != handed_over_ || !complete_) {
        handed_over_ = std::move(now);
        saving_.start({store_, handed_over_});
    }
}

std::vector<std::string> Autosave::finish() {
    std::vector<std::string> troubles;
    saving_.wait();
    take_outcome();
    store_.save(snapshot_of(model_), troubles);
    return troubles;
}

SavedState Autosave::stored_by_all_windows() {
    std::vector<std::string> troubles = finish();
    SavedState state = Store{store_.folders}.load(troubles);
    report(troubles);
    return state;
}

// A fault that lasts is told once, not at every try.
void Autosave::report(const std::vector<std::string>& troubles) {
    for (const std::string& trouble : troubles) {
        if (reported_.insert(trouble).second) {
            model_.workspace.notices.fail(trouble);
        }
    }
}

}  // namespace sokoscope
