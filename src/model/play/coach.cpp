#include "model/play/coach.h"

#include <utility>

#include "core/plain.h"
#include "explain/legs.h"
#include "model/background_solver.h"

namespace sokoscope {
namespace {

constexpr double seconds_for_choices = 1;
constexpr double seconds_for_marks = 3;

SolveOptions options_for_coach(const std::stop_token& stop, double seconds) {
    SolveOptions options = background_options(stop);
    options.limits.seconds = seconds;
    return options;
}

}  // namespace

struct Coach::FindTricks {
    Level here;
    PushLine plan;

    std::vector<Trick> run(const std::stop_token& stop) const {
        const SolveOptions options = options_for_coach(stop, seconds_for_choices);
        std::vector<Choice> choices = possible_pushes(here);
        settle(choices, here, plan, options);
        return tricks_of(here, plan, choices, options);
    }
    static std::vector<Trick> out_of_memory() { return {}; }
};

struct Coach::MarkPushes {
    Level here;
    PushLine plan;
    std::size_t pushes;

    std::vector<Latitude> run(const std::stop_token& stop) const {
        return latitudes_of(here, plan, pushes, options_for_coach(stop, seconds_for_marks));
    }
    static std::vector<Latitude> out_of_memory() { return {}; }
};

void Coach::find_tricks(const Game& game, const PushLine& plan) {
    if (!tricks_ && !finding_.pending()) {
        finding_.start({game.rest_of_level(), plan});
    }
}

void Coach::mark_pushes(const Level& level, const PushLine& before, const PushLine& plan,
                        std::size_t pushes) {
    latitudes_.clear();
    first_marked_ = before.size();
    marking_.start({after_pushes(level, before), plan, pushes});
}

void Coach::forget_tricks() {
    finding_.cancel();
    tricks_.reset();
}

void Coach::forget_marks() {
    marking_.cancel();
    latitudes_.clear();
}

void Coach::update() {
    if (auto tricks = finding_.take()) {
        tricks_ = std::move(tricks);
    }
    if (auto latitudes = marking_.take()) {
        latitudes_ = std::move(*latitudes);
    }
}

Latitude Coach::latitude(std::size_t push) const {
    return push >= first_marked_ && push - first_marked_ < latitudes_.size()
               ? latitudes_[push - first_marked_]
               : Latitude::unmarked;
}

}  // namespace sokoscope
