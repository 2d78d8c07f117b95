#include "model/watch/rescue.h"

#include <mutex>

#include "platform/machine.h"

namespace sokoscope {

struct Rescue::Mailbox {
    std::mutex mutex;
    SolveProgress latest;
};

void Rescue::start(const Level& level, Aim aim) {
    progress_ = {.best = level.start};
    result_ = {};
    mailbox_ = std::make_shared<Mailbox>();
    mailbox_->latest = progress_;
    job_.start([level, aim, mailbox = mailbox_](const std::stop_token& stop) {
        const auto post = [&](const SolveProgress& progress) {
            const std::scoped_lock lock(mailbox->mutex);
            mailbox->latest = progress;
        };
        return solve(level,
                     {.aim = aim, .threads = core_count(), .stop = stop, .on_progress = post});
    });
}

void Rescue::dismiss() {
    job_.cancel();
    mailbox_.reset();
}

bool Rescue::update() {
    if (!working()) {
        return false;
    }
    if (auto result = job_.take()) {
        result_ = std::move(*result);
        return true;
    }
    const std::scoped_lock lock(mailbox_->mutex);
    progress_ = mailbox_->latest;
    return false;
}

}  // namespace sokoscope
