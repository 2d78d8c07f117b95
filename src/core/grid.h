#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sokoscope {

inline constexpr int max_board_side = 128;
inline constexpr int max_grid_side = max_board_side + 2;  // With a ring of wall.

// When a search counts cost, pushing a box costs its weight in addition to the step.
using BoxWeight = std::uint16_t;
inline constexpr BoxWeight max_weight = 9999;

// What stands on one square of a grid. A wall has nothing else on its square. A box and the player
// never share a square.
struct Tile {
    bool wall = false;
    bool goal = false;
    bool box = false;
    bool player = false;
    BoxWeight weight = 0;  // Of the box.

    bool operator==(const Tile&) const = default;
};

// A picture of a level, as read from a file or painted in the editor. It need not be playable. A
// Level is a grid that has been checked.
class Grid {
public:
    Grid() = default;
    Grid(int width, int height);

    // Reads rows of the seven XSB symbols, separated by newlines. Short rows are padded with floor.
    // Throws std::invalid_argument on any other symbol, so text from users goes through formats/.
    static Grid from_symbols(std::string_view rows);

    // Writes the symbols. Every row has the full width, and ends with a newline.
    std::string to_symbols() const;

    int width() const { return width_; }
    int height() const { return height_; }
    bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width_ && y < height_; }
    Tile& at(int x, int y) { return tiles_[y * width_ + x]; }
    const Tile& at(int x, int y) const { return tiles_[y * width_ + x]; }

    // For example, count(&Tile::box).
    int count(bool Tile::* feature) const;

    // One for each box, in reading order. Empty if no box weighs anything.
    std::vector<BoxWeight> weights() const;
    void set_weights(std::span<const BoxWeight> weights);

    bool operator==(const Grid&) const = default;

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<Tile> tiles_;
};

char symbol_of(Tile tile);

// A ring of wall around the whole grid does not count, because saving an open board adds one.
bool exceeds_size_limit(const Grid& grid);

}  // namespace sokoscope
