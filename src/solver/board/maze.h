#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/level.h"
#include "core/walk.h"
#include "solver/board/bitboard.h"

namespace sokoscope::solver {

// Forward searches push from the start; backward searches pull from the solved board.
enum class SearchDirection : std::uint8_t { forward, backward };

constexpr SearchDirection reverse(SearchDirection direction) {
    return direction == SearchDirection::forward ? SearchDirection::backward
                                                 : SearchDirection::forward;
}

inline constexpr std::array both_directions{SearchDirection::forward, SearchDirection::backward};

// One thing for each direction of search.
template <typename Thing>
struct ByDirection {
    Thing& operator[](SearchDirection direction) {
        return direction == SearchDirection::forward ? forward : backward;
    }
    const Thing& operator[](SearchDirection direction) const {
        return direction == SearchDirection::forward ? forward : backward;
    }

    Thing forward;
    Thing backward;
};

// The side of a box on which the player stands. After a push or a pull the player is still on the
// same side, so one piece of code can handle both.
using Side = int;
inline constexpr Side top_side = 0;
inline constexpr Side right_side = 1;
inline constexpr Side bottom_side = 2;
inline constexpr Side left_side = 3;
inline constexpr std::array all_sides{top_side, right_side, bottom_side, left_side};

constexpr Side opposite_side(Side side) {
    return side ^ 2;
}

// The distance to a cell that cannot be reached.
inline constexpr int unreachable = 1 << 24;

// The boxes, and the cells that the player can walk to among them.
struct Situation {
    Bitboard boxes;
    Bitboard reach;
};

// One push or pull.
struct BoxMove {
    Cell box = 0;
    Side side = 0;
};

// A level reduced to what the solver needs. It is cropped to its floor, so its cells have other
// numbers than the level's.
class Maze {
public:
    // The `fixed` boxes, given as cells of the level, become walls.
    explicit Maze(const Level& level, std::span<const Cell> fixed = {});

    int cell_count() const { return word_count() * 64; }
    int word_count() const { return floor_.word_count(); }
    int stride() const { return stride_; }  // From one row to the next.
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

    // The cells where the boxes must end: the goals, or in a backward search their starting cells.
    const Bitboard& targets(SearchDirection direction) const {
        return direction == SearchDirection::forward ? goals_ : start_boxes_;
    }

    int spare_boxes() const { return box_count_ - to_place_; }
    int spare_goals() const { return goals_.count() - to_place_; }
    bool is_balanced() const { return balanced_; }
    bool is_solved(const Bitboard& boxes) const { return (boxes & goals_).count() >= to_place_; }

    // Add this to the cell of a box to get the cell on that side of it.
    int offset(Side side) const { return offsets_[side]; }
    // Add this to the cell of a box to move it, when the player is on that side.
    int travel(SearchDirection direction, Side side) const {
        return direction == SearchDirection::backward ? offset(side) : -offset(side);
    }

    // The cells of the set and their neighbours.
    Bitboard widened(const Bitboard& cells) const;
    // Adds to the region every cell of `open` that the player can walk to from it.
    void flood(Bitboard& region, const Bitboard& open) const;
    Bitboard region_of(Cell cell, const Bitboard& open) const;
    Situation situation(const Bitboard& boxes, Cell player) const {
        return {boxes, region_of(player, floor_ - boxes)};
    }
    Situation after(const Situation& before, Cell from, Cell to, Side side) const;
    int count_regions(const Bitboard& boxes) const;
    // One cell from each region of the solved board. The player ends in one of these regions.
    std::vector<Cell> final_players() const;

    // Sets `steps` to the length of the walk from the nearest source to each cell.
    void walk_distances(const Bitboard& sources, const Bitboard& open,
                        std::vector<int>& steps) const;

    // These convert from and to the level's cells, which must be floor of the maze.
    Cell maze_cell(Cell level_cell) const;
    std::vector<BoxMove> maze_pushes(std::span<const Push> pushes) const;
    Cell level_cell(Cell cell) const;
    Push level_push(BoxMove push) const;
    std::vector<Push> level_pushes(std::span<const BoxMove> pushes) const;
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
