#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/direction.h"
#include "core/level.h"

// The one-box problem of programming contests: print the fewest moves for each case, or -1.
namespace sokoscope {

inline constexpr int no_length = -1;

// What contest programs get wrong. A set of them is a mask with a bit for each.
enum class ContestSlip : std::uint8_t {
    start_blocks_player,
    start_blocks_box,
    box_start_is_wall,
    goal_blocks_player,
    edge_is_wall,
    key_without_box,
    visited_not_cleared,
    gives_up,
};
inline constexpr int contest_slip_count = 8;
using ContestSlips = unsigned;

constexpr ContestSlips bit_of(ContestSlip slip) {
    return 1U << static_cast<int>(slip);
}

// "start-blocks-player", and the words that complete "a search in which ...".
std::string_view name_of(ContestSlip slip);
std::string_view phrase_of(ContestSlip slip);

bool has_one_box(const Level& level);

struct OneBoxResult {
    int length = no_length;
    std::uint64_t states = 0;  // How many were stored.
};

// A breadth-first search as a contestant writes it, with one array of visited states for all cases.
class OneBoxSearch {
public:
    struct Variant {
        ContestSlips slips = 0;
        std::array<Direction, 4> order = all_directions;
        std::uint64_t most_states = UINT64_MAX;
    };

    // No case may be wider or higher than `side`.
    OneBoxSearch(int side, const Variant& variant) : side_(side + 2), variant_(variant) {}

    OneBoxResult solve(const Level& level);

private:
    enum Passable : std::uint8_t { for_player = 1, for_box = 2 };

    bool has(ContestSlip slip) const { return (variant_.slips & bit_of(slip)) != 0; }
    int place_of(const Board& board, Cell cell) const;
    std::vector<std::uint8_t> passable_places(const Level& level) const;

    int side_;
    Variant variant_;
    std::vector<bool> visited_;
};

}  // namespace sokoscope
