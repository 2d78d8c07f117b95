#include "model/play/examine.h"

#include <fmt/format.h>

#include <algorithm>

#include "deadlock/detector.h"
#include "explain/choices.h"
#include "explain/legs.h"
#include "solver/rejoin.h"

namespace sokoscope {
namespace {

constexpr int effort_to_rejoin = 100;

std::vector<Cell> where_they_are_now(const Board& board, Suspects suspects,
                                     std::span<const Push> pushes) {
    for (const Push push : pushes.subspan(suspects.pushes)) {
        std::ranges::replace(suspects.boxes, push.box, board.neighbour(push.box, push.direction));
    }
    return suspects.boxes;
}

// The rules catch the whole line. Bisection is sound even where they see a deadlock and later lose
// sight of it, because it only ever returns a place that they caught.
std::size_t earliest_caught(const Level& level, std::span<const Push> pushes,
                            DeadlockDetector& detector, const std::stop_token& stop) {
    std::size_t low = 0;
    std::size_t caught = pushes.size();
    while (low < caught && !stop.stop_requested()) {
        const std::size_t middle = (low + caught) / 2;
        if (detector.explain_position(after_pushes(level, pushes.first(middle)).start)) {
            caught = middle;
        } else {
            low = middle + 1;
        }
    }
    return caught;
}

// Every move of a plan may be keyed in by hand, so on a small level the fewest moves are worth a
// few more milliseconds.
std::optional<Route> fewest_moves_if_quick(const Level& here, SolveOptions options) {
    constexpr std::size_t most_boxes = 8;
    constexpr std::uint64_t most_expansions = 2000;
    if (here.start.boxes.size() > most_boxes) {
        return std::nullopt;
    }
    options.aim = Aim::fewest_moves;
    options.threads = 1;
    options.seat = {};
    options.limits.expansions =
        std::min(options.limits.expansions.value_or(most_expansions), most_expansions);
    SolveResult result = solve(here, options);
    return result.status == Status::solved ? std::optional(std::move(result.route)) : std::nullopt;
}

// Puts the plan into the finding, unless that has one of no more moves.
void offer_plan(const Level& here, PushLine plan, std::size_t way_back, Finding& finding) {
    const auto moves = [&](const PushLine& pushes) { return route_through(here, pushes)->size(); };
    if (finding.status != Status::solved || moves(plan) < moves(finding.plan)) {
        finding.status = Status::solved;
        finding.plan = std::move(plan);
        finding.way_back = way_back;
    }
}

void find_plan(const Level& level, const Level& here, const Question& question,
               SolveOptions options, Finding& finding) {
    for (const PushLine& win : question.known_wins) {
        if (auto plan = rejoin(level, win, here.start, effort_to_rejoin, options.stop)) {
            const auto back_on_it =
                std::mismatch(plan->rbegin(), plan->rend(), win.rbegin(), win.rend()).first;
            const std::size_t way_back = plan->rend() - back_on_it;
            offer_plan(here, std::move(*plan), way_back, finding);
            if (question.prefers_first_win && &win == &question.known_wins.front()) {
                return;
            }
        }
    }
    if (finding.status != Status::solved) {
        const SolveResult result = solve(here, options);
        finding.status = result.status;
        finding.best_try = result.best_try;
        finding.best_try_gain = result.best_try_gain;
        if (result.status != Status::solved) {
            return;
        }
        finding.plan = pushes_along(here, result.route);
        *options.limits.seconds -= result.seconds;
    }
    if (const auto shortest = fewest_moves_if_quick(here, options)) {
        offer_plan(here, pushes_along(here, *shortest), 0, finding);
    }
}

// From a solved start, looks for a push after which the level can be solved again.
void find_plan_after_each_push(const Level& level, const Question& question, SolveOptions options,
                               Finding& finding) {
    const std::vector<Choice> firsts = possible_pushes(level);
    *options.limits.seconds /= static_cast<double>(std::max<std::size_t>(firsts.size(), 1));
    options.on_progress = {};  // A best try would lack its first push.
    Status overall = Status::unsolvable;
    for (const Choice& first : firsts) {
        find_plan(level, after_pushes(level, first.pushes), question, options, finding);
        finding.way_back = 0;
        finding.best_try.clear();
        if (finding.status == Status::solved) {
            finding.plan.insert(finding.plan.begin(), first.pushes.front());
        }
        if (finding.status == Status::solved || finding.status == Status::cancelled) {
            return;
        }
        overall = finding.status == Status::unsolvable ? overall : finding.status;
    }
    finding.status = overall;
}

}  // namespace

std::string words_on_best_try(const Level& here, const PushLine& best_try) {
    const int placed = boxes_on_goals(here.board, after_pushes(here, best_try).start);
    if (placed <= boxes_on_goals(here.board, here.start)) {
        return {};
    }
    return fmt::format("The best try fills {} of {} goals. It is unproved, and may be a dead end.",
                       placed, here.board.boxes_to_place());
}

Finding examine(const Level& level, const Question& question, SolveOptions options) {
    const auto started = Clock::now();
    const Level here = after_pushes(level, question.pushes);
    DeadlockDetector detector(level.board);
    Finding finding{.pushes = question.pushes,
                    .deadlock = detector.explain_position(here.start),
                    .lost_since = question.pushes.size()};
    options.aim = Aim::any;
    options.limits.seconds = question.seconds;

    if (finding.deadlock) {
        finding.status = Status::unsolvable;
        finding.lost_since = earliest_caught(level, question.pushes, detector, options.stop);
    }
    if (question.suspects) {
        finding.status = Status::unsolvable;
        finding.asked_why = true;
        finding.diagnosis = diagnose(
            here, where_they_are_now(level.board, *question.suspects, question.pushes), options);
    } else if (!finding.deadlock && question.needs_push && question.pushes.empty() &&
               is_solved(level.board, level.start)) {
        find_plan_after_each_push(level, question, options, finding);
    } else if (!finding.deadlock && question.seconds > 0) {
        find_plan(level, here, question, options, finding);
    }
    finding.seconds = std::chrono::duration<double>(Clock::now() - started).count();
    return finding;
}

}  // namespace sokoscope
