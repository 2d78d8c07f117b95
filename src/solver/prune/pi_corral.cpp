#include "solver/prune/pi_corral.h"

#include <optional>

namespace sokoscope::solver {
namespace {

// A corral, grown by the boxes and the corrals next to it until it meets both conditions.
class PiCorral {
public:
    PiCorral(const Course& course, const Situation& situation, const CellSet& area)
        : course_(course),
          maze_(course.maze()),
          situation_(situation),
          area_(area),
          fence_(maze_.widened(area) & situation.boxes) {}

    // Nothing if it cannot be made to meet them.
    std::optional<CellSet> fence(Meter& meter) {
        constexpr int most_boxes = 32;
        CellSet checked = maze_.no_cells();
        for (CellSet pending = fence_; !pending.empty(); pending = fence_ - checked) {
            // So long a fence would prune little, and finding it takes long.
            if (fence_.count() > most_boxes) {
                return std::nullopt;
            }
            for (const Cell box : pending) {
                meter.charge(20 + maze_.word_count());
                for (const Side side : all_sides) {
                    if (!contain_push(box, side)) {
                        return std::nullopt;
                    }
                }
            }
            checked = checked | pending;
        }
        // An empty goal counts only if no box was taken off the board: that box may be on it.
        const bool has_work = (maze_.spare_boxes() == 0 && !fence_.within(maze_.goals())) ||
                              (maze_.spare_goals() == 0 && area_.meets(maze_.goals()) &&
                               situation_.boxes.count() == maze_.box_count());
        return has_work ? std::optional(fence_) : std::nullopt;
    }

private:
    bool contain_push(Cell box, Side side) {
        const Cell player = box + maze_.offset(side);
        const Cell ahead = box - maze_.offset(side);
        if (!maze_.floor().has(player) || !course_.may_land(ahead, side) || area_.has(player) ||
            fence_.has(player) || fence_.has(ahead)) {
            return true;
        }
        const Cell missing = situation_.reach.has(player) ? ahead : player;
        if (situation_.reach.has(missing)) {
            return false;
        }
        if (situation_.boxes.has(missing)) {
            fence_.add(missing);
        } else if (!area_.has(missing)) {
            area_ = area_ | maze_.region_of(missing, maze_.floor() - situation_.boxes);
            fence_ = fence_ | (maze_.widened(area_) & situation_.boxes);
        }
        return true;
    }

    const Course& course_;
    const Maze& maze_;
    const Situation& situation_;
    CellSet area_;
    CellSet fence_;
};

}  // namespace

CellSet urgent_boxes(const Course& course, const Situation& situation, Meter& meter) {
    const Maze& maze = course.maze();
    const CellSet shovable = course.shovable(situation);
    CellSet fewest = shovable;
    if (course.way() == Way::pull) {
        return fewest;
    }
    const CellSet shut = maze.floor() - situation.boxes - situation.reach;
    for (CellSet rest = shut & maze.widened(shovable); !rest.empty();) {
        meter.charge(30 + 20 * maze.word_count());
        const CellSet area = maze.region_of(rest.first(), shut);
        rest = rest - area;
        const auto fence = PiCorral(course, situation, area).fence(meter);
        if (fence && (*fence & shovable).count() < fewest.count()) {
            fewest = *fence & shovable;
        }
    }
    return fewest;
}

}  // namespace sokoscope::solver
