#include "model/play/follow_along.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/play/game.h"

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

}  // namespace sokoscope
