#include "model/play/examine.h"

#include <fmt/format.h>

#include <algorithm>

#include "deadlock/detector.h"

namespace sokoscope {
namespace {

Position position_after_pushes(const Level& level, std::span<const Push> pushes) {
    Position position = level.start;
    for (const Push push : pushes) {
        position.move_box(push.box, level.board.neighbour(push.box, push.direction));
        position.player = push.box;
    }
    return position;
}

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
        if (detector.explain_position(position_after_pushes(level, pushes.first(middle)))) {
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

void ask_solver(const Level& here, SolveOptions options, Finding& finding) {
    const SolveResult result = solve(here, options);
    finding.status = result.status;
    finding.best_try = result.best_try;
    finding.best_try_gain = result.best_try_gain;
    if (result.status == Status::solved) {
        *options.limits.seconds -= result.seconds;
        finding.plan =
            pushes_along(here, fewest_moves_if_quick(here, options).value_or(result.route));
    }
}

// From a solved start, looks for a push after which the level can be solved again.
void ask_solver_after_each_push(const Level& level, SolveOptions options, Finding& finding) {
    PushLine firsts;
    for (const Cell cell : player_region(level.board, level.start)) {
        for (const Direction direction : all_directions) {
            Position position{cell, level.start.boxes};
            if (take_step(level.board, position, direction) == Step::push) {
                firsts.push_back({position.player, direction});
            }
        }
    }
    *options.limits.seconds /= static_cast<double>(std::max<std::size_t>(firsts.size(), 1));
    options.on_progress = {};  // A best try would lack its first push.
    Status overall = Status::unsolvable;
    for (const Push first : firsts) {
        ask_solver(level.starting_at(position_after_pushes(level, {&first, 1})), options, finding);
        finding.best_try.clear();
        if (finding.status == Status::solved) {
            finding.plan.insert(finding.plan.begin(), first);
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
    const int placed = boxes_on_goals(here.board, position_after_pushes(here, best_try));
    return fmt::format(
        "The best try {}. It is unproved, and may be a dead end.",
        placed > boxes_on_goals(here.board, here.start)
            ? fmt::format("fills {} of {} goals", placed, here.board.boxes_to_place())
            : "opens up the board");
}

Finding examine(const Level& level, const Question& question, SolveOptions options) {
    const auto started = Clock::now();
    const Level here = level.starting_at(position_after_pushes(level, question.pushes));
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
        ask_solver_after_each_push(level, options, finding);
    } else if (!finding.deadlock && question.seconds > 0) {
        ask_solver(here, options, finding);
    }
    finding.seconds = std::chrono::duration<double>(Clock::now() - started).count();
    return finding;
}

}  // namespace sokoscope
