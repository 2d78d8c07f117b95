#include "model/play/trial.h"

#include <algorithm>

#include "deadlock/detector.h"

namespace sokoscope {
namespace {

constexpr double seconds_before_a_way = 0.8;
constexpr double seconds_after_a_way = 2.5;
constexpr double seconds_for_a_walk = 0.08;
constexpr double seconds_for_a_push = 0.3;

}  // namespace

void Trial::show(std::size_t way, bool and_the_rest) {
    game = Game(game.level());
    game.lay_ahead(route_through(game.level(), diagnosis_.ways_out[way].pushes).value());
    playing_ = way;
    goes_on_ = and_the_rest && way + 1 < diagnosis_.ways_out.size();
    wait_ = seconds_before_a_way;
}

void Trial::update(double seconds) {
    for (wait_ -= seconds; playing_ && wait_ <= 0;) {
        if (!game.can_redo()) {
            show(*playing_ + 1, true);
            break;
        }
        game.redo();
        if (game.can_redo()) {
            wait_ += is_push_letter(game.played().back()) ? seconds_for_a_push : seconds_for_a_walk;
        } else if (goes_on_) {
            wait_ = seconds_after_a_way;
        } else {
            stop();
        }
    }
    if (judged_ != game.pushes()) {
        judged_ = game.pushes();
        deadlock_ = present_deadlock();
    }
}

std::optional<std::size_t> Trial::way() const {
    const std::vector<WayOut>& ways = diagnosis_.ways_out;
    const auto followed = std::ranges::find_if(ways, [&](const WayOut& way) {
        return std::ranges::mismatch(game.pushes(), way.pushes).in1 == game.pushes().end();
    });
    if (playing_ || game.pushes().empty() || followed == ways.end()) {
        return playing_;
    }
    return followed - ways.begin();
}

std::optional<Deadlock> Trial::present_deadlock() const {
    if (game.pushes().empty()) {
        return diagnosis_.deadlock;
    }
    const std::vector<WayOut>& ways = diagnosis_.ways_out;
    if (const auto way = std::ranges::find(ways, game.pushes(), &WayOut::pushes);
        way != ways.end()) {
        return way->end;
    }
    // Only these are quick enough for a frame on any board.
    constexpr RuleSet quick_rules{Rule::corners, Rule::squares, Rule::freeze};
    const auto evidence = find_deadlock(game.level().board, game.position(), quick_rules);
    return evidence ? std::optional(deadlock_of(*evidence)) : std::nullopt;
}

}  // namespace sokoscope
