#include "model/storage/autosave.h"

#include <utility>

#include "model/model.h"
#include "model/storage/snapshot.h"

namespace sokoscope {
namespace {

constexpr std::chrono::milliseconds autosave_interval{500};
constexpr std::chrono::seconds autosave_retry_interval{5};

}  // namespace

Autosave::Autosave(Model& model, UserFolders folders) : model_(model), store_(std::move(folders)) {
    std::vector<std::string> troubles;
    restore(model_, store_.load(troubles));
    report(troubles);
    handed_over_ = snapshot_of(model_);
}

void Autosave::update() {
    if (saving_.valid() && saving_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        const Outcome outcome = saving_.get();
        report(outcome.troubles);
        complete_ = outcome.complete;
        if (complete_) {
            reported_.clear();
        } else {
            next_look_ = Clock::now() + autosave_retry_interval;
        }
    }
    if (saving_.valid() || Clock::now() < next_look_) {
        return;
    }
    next_look_ = Clock::now() + autosave_interval;
    if (SavedState now = snapshot_of(model_); now != handed_over_ || !complete_) {
        handed_over_ = std::move(now);
        saving_ = std::async(std::launch::async, [this] {
            Outcome outcome;
            outcome.complete = store_.save(handed_over_, outcome.troubles);
            return outcome;
        });
    }
}

std::vector<std::string> Autosave::finish() {
    std::vector<std::string> troubles;
    if (saving_.valid()) {
        saving_.get();
    }
    store_.save(snapshot_of(model_), troubles);
    return troubles;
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
