#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/grid.h"

namespace sokoscope {

// The brushes have the same order as the digits of a digit grid, and as the number keys.
enum class Brush : std::uint8_t { player, box, goal, wall, floor, player_on_goal, box_on_goal };

inline constexpr int brush_count = 7;

// What the brush leaves on bare floor.
Tile tile_of(Brush brush);

struct GridPoint {
    int x = 0;
    int y = 0;

    bool operator==(const GridPoint&) const = default;
};

// A goal is painted under a box or the player, and those are painted on top of a goal. There is
// only one player, so painting it removes the old one.
void paint_square(Grid& grid, Brush brush, GridPoint square);

// The picture in the editor, with all that can be undone and redone.
class Draft {
public:
    explicit Draft(Grid picture) : pictures_{std::move(picture)} {}

    const Grid& grid() const { return pictures_[present_]; }

    // Everything that these two do until end_stroke() is one step of undo. They skip points that
    // lie outside the grid.
    void paint_line(Brush brush, GridPoint from, GridPoint to);
    void sketch(Grid picture);
    void end_stroke();
    const Grid& before_stroke() const { return pictures_[present_ - (in_stroke_ ? 1 : 0)]; }

    // This is one step of undo, unless the grid is the same as before.
    void replace(Grid grid);

    bool can_undo() const { return present_ > 0; }
    bool can_redo() const { return present_ + 1 < pictures_.size(); }
    void undo();
    void redo();

private:
    std::vector<Grid> pictures_;
    std::size_t present_ = 0;
    bool in_stroke_ = false;
};

}  // namespace sokoscope
