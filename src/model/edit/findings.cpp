#include "model/edit/findings.h"

#include <fmt/format.h>

#include <utility>

#include "core/words.h"

namespace sokoscope {
namespace {

// Marks the squares that the player or a box moves onto.
void mark_entered(const Level& level, const Route& route, std::vector<bool>& entered) {
    Position position = level.start;
    for (const Direction direction : route) {
        if (take_step(level.board, position, direction) == Step::push) {
            entered[level.board.neighbour(position.player, direction)] = true;
        }
        entered[position.player] = true;
    }
}

void find_unused_parts(DraftFindings& findings) {
    const Level& level = findings.level;
    std::vector<bool> entered(level.board.cell_count());
    entered[level.start.player] = true;
    for (const DraftFindings::Best& best : findings.bests) {
        mark_entered(level, best.route, entered);
    }
    findings.unneeded_floor.clear();
    findings.unmoved_boxes.clear();
    for (const Cell cell : level.board.floor_cells()) {
        // The first push of a box puts the player on its square.
        if (!entered[cell] && level.start.has_box(cell)) {
            findings.unmoved_boxes.push_back(cell);
        } else if (!entered[cell] && !level.board.is_goal(cell)) {
            findings.unneeded_floor.push_back(cell);
        }
    }
}

}  // namespace

void DraftFindings::offer(const Route& route, std::optional<Metric> optimal) {
    const Replay played = replay(level, route);
    if (!played.solved || route.empty()) {
        return;
    }
    for (const Metric metric : {Metric::moves, Metric::pushes}) {
        Best& known = bests[static_cast<int>(metric)];
        const int count = length_of(played, metric);
        // A tie goes to the later route, so that both bests are the same route where they can be.
        if (known.route.empty() ||
            std::pair(count, route.size()) <= std::pair(known.count, known.route.size())) {
            known.route = route;
            known.count = count;
        }
        known.is_proved = known.is_proved || optimal == metric;
    }
    find_unused_parts(*this);
}

std::string words_on_fewest(Metric metric, const DraftFindings& now, const DraftFindings* before) {
    const auto bound = [](const DraftFindings::Best& best) {
        return (best.is_proved ? "" : "at most ") + with_commas(best.count);
    };
    const DraftFindings::Best& best = now.best(metric);
    if (before == nullptr || !before->has_solution()) {
        return bound(best);
    }
    const DraftFindings::Best& old = before->best(metric);
    if (best.is_proved && old.is_proved && best.count == old.count) {
        return bound(best) + " (same)";
    }
    const bool has_fallen = old.is_proved && best.count < old.count;
    const bool has_risen = best.is_proved && best.count > old.count;
    return has_fallen || has_risen ? fmt::format("{} (was {})", bound(best), bound(old))
                                   : bound(best);
}

}  // namespace sokoscope
