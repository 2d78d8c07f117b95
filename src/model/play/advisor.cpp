#include "model/play/advisor.h"

#include <algorithm>
#include <utility>

#include "core/plain.h"
#include "host/machine.h"

namespace sokoscope {
namespace {

constexpr double seconds_for_a_position = 20;
constexpr double try_harder_factor = 6;

}  // namespace

struct Advisor::Examine {
    Level level;
    Question question;

    Finding run(const std::stop_token& stop) const {
        return examine(level, question, background_options(stop));
    }
    Finding out_of_memory() const {
        return {.pushes = question.pushes,
                .status = Status::memory_limit,
                .asked_why = question.suspects.has_value()};
    }
};

void Advisor::reset() {
    job_.cancel();
    inquiry_ = {};
    seconds_.reset();
}

void Advisor::follow(const Game& game, bool wanted) {
    if (!seconds_ || game.pushes() != inquiry_.line()) {
        job_.cancel();
        seconds_ = seconds_for_a_position;
        inquiry_.turn_to(game.pushes(), *seconds_);
    }
    if (auto finding = job_.take()) {
        inquiry_.record(std::move(*finding));
    }
    if (!wanted) {
        job_.cancel();
        return;
    }
    if (auto question = job_.pending() ? std::nullopt : inquiry_.next_question()) {
        job_.start({game.level(), std::move(*question)});
    }
}

void Advisor::try_harder() {
    job_.cancel();
    seconds_ = seconds_.value_or(seconds_for_a_position) * try_harder_factor;
    inquiry_.turn_to(inquiry_.line(), *seconds_);
}

SolveOptions background_options(std::stop_token stop) {
    return {.limits = {.memory_bytes = default_memory_limit() / 2},
            .threads = std::clamp(core_count() - 1, 1, 4),
            .stop = std::move(stop)};
}

}  // namespace sokoscope
