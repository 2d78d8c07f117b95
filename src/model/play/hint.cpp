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
// The same for the tricks, and for the count of winning pushes.
constexpr double most_seconds_for_tricks = 2;

// The window keeps its plan for as long as the player follows it. One call has no memory, so it
// goes through the game again to find that plan; a new plan for each hint could lead in circles.
std::optional<Advice> plan_followed(const Level& level, const PushLine& line,
                                    const PushLine& known_win, const SolveOptions& options,
                                    double seconds) {
    Inquiry inquiry;
    inquiry.know_win(known_win);
    for (auto end = line.begin();; ++end) {
        inquiry.turn_to({line.begin(), end}, seconds);
        if (auto question = inquiry.next_question()) {
            question->needs_push = false;
            inquiry.record(examine(level, *question, options));
        }
        seconds = inquiry.seconds_left();
        const PushLine& plan = inquiry.advice().plan;
        if (end == line.end() && !plan.empty()) {
            return inquiry.advice();
        }
        if (end == line.end() || inquiry.advice().outlook == Outlook::unknown || seconds <= 0) {
            return std::nullopt;
        }
        // No question arises while the plan is followed.
        end = std::mismatch(end, line.end() - 1, plan.begin(), plan.end()).first;
    }
}

Hint winning_hint(const Level& here, const Advice& advice, const SolveOptions& options) {
    const Push push = advice.plan.front();
    std::vector<Choice> choices = possible_pushes(here);
    settle(choices, here, advice.plan, options);
    Hint hint{.status = Outlook::winnable,
              .next = replay(here, route_through(here, {&push, 1}).value()).lurd,
              .reason = fmt::format("Push the box in {} {}.", place_name(here.board, push.box),
                                    name_of(push.direction)),
              .stages = stages_of(here, advice.plan),
              .tricks = tricks_of(here, advice.plan, choices, options),
              .pushes_winning = winning_among(choices)};
    if (advice.way_back > 0) {
        hint.reason += " " + advice.words_on_way_back();
    }
    return hint;
}

Hint losing_hint(const Level& here, const Advice& advice) {
    Hint hint{.status = Outlook::lost,
              .last_winnable_push = advice.last_winnable_push,
              .first_lost_push = advice.first_lost_push,
              .reason = advice.why_lost(here) + " " + advice.when_lost(),
              .pushes_winning = 0};
    if (advice.diagnosis && advice.diagnosis->culprits.is_minimal) {
        const Level alone = with_only(here, advice.diagnosis->culprits.boxes);
        hint.culprits = to_grid(alone.board, alone.start);
    }
    return hint;
}

Hint unproved_hint(const Level& here, const PushLine& best_try, Status status) {
    Hint hint{.reason = fmt::format("Not known: the search {}.", describe(status))};
    if (const std::string words = words_on_best_try(here, best_try); !words.empty()) {
        hint.reason += " " + words;
        hint.best_try = replay(here, route_through(here, best_try).value()).lurd;
    }
    return hint;
}

Hint hint_in_play(const Level& level, std::span<const Direction> moves, const Replay& played,
                  const SolveOptions& options, const PushLine& known_win) {
    Inquiry inquiry;
    inquiry.know_win(known_win);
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
    const Level here = level.starting_at(played.end);
    SolveOptions briefly{.limits = options.limits, .stop = options.stop};
    briefly.limits.seconds = std::min(inquiry.seconds_left(), most_seconds_for_tricks) / 2;
    if (played.solved) {
        Hint hint{.reason = "The level is solved."};
        if (!advice.plan.empty()) {
            hint = winning_hint(here, advice, briefly);
            hint.reason = "The level starts solved; to win, solve it again. " + hint.reason;
        }
        hint.status = Outlook::solved;
        return hint;
    }
    if (!advice.plan.empty()) {
        const double seconds = std::min(inquiry.seconds_left(), seconds_to_retrace);
        const auto followed = inquiry.line().empty() ? std::nullopt
                                                     : plan_followed(level, inquiry.line(),
                                                                     known_win, options, seconds);
        return winning_hint(here, followed.value_or(advice), briefly);
    }
    return advice.outlook == Outlook::lost ? losing_hint(here, advice)
                                           : unproved_hint(here, advice.best_try, last_status);
}

}  // namespace

Hint hint_for(const Level& level, std::span<const Direction> moves, const SolveOptions& options,
              const PushLine& known_win) {
    const Replay played = replay(level, moves);
    if (!played.legal()) {
        throw std::invalid_argument(fmt::format("move {} is blocked", *played.first_bad_move));
    }
    Hint hint = played.solved && played.pushes > 0
                    ? Hint{.status = Outlook::solved, .reason = "The level is solved."}
                    : hint_in_play(level, moves, played, options, known_win);
    hint.pushes_possible = possible_pushes(level.starting_at(played.end)).size();
    return hint;
}

}  // namespace sokoscope
