#include "model/play/follow_along.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/replay.h"

namespace sokoscope {

std::string GroupedStep::words() const {
    return fmt::format("{}{} {}", is_push_letter(letter) ? "push " : "",
                       name_of(*direction_of(letter)), count);
}

std::vector<GroupedStep> grouped_steps(std::string_view lurd, std::size_t break_at) {
    std::vector<GroupedStep> steps;
    for (std::size_t move = 0; move < lurd.size(); ++move) {
        if (steps.empty() || steps.back().letter != lurd[move] || move == break_at) {
            steps.push_back({lurd[move], move});
        }
        ++steps.back().count;
    }
    return steps;
}

std::size_t step_after(const std::vector<GroupedStep>& steps, std::size_t moves) {
    return std::ranges::upper_bound(steps, moves, {}, &GroupedStep::end_move) - steps.begin();
}

std::vector<FollowPart> follow_parts_of(const Level& level, std::string_view lurd) {
    std::vector<FollowPart> parts;
    std::size_t moves = 0;
    std::size_t pushes = 0;
    for (Leg& leg : legs_of(level, pushes_along(level, route_of(lurd)))) {
        const std::size_t first_move = moves;
        while (pushes < leg.end_push()) {
            pushes += is_push_letter(lurd[moves++]) ? 1 : 0;
        }
        parts.push_back({std::move(leg), first_move, moves});
    }
    return parts;
}

std::size_t part_after(const std::vector<FollowPart>& parts, std::size_t moves) {
    return std::ranges::upper_bound(parts, moves, {}, &FollowPart::end_move) - parts.begin();
}

FollowedPlan::FollowedPlan(Game planned, bool best_try)
    : game(std::move(planned)),
      is_best_try(best_try),
      steps(grouped_steps(game.line(), game.moves())),
      parts(follow_parts_of(game.level(), game.line())) {}

std::optional<std::size_t> FollowedPlan::moves_at_step(int direction) const {
    const std::size_t moves = game.moves();
    const std::size_t place = step_after(steps, direction > 0 || moves == 0 ? moves : moves - 1);
    if (place >= steps.size()) {
        return std::nullopt;
    }
    return direction > 0 ? steps[place].end_move() : steps[place].first_move;
}

std::optional<std::size_t> FollowedPlan::moves_at_part(int direction) const {
    const std::size_t moves = game.moves();
    const std::size_t place = part_after(parts, direction > 0 || moves == 0 ? moves : moves - 1);
    if (place >= parts.size()) {
        return std::nullopt;
    }
    return direction > 0 ? parts[place].end_move : parts[place].first_move;
}

}  // namespace sokoscope
