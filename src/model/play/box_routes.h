#pragma once

#include <optional>
#include <vector>

#include "core/walk.h"

namespace sokoscope {

// Everywhere that one box can be pushed while the others stand still, in time linear in the board.
class BoxRoutes {
public:
    BoxRoutes(const Board& board, const Position& position, Cell box);

    Cell box() const { return box_; }

    // In reading order, without the cell where the box stands.
    const std::vector<Cell>& targets() const { return targets_; }

    // The fewest pushes that bring the box there, and of those the straightest.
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

}  // namespace sokoscope
