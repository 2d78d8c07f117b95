#include "solver/board/obstacles.h"

#include <numeric>

namespace sokoscope::solver {
namespace {

// Corner i lies between sides i and i + 1. These are the six pairs of corners.
constexpr std::array<std::pair<int, int>, 6> corner_pairs{
    {{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}}};

// The player can go from one side of a box to another clockwise or anticlockwise. The two sides are
// separated if the same clump touches the box on both of those paths.
constexpr bool are_separated(Side low, Side high, unsigned joined_pairs) {
    const auto is_between = [&](int corner) { return low <= corner && corner < high; };
    for (unsigned pair = 0; pair < corner_pairs.size(); ++pair) {
        if ((joined_pairs >> pair & 1) != 0 &&
            is_between(corner_pairs[pair].first) != is_between(corner_pairs[pair].second)) {
            return true;
        }
    }
    return false;
}

// The index has four bits that say which sides are free, and then six bits that say which pairs of
// corners are in the same clump.
constexpr auto surroundings_table = [] {
    std::array<Surroundings, 1024> table{};
    for (unsigned index = 0; index < table.size(); ++index) {
        Surroundings& entry = table[index];
        entry.new_regions = -1;
        for (const Side side : all_sides) {
            for (const Side other : all_sides) {
                if ((index >> side & index >> other & 1) != 0 &&
                    !are_separated(std::min(side, other), std::max(side, other), index >> 4)) {
                    entry.linked[side] |= 1 << other;
                }
            }
            entry.new_regions += std::countr_zero(entry.linked[side]) == side ? 1 : 0;
        }
    }
    return table;
}();

}  // namespace

Obstacles::Obstacles(const Maze& maze) : piece_(maze.cell_count(), no_piece) {
    for (const Side side : all_sides) {
        ring_[2 * side] = maze.offset(side);
        ring_[2 * side + 1] = maze.offset(side) + maze.offset((side + 1) % 4);
    }
    const auto is_new_wall = [&](int cell) {
        return cell >= 0 && cell < maze.cell_count() && !maze.floor().has(cell) && is_free(cell);
    };
    for (int first = 0; first < maze.cell_count(); ++first) {
        if (!is_new_wall(first)) {
            continue;
        }
        piece_[first] = ++last_island_;
        for (std::vector<int> pending{first}; !pending.empty();) {
            const int cell = pending.back();
            pending.pop_back();
            for (const int offset : ring_) {
                if (is_new_wall(cell + offset)) {
                    piece_[cell + offset] = last_island_;
                    pending.push_back(cell + offset);
                }
            }
        }
    }
    join_clumps(no_piece);
}

void Obstacles::place(const Bitboard& boxes) {
    for (const Cell box : boxes_) {
        piece_[box] = no_piece;
    }
    boxes_.clear();
    contacts_.clear();
    for (const Cell box : boxes) {
        boxes_.push_back(box);
        piece_[box] = static_cast<Piece>(last_island_ + boxes_.size());
        Piece previous = no_piece;
        for (const int offset : ring_) {
            if (const Piece other = piece_[box + offset]; other != no_piece && other != previous) {
                contacts_.emplace_back(piece_[box], other);
                previous = other;
            }
        }
    }
    join_clumps(no_piece);
}

void Obstacles::lift(Cell box) {
    if (lifted_ != no_piece) {
        piece_[boxes_[lifted_ - last_island_ - 1]] = lifted_;
    }
    join_clumps(std::exchange(piece_[box], no_piece));
}

void Obstacles::join_clumps(Piece left_out) {
    lifted_ = left_out;
    barriers_ = 0;
    clump_.resize(last_island_ + boxes_.size() + 1);
    std::iota(clump_.begin(), clump_.end(), Piece{0});
    const auto root_of = [&](Piece piece) {
        while (clump_[piece] != piece) {
            piece = clump_[piece] = clump_[clump_[piece]];
        }
        return piece;
    };
    for (const auto& [one, other] : contacts_) {
        if (one != left_out && other != left_out) {
            const auto [low, high] = std::minmax({root_of(one), root_of(other)});
            barriers_ += low != high && high <= last_island_ ? 1 : 0;
            clump_[high] = low;
        }
    }
    for (Piece& clump : clump_) {
        clump = clump_[clump];
    }
}

Surroundings Obstacles::around(Cell cell) const {
    std::array<Piece, 4> corner{};
    unsigned index = 0;
#pragma GCC unroll 4
    for (const Side side : all_sides) {
        // The three cells round a corner touch each other, so any obstacle among them will do.
        const Piece beside = piece_[cell + ring_[2 * side]];
        corner[side] = clump_[std::max({beside, piece_[cell + ring_[2 * side + 1]],
                                        piece_[cell + ring_[(2 * side + 2) % 8]]})];
        index |= unsigned{beside == no_piece} << side;
    }
    unsigned repeated = 0;
#pragma GCC unroll 6
    for (unsigned pair = 0; pair < corner_pairs.size(); ++pair) {
        const auto [one, other] = corner_pairs[pair];
        const unsigned joined =
            unsigned{corner[one] == corner[other]} & unsigned{corner[one] != no_piece};
        index |= joined << (4 + pair);
        repeated |= joined << other;
    }
    unsigned islands = 0;
#pragma GCC unroll 4
    for (const Side side : all_sides) {
        islands +=
            unsigned{static_cast<Piece>(corner[side] - 1) < last_island_} & ~(repeated >> side);
    }
    Surroundings result = surroundings_table[index];
    result.new_barriers = static_cast<std::int8_t>(std::max(islands, 1U) - 1);
    return result;
}

}  // namespace sokoscope::solver
