#include "bench/bare_bfs.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace sokoscope::test {
namespace {

using Cells = std::uint64_t;
constexpr std::uint32_t wall = 64;

struct BareLayout {
    Cells boxes;
    Cells visited;  // Where the player has stood among these boxes.
};
struct BareState {
    std::uint32_t layout_and_player;
    std::uint32_t parent;
};

class BareLayouts {
public:
    std::vector<BareLayout> all;

    std::uint32_t find_or_add(Cells boxes) {
        if (2 * all.size() >= slots_.size()) {
            slots_.assign(4 * slots_.size(), 0);
            for (std::uint32_t id = 0; id < all.size(); ++id) {
                slot_for(all[id].boxes) = id + 1;
            }
        }
        std::uint32_t& slot = slot_for(boxes);
        if (slot == 0) {
            all.push_back({boxes, 0});
            slot = all.size();
        }
        return slot - 1;
    }

private:
    std::uint32_t& slot_for(Cells boxes) {
        for (std::size_t at = boxes * 0x9E3779B97F4A7C15 >> 36;; ++at) {
            std::uint32_t& slot = slots_[at & (slots_.size() - 1)];
            if (slot == 0 || all[slot - 1].boxes == boxes) {
                return slot;
            }
        }
    }
    std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(1024);
};

}  // namespace

BareResult bare_bfs(const Level& level) {
    const Board& board = level.board;
    const std::vector<Cell>& floor = board.floor_cells();
    const auto number_of = [&](Cell cell) -> std::uint32_t {
        return board.is_floor(cell) ? std::ranges::find(floor, cell) - floor.begin() : wall;
    };
    Cells boxes = 0;
    Cells goals = 0;
    std::array<std::array<std::uint8_t, 4>, wall> next{};
    for (const Cell cell : floor) {
        boxes |= Cells{level.start.has_box(cell)} << number_of(cell);
        goals |= Cells{board.is_goal(cell)} << number_of(cell);
        for (const Direction way : all_directions) {
            next[number_of(cell)][index_of(way)] = number_of(board.neighbour(cell, way));
        }
    }

    BareLayouts layouts;
    layouts.all[layouts.find_or_add(boxes)].visited = Cells{1} << number_of(level.start.player);
    std::vector<BareState> states{{number_of(level.start.player), 0}};
    bool solved = false;
    for (std::uint32_t id = 0; id < states.size() && !solved; ++id) {
        const std::uint32_t layout = states[id].layout_and_player / 64;
        const std::uint32_t from = states[id].layout_and_player % 64;
        const Cells here = layouts.all[layout].boxes;
        for (int way = 0; way < 4 && !solved; ++way) {
            const std::uint32_t to = next[from][way];
            if (to == wall) {
                continue;
            }
            std::uint32_t after = layout;
            if ((here >> to & 1) != 0) {
                const std::uint32_t beyond = next[to][way];
                if (beyond == wall || (here >> beyond & 1) != 0) {
                    continue;
                }
                after = layouts.find_or_add(here ^ Cells{1} << to ^ Cells{1} << beyond);
                solved = layouts.all[after].boxes == goals;
            }
            if (Cells& visited = layouts.all[after].visited; (visited >> to & 1) == 0) {
                visited |= Cells{1} << to;
                states.push_back({after * 64 + to, id});
            }
        }
    }
    int moves = 0;
    for (std::uint32_t id = states.size() - 1; id != 0; id = states[id].parent) {
        ++moves;
    }
    return {solved ? moves : -1, states.size()};
}

}  // namespace sokoscope::test
