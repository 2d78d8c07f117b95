#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/level.h"
#include "core/walk.h"
#include "solver/board/bitboard.h"

namespace sokoscope::solver {

// Forward searches push from the start; backward searches pull from the solved board.
enum class Way : std::uint8_t { push, pull };

constexpr Way reverse(Way way) {
    return way == Way::push ? Way::pull : Way::push;
}

// Where the player stands beside a box, clockwise from above. A push or a pull keeps the side,
// which lets one piece of code do both.
using Side = int;
inline constexpr std::array<Side, 4> all_sides{0, 1, 2, 3};

// A distance that stands for "never".
inline constexpr int unreachable = 1 << 24;

// The boxes, and the cells that the player can walk to among them.
struct Situation {
    Bitboard boxes;
    Bitboard reach;
};

// One push or pull.
struct Shove {
    Cell box = 0;
    Side side = 0;
};

// A level cut down to what the search needs: cropped to its floor, with its own cell numbers.
class Maze {
public:
    // The `fixed` boxes, given as cells of the level, become walls.
    explicit Maze(const Level& level, std::span<const Cell> fixed = {});

    int cell_count() const { return word_count() * 64; }
    int word_count() const { return floor_.word_count(); }
    Bitboard no_cells() const { return Bitboard(word_count()); }
    Bitboard just(Cell cell) const {
        Bitboard cells = no_cells();
        cells.add(cell);
        return cells;
    }
    const Bitboard& floor() const { return floor_; }
    const Bitboard& goals() const { return goals_; }
    const Bitboard& start_boxes() const { return start_boxes_; }
    const std::vector<BoxWeight>& start_weights() const { return start_weights_; }
    Cell start_player() const { return start_player_; }
    Situation start() const { return situation(start_boxes_, start_player_); }
    int box_count() const { return box_count_; }

    // Where the boxes end when moved that way.
    const Bitboard& targets(Way way) const { return way == Way::push ? goals_ : start_boxes_; }

    int spare_boxes() const { return box_count_ - to_place_; }
    int spare_goals() const { return goals_.count() - to_place_; }
    bool is_balanced() const { return balanced_; }
    bool is_solved(const Bitboard& boxes) const { return (boxes & goals_).count() >= to_place_; }

    // From a box to the player on that side of it.
    int offset(Side side) const { return offsets_[side]; }
    // How far the box moves.
    int travel(Way way, Side side) const { return way == Way::pull ? offset(side) : -offset(side); }

    // The cells of the set and their neighbours.
    Bitboard widened(const Bitboard& cells) const;
    // Adds all of `open` that can be walked to from the region.
    void flood(Bitboard& region, const Bitboard& open) const;
    Bitboard region_of(Cell cell, const Bitboard& open) const;
    Situation situation(const Bitboard& boxes, Cell player) const {
        return {boxes, region_of(player, floor_ - boxes)};
    }
    Situation after(const Situation& before, Cell from, Cell to, Side side) const;
    int count_regions(const Bitboard& boxes) const;
    // The solved board with the player in each of its regions.
    std::vector<Cell> final_players() const;

    // Steps from the nearest source, by cell.
    void walk_distances(const Bitboard& sources, const Bitboard& open,
                        std::vector<int>& steps) const;

    Cell level_cell(Cell cell) const;
    Push level_push(Shove push) const;
    std::vector<Push> level_pushes(std::span<const Shove> pushes) const;
    Position level_position(const Bitboard& boxes, Cell player) const;

private:
    Word widened_word(const Bitboard& cells, int index) const;
    void flood_words(Bitboard& region, const Bitboard& open, int first, int last) const;

    int stride_ = 0;
    int level_stride_;
    int level_origin_ = 0;
    std::array<int, 4> offsets_{};
    Bitboard floor_;
    Bitboard goals_;
    Bitboard start_boxes_;
    std::vector<BoxWeight> start_weights_;
    Cell start_player_ = 0;
    std::vector<Cell> fixed_;
    int box_count_ = 0;
    int to_place_;
    bool balanced_ = false;
};

}  // namespace sokoscope::solver
