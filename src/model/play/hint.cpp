#include "model/play/hint.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "core/replay.h"

namespace sokoscope {
namespace {

constexpr double seconds_to_retrace = 3;

// The window keeps its plan for as long as the player follows it. One call has no memory, so it
// goes through the game again to find that plan; a new plan for each hint could lead in circles.
std::optional<Push> next_push_of_plan_followed(const Level& level, std::span<const Push> line,
                                               const SolveOptions& options, double seconds) {
    for (auto from = line.begin(); from != line.end(); ++from) {
        const Finding finding = examine(level, {{line.begin(), from}, seconds, false}, options);
        if (finding.status != Status::solved) {
            break;
        }
        const auto [left_at, planned] =
            std::mismatch(from, line.end(), finding.plan.begin(), finding.plan.end());
        if (left_at == line.end()) {
            return *planned;
        }
        from = left_at;
        seconds -= finding.seconds;
    }
    return std::nullopt;
}

Hint winning_hint(const Level& here, Push push) {
    const Board& board = here.board;
    return {.status = Outlook::winnable,
            .next = replay(here, route_through(here, {&push, 1}).value()).lurd,
            .reason = fmt::format("Push the box in row {}, column {} {}.", board.y_of(push.box) + 1,
                                  board.x_of(push.box) + 1, name_of(push.direction))};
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
        Finding finding = examine(level, *question, options);
        last_status = finding.status == Status::running ? Status::time_limit : finding.status;
        inquiry.record(std::move(finding));
    }

    const Advice& advice = inquiry.advice();
    if (played.solved) {
        Hint hint{.reason = "The level is solved."};
        if (advice.outlook == Outlook::winnable) {
            hint = winning_hint(level.starting_at(played.end), advice.plan.front());
            hint.reason = "The level starts solved; to win, solve it again. " + hint.reason;
        }
        hint.status = Outlook::solved;
        return hint;
    }
    if (advice.outlook == Outlook::winnable) {
        const auto push = next_push_of_plan_followed(
            level, inquiry.line(), options, std::min(inquiry.seconds_left(), seconds_to_retrace));
        return winning_hint(level.starting_at(played.end), push.value_or(advice.plan.front()));
    }
    if (advice.outlook == Outlook::lost) {
        return {.status = Outlook::lost,
                .last_winnable_push = advice.last_winnable_push,
                .first_lost_push = advice.first_lost_push,
                .reason = advice.why_lost(level) + " " + advice.when_lost()};
    }
    return {.reason = fmt::format("Not known: the search {}.", describe(last_status))};
}

}  // namespace sokoscope
