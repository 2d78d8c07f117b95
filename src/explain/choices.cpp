#include "explain/choices.h"

#include <algorithm>

#include "core/region.h"
#include "deadlock/detector.h"
#include "explain/deadlock.h"
#include "explain/legs.h"
#include "explain/quick_solver.h"
#include "solver/rejoin.h"

namespace sokoscope {
namespace {

// Says whether positions near a plan can be won.
class Referee : public QuickSolver {
public:
    Referee(const Level& level, std::span<const Push> plan, const SolveOptions& options)
        : QuickSolver(options), level_(level), plan_(plan), rules_(level.board) {}

    void ask_rules(const Level& here, Choice& choice) {
        Position position = here.start;
        make_pushes(here.board, position, choice.pushes);
        if (is_solved(here.board, position)) {
            choice.status = Status::solved;
        } else if (const auto rule = rules_.check_position(position)) {
            choice.status = Status::unsolvable;
            choice.is_plain = plain_rules.contains(*rule);
        }
    }

    // A way back to the plan is the cheapest proof of a win.
    void search(const Level& here, Choice& choice, std::uint64_t expansions) const {
        constexpr std::uint64_t expansions_per_effort = 100;
        constexpr std::uint64_t most_effort = 50;
        const Level after = after_pushes(here, choice.pushes);
        const auto effort = std::min(1 + expansions / expansions_per_effort, most_effort);
        if (!plan_.empty() &&
            rejoin(level_, plan_, after.start, static_cast<int>(effort), stop())) {
            choice.status = Status::solved;
            return;
        }
        choice.status = judge(after, expansions);
    }

private:
    const Level& level_;
    std::span<const Push> plan_;
    DeadlockDetector rules_;
};

constexpr std::uint64_t first_expansions = 200;

bool is_forced(Referee& referee, const Level& here, Push planned) {
    std::vector<Choice> others = possible_pushes(here);
    std::erase_if(others, [&](const Choice& other) { return other.pushes.front() == planned; });
    return std::ranges::all_of(others, [&](Choice& other) {
        referee.ask_rules(here, other);
        if (!is_verdict(other.status)) {
            referee.search(here, other, first_expansions);
        }
        return other.status == Status::unsolvable;
    });
}

// After the two legs and one more push, both orders have come to the very same position.
bool can_change_places(const Level& here, std::span<const Push> plan, const Leg& leg,
                       const Leg& next) {
    const std::size_t end = std::min(next.end_push() + 1, plan.size());
    const std::span<const Push> usual = plan.subspan(leg.first_push, end - leg.first_push);
    std::vector<Push> swapped(usual.begin(), usual.end());
    std::rotate(swapped.begin(), swapped.begin() + std::ssize(leg.way) - 1,
                swapped.begin() + std::ssize(leg.way) + std::ssize(next.way) - 2);
    return leg.way.back() != next.way.front() && route_through(here, swapped);
}

}  // namespace

std::vector<Choice> possible_pushes(const Level& level) {
    Region region(level.board);
    region.fill(level.start.player, level.start.boxes);
    std::vector<Choice> choices;
    for (const Push push : pushes_within(region, level.board, level.start.boxes)) {
        choices.push_back({{push}});
    }
    return choices;
}

void settle(std::span<Choice> choices, const Level& level, std::span<const Push> plan,
            const SolveOptions& options) {
    Referee referee(level, plan, options);
    for (Choice& choice : choices) {
        if (std::ranges::mismatch(choice.pushes, plan).in1 == choice.pushes.end()) {
            choice.status = Status::solved;
        } else if (referee.has_time()) {
            referee.ask_rules(level, choice);
        }
    }
    for (std::uint64_t expansions = first_expansions; !winning_among(choices); expansions *= 8) {
        for (Choice& choice : choices) {
            if (!is_verdict(choice.status) && referee.has_time()) {
                referee.search(level, choice, expansions);
            }
        }
        if (!referee.has_time() || expansions >= referee.most_expansions()) {
            return;
        }
    }
}

std::optional<std::size_t> winning_among(std::span<const Choice> choices) {
    if (!std::ranges::all_of(choices, is_verdict, &Choice::status)) {
        return std::nullopt;
    }
    return std::ranges::count(choices, Status::solved, &Choice::status);
}

std::vector<Latitude> latitudes_of(const Level& level, std::span<const Push> plan,
                                   std::size_t pushes, const SolveOptions& options) {
    Referee referee(level, plan, options);
    const std::vector<Leg> legs = legs_of(level.board, plan);
    std::vector<Latitude> latitudes;
    Level here = level;
    for (std::size_t index = 0; index < legs.size() && latitudes.size() < pushes; ++index) {
        const bool is_free =
            index + 1 < legs.size() && can_change_places(here, plan, legs[index], legs[index + 1]);
        for (std::size_t push = legs[index].first_push; push < legs[index].end_push(); ++push) {
            latitudes.push_back(is_free ? Latitude::free
                                : referee.has_time() && is_forced(referee, here, plan[push])
                                    ? Latitude::forced
                                    : Latitude::unmarked);
            make_pushes(here.board, here.start, plan.subspan(push, 1));
        }
    }
    return latitudes;
}

}  // namespace sokoscope
