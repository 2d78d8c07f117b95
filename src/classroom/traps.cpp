#include "classroom/traps.h"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include "classroom/rooms.h"
#include "classroom/seeded_random.h"
#include "classroom/trace/follower.h"

namespace sokoscope {
namespace {

// Builds or takes down an inner wall, moves the player, or doubles a row that has no piece.
void alter_at_random(Grid& grid, SeededRandom& random) {
    const int y = 1 + random.below(std::max(1, grid.height() - 2));
    Tile& tile = grid.at(1 + random.below(std::max(1, grid.width() - 2)), y);
    const int how = random.below(3);
    if (how == 0 && !tile.box && !tile.goal && !tile.player) {
        tile.wall = !tile.wall;
    } else if (how == 1 && !tile.wall && !tile.box && !tile.goal) {
        for (int place = 0; place < grid.width() * grid.height(); ++place) {
            grid.at(place % grid.width(), place / grid.width()).player = false;
        }
        tile.player = true;
    } else if (how == 2) {
        Grid taller(grid.width(), grid.height() + 1);
        for (int place = 0; place < taller.width() * taller.height(); ++place) {
            const int row = place / taller.width();
            const Tile& old = grid.at(place % grid.width(), row > y ? row - 1 : row);
            taller.at(place % grid.width(), row) = row == y + 1 ? Tile{.wall = old.wall} : old;
        }
        grid = taller;
    }
}

bool is_enclosed(const Board& board) {
    return std::ranges::none_of(board.floor_cells(), [&](Cell cell) {
        return board.x_of(cell) % (board.width() - 1) == 0 ||
               board.y_of(cell) % (board.height() - 1) == 0;
    });
}

class VariantMaker {
public:
    explicit VariantMaker(std::uint64_t seed) : random_(seed) {}

    // Each mutation is the duty of the first trap that shows it. The variants are made from the
    // last to the first, and each must show those of its duty that no later variant does.
    std::vector<Grid> variants_of(std::span<const Grid> traps) {
        std::vector<Quarry> left;
        for (std::size_t index = 0; index < assignments_.size(); ++index) {
            for (const Mutation& mutation : mutations_for(assignments_[index])) {
                left.push_back({index, mutation});
            }
        }
        std::vector<std::vector<Quarry>> duties;
        for (const Grid& trap : traps) {
            Trial trial(*this, Level(trap));
            const auto shown = std::ranges::stable_partition(
                left, [&](const Quarry& quarry) { return !trial.shows(quarry); });
            duties.emplace_back(shown.begin(), shown.end());
            left.erase(shown.begin(), shown.end());
        }
        std::vector<Grid> variants(traps.size());
        std::deque<Trial> made;
        for (std::size_t index = traps.size(); index-- > 0;) {
            std::erase_if(duties[index], [&](const Quarry& quarry) {
                return std::ranges::any_of(made, [&](Trial& later) { return later.shows(quarry); });
            });
            variants[index] = variant_of(traps[index], duties[index]);
            made.emplace_front(*this, Level(variants[index]));
        }
        return variants;
    }

private:
    struct Quarry {
        std::size_t assignment;
        Mutation mutation;
    };

    Grid variant_of(const Grid& trap, std::vector<Quarry>& duty) {
        constexpr int tries = 40;
        for (int attempt = 0; attempt < tries; ++attempt) {
            Grid grid = turned(trap, random_.below(8));
            for (int change = 3 - 4 * attempt / tries; change > 0; --change) {
                alter_at_random(grid, random_);
            }
            if (why_invalid(grid) || grid == trap || !is_enclosed(Level(grid).board)) {
                continue;
            }
            Trial trial(*this, Level(grid));
            if (!trial.is_fit()) {
                continue;
            }
            // The one that got away is tried first next time.
            const auto missed = std::ranges::find_if(
                duty, [&](const Quarry& quarry) { return !trial.shows(quarry); });
            if (missed == duty.end()) {
                return grid;
            }
            std::rotate(duty.begin(), missed, missed + 1);
        }
        return trap;
    }

    class Trial {
    public:
        Trial(const VariantMaker& maker, Level level) : maker_(maker), level_(std::move(level)) {}

        // It can be won, and a student's program gets there soon.
        bool is_fit() {
            return !trace_of_program(level_, {}, {}).ends_with("...\n") &&
                   truth(0).can_win(level_.start) == true;
        }
        bool shows(const Quarry& quarry) {
            const Assignment& assignment = maker_.assignments_[quarry.assignment];
            if (assignment.metric == Metric::cost && level_.start.weights.empty()) {
                return false;
            }
            Exhibit exhibit = exhibit_of(quarry.mutation, assignment, truth(quarry.assignment),
                                         {.most_lines = 2000});
            return shows_fault(exhibit, assignment);
        }

    private:
        Truth& truth(std::size_t index) {
            return truths_.try_emplace(index, level_, maker_.assignments_[index], maker_.allowance_)
                .first->second;
        }

        const VariantMaker& maker_;
        Level level_;
        std::map<std::size_t, Truth> truths_;
    };

    SeededRandom random_;
    std::vector<Assignment> assignments_ = trap_assignments();
    Allowance allowance_{{}, {}};
};

}  // namespace

std::vector<Assignment> trap_assignments() {
    return {{},
            {.algorithm = Algorithm::astar},
            {.metric = Metric::pushes},
            {.algorithm = Algorithm::astar, .metric = Metric::cost}};
}

Exhibit exhibit_of(const Mutation& mutation, const Assignment& assignment, Truth& truth,
                   const SearchStyle& style) {
    const Level& level = truth.level();
    Exhibit exhibit(
        read_trace({trace_of_program(level, assignment, program_of({&mutation}, level), style)},
                   level, assignment),
        truth);
    exhibit.check_h(assignment);
    return exhibit;
}

bool shows_fault(Exhibit& exhibit, const Assignment& assignment) {
    return !exhibit.h_faults.empty() || first_unexplained(exhibit, assignment, {});
}

std::vector<Grid> trap_variants(std::span<const Grid> traps, std::uint64_t seed) {
    return VariantMaker(seed).variants_of(traps);
}

}  // namespace sokoscope
