#include "model/play/hint.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "core/replay.h"
#include "explain/legs.h"

namespace sokoscope {
namespace {

constexpr double seconds_to_retrace = 3;
// The answer is complete without culprits, so even with no limit they get no longer than this.
constexpr double unlimited_seconds_for_culprits = 4;

// The window keeps its plan for as long as the player follows it. One call has no memory, so it
// goes through the game again to find that plan; a new plan for each hint could lead in circles.
std::optional<PushLine> rest_of_plan_followed(const Level& level, std::span<const Push> line,
                                              const SolveOptions& options, double seconds) {
    for (auto from = line.begin(); from != line.end(); ++from) {
        const Finding finding = examine(level, {{line.begin(), from}, seconds, false}, options);
        if (finding.status != Status::solved) {
            break;
        }
        const auto [left_at, planned] =
            std::mismatch(from, line.end(), finding.plan.begin(), finding.plan.end());
        if (left_at == line.end()) {
            return PushLine(planned, finding.plan.end());
        }
        from = left_at;
        seconds -= finding.seconds;
    }
    return std::nullopt;
}

Hint winning_hint(const Level& here, const PushLine& plan) {
    const Push push = plan.front();
    const Leg leg = legs_of(here, plan, 1).front();
    return {.status = Outlook::winnable,
            .next = replay(here, route_through(here, {&push, 1}).value()).lurd,
            .reason = fmt::format("Push the box in {} {}.", place_name(here.board, push.box),
                                  name_of(push.direction)),
            .idea = fmt::format("{}: {}. {}", leg.title(), place_name(here.board, leg.place()),
                                leg.sentence())};
}

Hint losing_hint(const Level& here, const Advice& advice) {
    Hint hint{.status = Outlook::lost,
              .last_winnable_push = advice.last_winnable_push,
              .first_lost_push = advice.first_lost_push,
              .reason = advice.why_lost(here) + " " + advice.when_lost()};
    if (advice.diagnosis && advice.diagnosis->culprits.is_minimal) {
        const Level alone = with_only(here, advice.diagnosis->culprits.boxes);
        hint.culprits = to_grid(alone.board, alone.start);
    }
    return hint;
}

Hint unproved_hint(const Level& here, const PushLine& best_try, Status status) {
    return {.reason = fmt::format("Not known: the search {}.{}", describe(status),
                                  best_try.empty() ? "" : " " + words_on_best_try(here, best_try)),
            .best_try = replay(here, route_through(here, best_try).value()).lurd};
}

}  // namespace

Hint hint_for(const Level& level, std::span<const Direction> moves, const SolveOptions& options) {
    const Replay played = replay(level, moves);
    if (!played.legal()) {
        throw std::invalid_argument(fmt::format("move {} is blocked", *played.first_bad_move));
    }
    if (played.solved && played.pushes > 0) {
        return {.status = Outlook::solved, .reason = "The level is solved."};
    }

    Inquiry inquiry;
    inquiry.turn_to(pushes_along(level, moves),
                    options.limits.seconds.value_or(std::numeric_limits<int>::max()));
    Status last_status = Status::running;
    for (auto question = inquiry.next_question(); question && last_status != Status::cancelled;
         question = inquiry.next_question()) {
        question->needs_push = played.solved;
        if (question->suspects && !options.limits.seconds) {
            question->seconds = std::min(question->seconds, unlimited_seconds_for_culprits);
        }
        Finding finding = examine(level, *question, options);
        last_status = finding.status == Status::running ? Status::time_limit : finding.status;
        inquiry.record(std::move(finding));
    }

    const Advice& advice = inquiry.advice();
    if (played.solved) {
        Hint hint{.reason = "The level is solved."};
        if (advice.outlook == Outlook::winnable) {
            hint = winning_hint(level.starting_at(played.end), advice.plan);
            hint.reason = "The level starts solved; to win, solve it again. " + hint.reason;
        }
        hint.status = Outlook::solved;
        return hint;
    }
    if (advice.outlook == Outlook::winnable) {
        const auto plan = rest_of_plan_followed(
            level, inquiry.line(), options, std::min(inquiry.seconds_left(), seconds_to_retrace));
        return winning_hint(level.starting_at(played.end), plan.value_or(advice.plan));
    }
    if (advice.outlook == Outlook::lost) {
        return losing_hint(level.starting_at(played.end), advice);
    }
    return unproved_hint(level.starting_at(played.end), advice.best_try, last_status);
}

}  // namespace sokoscope
