#include "model/play/follow_along.h"

#include <fmt/format.h>

#include <utility>

#include "core/replay.h"

namespace sokoscope {
namespace {

template <typename Piece>
std::optional<std::size_t> moves_at(const std::vector<Piece>& pieces, std::size_t moves,
                                    int direction) {
    const std::size_t place = piece_after(pieces, direction > 0 || moves == 0 ? moves : moves - 1);
    if (place >= pieces.size()) {
        return std::nullopt;
    }
    return direction > 0 ? pieces[place].end_move : pieces[place].first_move;
}

// For each number of pushes, the moves up to the last of them.
std::vector<std::size_t> moves_by_pushes(std::string_view lurd) {
    std::vector<std::size_t> moves{0};
    for (std::size_t move = 0; move < lurd.size(); ++move) {
        if (is_push_letter(lurd[move])) {
            moves.push_back(move + 1);
        }
    }
    return moves;
}

}  // namespace

std::string GroupedStep::words() const {
    return fmt::format("{}{} {}", is_push_letter(letter) ? "push " : "",
                       name_of(*direction_of(letter)), count());
}

std::vector<GroupedStep> grouped_steps(std::string_view lurd, std::span<const std::size_t> breaks) {
    std::vector<GroupedStep> steps;
    std::size_t pushes = 0;
    for (std::size_t move = 0; move < lurd.size(); ++move) {
        if (steps.empty() || steps.back().letter != lurd[move] ||
            std::ranges::binary_search(breaks, move)) {
            steps.push_back({lurd[move], move, move, pushes});
        }
        ++steps.back().end_move;
        pushes += is_push_letter(lurd[move]) ? 1 : 0;
    }
    return steps;
}

FollowedPlan::FollowedPlan(Game planned, std::size_t own_pushes, std::vector<Stage> plan_stages,
                           bool best_try)
    : game(std::move(planned)), is_best_try(best_try), has_own_stage(own_pushes > 0) {
    const std::vector<Push> pushes = pushes_along(game.level(), route_of(game.line()));
    const std::vector<std::size_t> moves = moves_by_pushes(game.line());
    if (has_own_stage) {
        stages.push_back(
            {{.end_push = own_pushes, .title = "Your own moves"}, 0, moves[own_pushes]});
    }
    for (Stage& stage : plan_stages) {
        stage.first_push += own_pushes;
        stage.end_push += own_pushes;
        const std::size_t first_move = moves[stage.first_push];
        const std::size_t end_move = moves[stage.end_push];
        stages.push_back({std::move(stage), first_move, end_move});
    }
    std::vector<std::size_t> breaks{game.moves()};
    for (const Leg& whole : legs_of(game.level().board, pushes)) {
        // The player may have pushed a box some of its way, and then asked.
        for (std::size_t first = whole.first_push; first < whole.end_push();) {
            const std::size_t end = std::min(
                whole.end_push(), stages[piece_after(stages, moves[first])].stage.end_push);
            const std::span<const Cell> way = whole.way_after(first).first(end - first + 1);
            parts.push_back(
                {{first, {way.begin(), way.end()}, whole.is_last && end == whole.end_push()},
                 moves[first],
                 moves[end]});
            breaks.push_back(moves[end]);
            first = end;
        }
    }
    std::ranges::sort(breaks);
    steps = grouped_steps(game.line(), breaks);
}

std::optional<std::size_t> FollowedPlan::moves_at_step(int direction) const {
    return moves_at(steps, game.moves(), direction);
}

std::optional<std::size_t> FollowedPlan::moves_at_part(int direction) const {
    return moves_at(parts, game.moves(), direction);
}

std::optional<std::size_t> FollowedPlan::moves_at_stage(int direction) const {
    return moves_at(stages, game.moves(), direction);
}

}  // namespace sokoscope
