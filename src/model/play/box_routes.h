#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/play/game.h"

namespace sokoscope {

// All the squares to which one box can be pushed while the others stand still. In a backward game
// it is pulled. The work is linear in the size of the board.
class BoxRoutes {
public:
    BoxRoutes(const Game& game, Cell box);

    Cell box() const { return box_; }

    // In reading order, without the cell where the box stands.
    const std::vector<Cell>& targets() const { return targets_; }

    // Returns the fewest pushes that bring the box there. Among those, it prefers the fewest turns.
    std::optional<std::vector<Push>> pushes_to(Cell target) const;

private:
    // The box has just been pushed onto `cell`.
    struct Arrival {
        Cell cell;
        Push push;
        int previous;  // An index of arrivals_, or -1 after the first push.
        int pushes;
        int turns;
    };

    Cell box_;
    std::vector<Arrival> arrivals_;  // In order of pushes.
    std::vector<Cell> targets_;
};

// The LURD of a shortest walk to the cell. In a backward game before its first pull, it is a jump.
// It is empty if there is no way.
std::string moves_to(const Game& game, Cell cell);

// The LURD that makes these pushes or pulls, which must be possible.
std::string moves_for(const Game& game, std::span<const Push> pushes);

}  // namespace sokoscope
