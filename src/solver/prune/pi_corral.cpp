#include "solver/prune/pi_corral.h"

#include <optional>

namespace sokoscope::solver {
namespace {

// A corral that takes in neighbouring boxes and corrals until it meets conditions P and I.
class PiCorral {
public:
    PiCorral(const MoveGenerator& generator, const Situation& situation, const Bitboard& area)
        : generator_(generator),
          maze_(generator.maze()),
          situation_(situation),
          area_(area),
          fence_(maze_.widened(area) & situation.boxes) {}

    // Returns nothing if the conditions cannot be met.
    std::optional<Bitboard> fence(Meter& meter) {
        constexpr int most_boxes = 32;
        Bitboard checked = maze_.no_cells();
        for (Bitboard pending = fence_; !pending.empty(); pending = fence_ - checked) {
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
        if (!maze_.floor().has(player) || !generator_.may_land(ahead, side) || area_.has(player) ||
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

    const MoveGenerator& generator_;
    const Maze& maze_;
    const Situation& situation_;
    Bitboard area_;
    Bitboard fence_;
};

}  // namespace

Bitboard urgent_boxes(const MoveGenerator& generator, const Situation& situation, Meter& meter) {
    const Maze& maze = generator.maze();
    const Bitboard movable = generator.movable(situation);
    Bitboard fewest = movable;
    if (generator.direction() == SearchDirection::backward) {
        return fewest;
    }
    const Bitboard shut = maze.floor() - situation.boxes - situation.reach;
    for (Bitboard rest = shut & maze.widened(movable); !rest.empty();) {
        meter.charge(30 + 20 * maze.word_count());
        const Bitboard area = maze.region_of(rest.first(), shut);
        rest = rest - area;
        const auto fence = PiCorral(generator, situation, area).fence(meter);
        if (fence && (*fence & movable).count() < fewest.count()) {
            fewest = *fence & movable;
        }
    }
    return fewest;
}

}  // namespace sokoscope::solver
