#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/level.h"
#include "core/walk.h"
#include "solver/board/cell_set.h"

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
    CellSet boxes;
    CellSet reach;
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
    CellSet no_cells() const { return CellSet(word_count()); }
    CellSet just(Cell cell) const {
        CellSet cells = no_cells();
        cells.add(cell);
        return cells;
    }
    const CellSet& floor() const { return floor_; }
    const CellSet& goals() const { return goals_; }
    const CellSet& start_boxes() const { return start_boxes_; }
    Cell start_player() const { return start_player_; }
    Situation start() const { return situation(start_boxes_, start_player_); }
    int box_count() const { return box_count_; }

    // Where the boxes end when moved that way.
    const CellSet& targets(Way way) const { return way == Way::push ? goals_ : start_boxes_; }

    int spare_boxes() const { return box_count_ - to_place_; }
    int spare_goals() const { return goals_.count() - to_place_; }
    bool is_balanced() const { return balanced_; }
    bool is_solved(const CellSet& boxes) const { return (boxes & goals_).count() >= to_place_; }

    // From a box to the player on that side of it.
    int offset(Side side) const { return offsets_[side]; }
    // How far the box moves.
    int travel(Way way, Side side) const { return way == Way::pull ? offset(side) : -offset(side); }

    // The cells of the set and their neighbours.
    CellSet widened(const CellSet& cells) const;
    // Adds all of `open` that can be walked to from the region.
    void flood(CellSet& region, const CellSet& open) const;
    CellSet region_of(Cell cell, const CellSet& open) const;
    Situation situation(const CellSet& boxes, Cell player) const {
        return {boxes, region_of(player, floor_ - boxes)};
    }
    Situation after(const Situation& before, Cell from, Cell to, Side side) const;
    int count_regions(const CellSet& boxes) const;
    // The solved board with the player in each of its regions.
    std::vector<Cell> final_players() const;

    // Steps from the nearest source, by cell.
    void walk_distances(const CellSet& sources, const CellSet& open, std::vector<int>& steps) const;

    Cell level_cell(Cell cell) const;
    Push level_push(Shove push) const;
    Position level_position(const CellSet& boxes, Cell player) const;

private:
    Word widened_word(const CellSet& cells, int index) const;
    void flood_words(CellSet& region, const CellSet& open, int first, int last) const;

    int stride_ = 0;
    int level_stride_;
    int level_origin_ = 0;
    std::array<int, 4> offsets_{};
    CellSet floor_;
    CellSet goals_;
    CellSet start_boxes_;
    Cell start_player_ = 0;
    std::vector<Cell> fixed_;
    int box_count_ = 0;
    int to_place_;
    bool balanced_ = false;
};

}  // namespace sokoscope::solver
