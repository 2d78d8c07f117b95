#include "classroom/contest/cases.h"

#include <algorithm>
#include <array>

#include "classroom/contest/one_box_search.h"
#include "classroom/seeded_random.h"

namespace sokoscope {
namespace {

class CaseMaker {
public:
    explicit CaseMaker(const LevelRequest& request) : request_(request), random_(request.seed) {}

    Grid next(const std::vector<Grid>& before) {
        using enum ContestSlip;
        constexpr std::array slips{start_blocks_player, start_blocks_box, box_start_is_wall,
                                   goal_blocks_player,  edge_is_wall,     key_without_box};
        const std::size_t kind = before.size() % 10;
        if (kind < slips.size()) {
            // The other slips must leave the answer alone, so that a wrong one has a single cause.
            return small_case([&](const Level& level, int length) {
                const auto changes = [&](ContestSlip slip) {
                    return length_with(bit_of(slip), level) != length;
                };
                return length > 0 && changes(slips[kind]) &&
                       (kind > 3 || std::count_if(slips.begin(), slips.begin() + 4, changes) == 1);
            });
        }
        if (kind == 6) {
            return before.back();  // Only a search that forgets the last case can solve it again.
        }
        if (kind == 7) {
            return small_case([](const Level& level, int length) {
                return length == no_length && !level.start.boxes.empty();
            });
        }
        return largest_case(kind == 8);
    }

private:
    static int length_with(ContestSlips slips, const Level& level) {
        return OneBoxSearch(std::max(level.board.width(), level.board.height()), {slips})
            .solve(level)
            .length;
    }

    Grid scattered_walls(int width, int height, int one_in) {
        Grid grid(width, height);
        for (int place = 0; place < width * height; ++place) {
            grid.at(place % width, place / width).wall = random_.below(one_in) == 0;
        }
        return grid;
    }

    Grid small_case(const auto& is_wanted) {
        for (;;) {
            const int width = std::min(request_.width, least_contest_side + random_.below(4));
            const int height = std::min(request_.height, least_contest_side + random_.below(4));
            Grid grid = scattered_walls(width, height, 4);
            for (const auto piece : {&Tile::player, &Tile::box, &Tile::goal}) {
                const int place = random_.below(width * height);
                (grid.at(place % width, place / width) = {}).*piece = true;
            }
            if (!why_invalid(grid)) {
                if (const Level level(grid); is_wanted(level, length_with(0, level))) {
                    return grid;
                }
            }
        }
    }

    // The box starts in one corner and the goal lies in the opposite one, so a search stores nearly
    // every state first. With two walls beside the goal, it stores all of them.
    Grid largest_case(bool is_solvable) {
        const int width = request_.width;
        const int height = request_.height;
        for (;;) {
            Grid grid = scattered_walls(width, height, 25);
            grid.at(width - 1, 0) = {.player = true};
            grid.at(width - 2, 1) = {.box = true};
            grid.at(0, height - 1) = {.goal = true};
            if (length_with(0, Level(grid)) != no_length) {
                grid.at(2, height - 1).wall |= !is_solvable;
                grid.at(0, height - 3).wall |= !is_solvable;
                return grid;
            }
        }
    }

    LevelRequest request_;
    SeededRandom random_;
};

}  // namespace

std::vector<Grid> contest_cases(const LevelRequest& request) {
    CaseMaker maker(request);
    std::vector<Grid> cases;
    while (std::ssize(cases) < request.count) {
        cases.push_back(maker.next(cases));
    }
    return cases;
}

}  // namespace sokoscope
