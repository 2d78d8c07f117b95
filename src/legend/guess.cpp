#include "legend/guess.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/level.h"
#include "deadlock/squares.h"
#include "legend/casting.h"
#include "solver/solve.h"

// The last step of a guess: the likeliest castings are played.
namespace sokoscope {
namespace {

constexpr Surprise hopeless = 50;
constexpr Surprise worth_playing = 16;  // Above the best. Playing cannot make up for more.
constexpr std::size_t most_played = 24;

constexpr Surprise against_freed_walls = 2;
constexpr Surprise dead_end = 8;
constexpr Surprise not_solved_quickly = 1;

struct Finalist {
    legend::Casting casting;
    const legend::Enclosure* enclosure = nullptr;
    std::vector<Grid> boards;
    bool is_balanced = false;
    bool is_playable = false;
};

// The room alone, cut out of whatever lies around it.
Grid board_in(const KindGrid& grid, const legend::Room& room, std::span<const Role> roles) {
    if (room.cells.empty()) {
        return {};
    }
    const auto x_of = [&](int cell) { return cell % grid.width; };
    const auto [left, right] = std::ranges::minmax(room.cells, {}, x_of);
    const auto [first, last] = std::ranges::minmax(room.cells);
    const int top = first / grid.width;
    Grid board(x_of(right) - x_of(left) + 1, last / grid.width - top + 1);
    for (int cell = 0; cell < board.width() * board.height(); ++cell) {
        board.at(cell % board.width(), cell / board.width()).wall = true;
    }
    for (const int cell : room.cells) {
        board.at(x_of(cell) - x_of(left), cell / grid.width - top) =
            tile_of(roles[grid.kinds[cell]]);
    }
    return board;
}

Surprise of_playing(const Grid& board, bool with_solver) {
    if (why_invalid(board)) {
        return not_solved_quickly;  // The casting has paid for that.
    }
    const Level level(board);
    const std::vector<Cell> dead = dead_squares(level.board);
    const auto is_dead = [&](Cell box) { return std::ranges::binary_search(dead, box); };
    if (std::ranges::any_of(level.start.boxes, is_dead) ||
        std::cmp_less(level.start.boxes.size(), level.board.box_count())) {
        return dead_end;
    }
    if (!with_solver || level.board.box_count() > 24 || level.board.floor_cells().size() > 400) {
        return not_solved_quickly;
    }
    const Status status =
        solve(level, {.aim = Aim::any, .limits = {.expansions = 300}, .shorten = false}).status;
    return status == Status::solved ? 0 : is_verdict(status) ? dead_end : not_solved_quickly;
}

void play(Finalist& finalist, std::span<const KindGrid> grids, GuessEffort effort) {
    constexpr std::size_t most_solved = 3;
    Surprise sum = 0;
    std::size_t balanced = 0;
    std::size_t playable = 0;
    for (std::size_t index = 0; index < grids.size(); ++index) {
        const Grid& board = finalist.boards.emplace_back(
            board_in(grids[index], finalist.enclosure->rooms[index], finalist.casting.roles));
        const Surprise surprise =
            of_playing(board, effort == GuessEffort::with_solver && index < most_solved);
        const bool is_balanced = !why_invalid(board) && !unequal_counts_warning(board);
        balanced += is_balanced ? 1 : 0;
        playable += is_balanced && surprise < dead_end ? 1 : 0;
        sum += surprise;
    }
    finalist.casting.surprise += sum / std::sqrt(static_cast<float>(grids.size()));
    finalist.is_balanced = balanced * 2 > grids.size();
    finalist.is_playable = playable * 2 > grids.size();
}

// Whether the one reading walks through, or pushes, what the other takes for wall.
bool frees_walls(const Finalist& one, const Finalist& other, std::span<const KindGrid> grids) {
    for (std::size_t index = 0; index < grids.size() && one.enclosure != other.enclosure; ++index) {
        for (const int cell : one.enclosure->rooms[index].cells) {
            const Kind kind = grids[index].kinds[cell];
            const Role role = one.casting.roles[kind];
            if (other.casting.roles[kind] == Role::wall &&
                (role == Role::floor || role == Role::box_on_goal)) {
                return true;
            }
        }
    }
    return false;
}

// Without its walls any level is easier, so being solvable is never a reason to drop them. Such a
// reading must be the likelier one even if no box were stuck in either.
void drop_those_that_free_walls(std::vector<Finalist>& finalists, std::span<const KindGrid> grids) {
    const auto apart_from_play = [](const Finalist& finalist) {
        return finalist.casting.surprise - finalist.casting.of_stuck_boxes;
    };
    const Finalist walled = std::ranges::min(finalists, {}, apart_from_play);
    std::erase_if(finalists, [&](const Finalist& other) {
        return apart_from_play(other) > apart_from_play(walled) + against_freed_walls &&
               frees_walls(other, walled, grids);
    });
}

void sort_by_surprise(std::vector<Finalist>& finalists) {
    std::stable_sort(finalists.begin(), finalists.end(), [](const Finalist& a, const Finalist& b) {
        return a.casting.surprise < b.casting.surprise;
    });
}

}  // namespace

std::optional<RoleGuess> guess_roles(std::span<const KindGrid> grids, int kind_count,
                                     const Clues& clues, GuessEffort effort) {
    const std::vector<legend::Enclosure> enclosures =
        legend::likely_enclosures(grids, kind_count, clues);
    std::vector<Finalist> finalists;
    Surprise limit = hopeless;
    for (const legend::Enclosure& enclosure : enclosures) {
        for (legend::Casting& casting : likely_castings(grids, enclosure, clues, limit)) {
            limit = std::min(limit, casting.surprise + worth_playing);
            finalists.push_back({std::move(casting), &enclosure});
        }
    }
    if (!finalists.empty() && !clues.has_surroundings()) {
        drop_those_that_free_walls(finalists, grids);
    }
    sort_by_surprise(finalists);
    // Playing only adds surprise, so the rest cannot win once one that was played leads.
    const Surprise reach = effort == GuessEffort::quick ? 0 : far_behind;
    std::size_t played = 0;
    for (Surprise least = 2 * hopeless; played < std::min(finalists.size(), most_played) &&
                                        finalists[played].casting.surprise < least + reach;
         ++played) {
        play(finalists[played], grids, effort);
        least = std::min(least, finalists[played].casting.surprise);
    }
    if (played == 0) {
        return std::nullopt;
    }
    finalists.resize(played);
    sort_by_surprise(finalists);
    const Finalist& best = finalists.front();
    RoleGuess guess{.roles = best.casting.roles,
                    .room = best.enclosure->rooms.front().cells,
                    .surprise = best.casting.surprise,
                    .is_balanced = best.is_balanced,
                    .is_playable = best.is_playable};
    const auto next = std::ranges::find_if(
        finalists, [&](const Finalist& other) { return other.boards != best.boards; });
    if (next != finalists.end() && next->casting.surprise < guess.surprise + far_behind) {
        guess.runner_up = next->casting.roles;
        guess.lead = next->casting.surprise - guess.surprise;
    }
    return guess;
}

}  // namespace sokoscope
