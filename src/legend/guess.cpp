#include "legend/guess.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/level.h"
#include "deadlock/squares.h"
#include "legend/rooms.h"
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

// With few boxes, a wrong reading is often solvable by chance, and a right one is often meant to
// have no solution. So playing can win a reading this much of its lead for each box past the first.
constexpr Surprise worth_of_a_box = 2.5F;

struct Finalist : legend::Casting {
    const legend::Enclosure* enclosure = nullptr;
    std::size_t balanced = 0;  // Of the grids.
    std::size_t playable = 0;
};

// The rooms alone, with wall in place of whatever lies around them.
std::vector<Grid> boards_of(const Finalist& finalist, std::span<const KindGrid> grids) {
    std::vector<Grid> boards;
    for (const KindGrid& grid : grids) {
        const legend::Room& room = finalist.enclosure->rooms[boards.size()];
        Grid& board =
            boards.emplace_back(grid.with_roles(std::vector(finalist.roles.size(), Role::wall)));
        for (const int cell : room.cells) {
            board.at(cell % grid.width, cell / grid.width) =
                tile_of(finalist.roles[grid.kinds[cell]]);
        }
    }
    return boards;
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
    int to_solve = effort == GuessEffort::with_solver ? 3 : 0;
    for (const Grid& board : boards_of(finalist, grids)) {
        const Surprise surprise = of_playing(board, to_solve-- > 0);
        const bool is_balanced = !why_invalid(board) && !unequal_counts_warning(board);
        finalist.balanced += is_balanced ? 1 : 0;
        finalist.playable += is_balanced && surprise < dead_end ? 1 : 0;
        finalist.surprise += surprise / std::sqrt(static_cast<float>(grids.size()));
    }
}

// Whether the one reading walks through, or pushes, what the other takes for wall.
bool frees_walls(const Finalist& one, const Finalist& other, std::span<const KindGrid> grids) {
    for (std::size_t index = 0; index < grids.size() && one.enclosure != other.enclosure; ++index) {
        for (const int cell : one.enclosure->rooms[index].cells) {
            const Kind kind = grids[index].kinds[cell];
            const Role role = one.roles[kind];
            if (other.roles[kind] == Role::wall &&
                (role == Role::floor || role == Role::box_on_goal)) {
                return true;
            }
        }
    }
    return false;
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
    if (finalists.empty()) {
        return std::nullopt;
    }
    // Without its walls any level is easier, so being solvable is never a reason to drop them. Such
    // a reading must be the likelier one even if no box were stuck in either.
    const Finalist walled = std::ranges::min(finalists, {}, &Finalist::unplayed);
    std::erase_if(finalists, [&](const Finalist& other) {
        return !clues.has_surroundings() &&
               other.unplayed > walled.unplayed + against_freed_walls &&
               frees_walls(other, walled, grids);
    });
    std::ranges::stable_sort(finalists, {}, &Finalist::surprise);
    // Playing only adds surprise, so the rest cannot win once one that was played leads.
    const Surprise reach = effort == GuessEffort::quick ? 0 : far_behind;
    std::size_t played = 0;
    for (Surprise least = 2 * hopeless; played < std::min(finalists.size(), most_played) &&
                                        finalists[played].surprise < least + reach;
         ++played) {
        play(finalists[played], grids, effort);
        least = std::min(least, finalists[played].surprise);
    }
    std::ranges::stable_sort(std::span(finalists).first(played), {}, &Finalist::surprise);
    const Finalist& best = finalists.front();
    RoleGuess guess{.roles = best.roles,
                    .room = best.enclosure->rooms.front().cells,
                    .surprise = best.surprise,
                    .is_balanced = best.balanced * 2 > grids.size(),
                    .is_playable = best.playable * 2 > grids.size()};
    const std::vector<Grid> boards = boards_of(best, grids);
    Surprise worth_of_playing = clues.has_surroundings() ? hopeless : -worth_of_a_box;
    for (const Grid& board : boards) {
        worth_of_playing += worth_of_a_box * static_cast<float>(board.count(&Tile::box));
    }
    for (std::size_t rank = 0; const Finalist& other : finalists) {
        const Surprise lead =
            std::min(rank++ < played ? other.surprise - best.surprise : far_behind,
                     other.unplayed - best.unplayed + worth_of_playing);
        if (lead < guess.lead && guess.lead >= close_call && boards_of(other, grids) != boards) {
            guess.runner_up = other.roles;
            guess.lead = lead;
        }
    }
    return guess;
}

}  // namespace sokoscope
