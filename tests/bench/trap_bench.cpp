// How well levels/traps.sok tells mutated searches from right ones and from each other.
//
//     trap_bench [FILE]            reports on the traps, or on the levels of FILE
//     trap_bench --catch N FILE    prints levels that catch mutants which those of FILE miss
//     trap_bench --search N FILE   also levels that tell mutants from each other, which is far
//     slower
//
// N is the number of levels that are tried for each mutant. The name of a cause may follow FILE, to
// hunt only its mutants. Every third mutation is kept aside: the search never looks at its traces,
// and the report counts only those.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <deque>
#include <functional>
#include <iterator>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "classroom/seeded_random.h"
#include "classroom/trace/follower.h"
#include "classroom/trace/grader.h"
#include "classroom/traps.h"
#include "formats/read.h"
#include "search/search.h"
#include "support/examples.h"

namespace sokoscope {
namespace {

// Whether a mistake shows in a search with h depends much on how it breaks ties.
std::vector<SearchStyle> styles_for(const Assignment& assignment, std::size_t most) {
    using enum SearchStyle::Ties;
    const std::array ties{oldest, as_they_fall, deepest,     as_they_fall,
                          newest, as_they_fall, as_they_fall};
    const std::array<RuleSet, 3> rules{
        RuleSet::none(), {Rule::corners}, {Rule::corners, Rule::squares}};
    const std::size_t count = assignment.uses_h() ? most : 3;
    std::vector<SearchStyle> styles;
    styles.reserve(count);
    for (std::size_t seed = 0; seed < count; ++seed) {
        styles.push_back({seed, ties[seed % ties.size()], rules[seed % rules.size()],
                          seed % 4 == 2 ? HeuristicKind::matching : HeuristicKind::manhattan,
                          5000});
    }
    return styles;
}

bool is_kept_aside(std::size_t index) {
    return index % 3 == 2;
}

// The others need an illegal move, a run over many cases, or a level with no wall round it.
bool can_be_run(const Mutation& mutation) {
    return mutation.cause->shows != FaultKind::illegal_move &&
           mutation.cause->name != "visited-not-cleared" && mutation.cause->name != "edge-is-wall";
}

ProgramGrade grade_of_mutant(Grader& grader, const Mutation& mutation, const SearchStyle& style) {
    std::vector<HandedTrace> traces;
    for (const Level& level : grader.levels()) {
        std::string text =
            trace_of_program(level, grader.assignment(), program_of({&mutation}, level), style);
        traces.push_back({traces.size(), [text] { return text; }});
    }
    return grader.grade(traces);
}

void report(const std::vector<Level>& levels) {
    fmt::print("{:16}{:>9}{:>8}{:>7}{:>15}\n", "search", "programs", "caught", "named",
               "named wrongly");
    for (const Assignment& assignment : trap_assignments()) {
        Grader grader(levels, assignment);
        int programs = 0;
        int caught = 0;
        int named = 0;
        int misnamed = 0;
        for (std::size_t index = 0; index < grader.mutations().size(); ++index) {
            const Mutation& mutation = grader.mutations()[index];
            if (!is_kept_aside(index) || !can_be_run(mutation)) {
                continue;
            }
            for (const SearchStyle& style : styles_for(assignment, 3)) {
                const ProgramGrade grade = grade_of_mutant(grader, mutation, style);
                const bool is_named =
                    grade.causes.size() == 1 && grade.causes[0] == mutation.cause->name;
                ++programs;
                caught += grade.verdict() != Verdict::right ? 1 : 0;
                named += is_named ? 1 : 0;
                misnamed += !is_named && !grade.causes.empty() ? 1 : 0;
                if (!is_named) {
                    fmt::print(stderr, "{}, {} ({}), style {}: {} [{}] [{}]\n",
                               title_of(assignment), mutation.cause->name, index, style.seed,
                               name_of(grade.verdict()), fmt::join(grade.causes, " "),
                               fmt::join(grade.rivals, " "));
                }
            }
        }
        fmt::print("{:16}{:9}{:8}{:7}{:15}\n", title_of(assignment), programs, caught, named,
                   misnamed);
    }
}

// A room with its goals close together, from which boxes are pulled at random. So it can be won.
Grid random_room(SeededRandom& random) {
    Grid grid(6 + random.below(3), 5 + random.below(3));
    for (int place = 0; place < grid.width() * grid.height(); ++place) {
        const int x = place % grid.width();
        const int y = place / grid.width();
        grid.at(x, y).wall =
            x % (grid.width() - 1) == 0 || y % (grid.height() - 1) == 0 || random.below(6) == 0;
    }
    int x = 1 + random.below(grid.width() - 2);
    int y = 1 + random.below(grid.height() - 2);
    const auto step = [&] {
        const int length = 2 * random.below(2) - 1;
        return random.below(2) == 0 ? std::pair(length, 0) : std::pair(0, length);
    };
    for (int boxes = 2 + random.below(3); boxes >= 0;) {
        const auto [dx, dy] = step();
        x = std::clamp(x + dx, 1, grid.width() - 2);
        y = std::clamp(y + dy, 1, grid.height() - 2);
        if (!grid.at(x, y).box && random.below(2) == 0) {
            grid.at(x, y) = boxes-- > 0 ? Tile{.goal = true, .box = true} : Tile{};
        }
    }
    for (int steps = 4 << random.below(9); steps > 0; --steps) {
        const auto [dx, dy] = step();
        if (!grid.at(x + dx, y + dy).wall && !grid.at(x + dx, y + dy).box) {
            grid.at(x, y).box = std::exchange(grid.at(x - dx, y - dy).box, false);
            x += dx;
            y += dy;
        }
    }
    grid.at(x, y).player = true;
    return grid;
}

// Builds or takes down a wall, or moves a piece.
Grid changed_room(Grid grid, SeededRandom& random) {
    const auto any_tile = [&]() -> Tile& {
        const int x = 1 + random.below(grid.width() - 2);
        return grid.at(x, 1 + random.below(grid.height() - 2));
    };
    for (int changes = 1 + random.below(2); changes > 0;) {
        Tile& tile = any_tile();
        Tile& other = any_tile();
        const auto piece = std::array{&Tile::box, &Tile::goal, &Tile::player}[random.below(3)];
        if (tile.*piece && !other.wall && !(other.*piece) &&
            (piece == &Tile::goal || !(other.box || other.player))) {
            std::swap(tile.*piece, other.*piece);
            --changes;
        } else if (!tile.box && !tile.goal && !tile.player && random.below(12) == 0) {
            tile.wall = !tile.wall;
            --changes;
        }
    }
    return grid;
}

// A mutant that no level so far tells from the right search, or from a rival with another cause.
struct Confusion {
    std::size_t assignment = 0;
    const Mutation* mutation = nullptr;
    SearchStyle style;
    std::vector<const Mutation*> rivals;  // Null stands for the right search.
};

class TrapSearch {
public:
    TrapSearch(const std::vector<Level>& traps, bool tells_apart, std::string_view cause) {
        for (const Assignment& assignment : assignments_) {
            const std::vector<Mutation>& family = families_.emplace_back(mutations_for(assignment));
            for (std::size_t index = 0; index < family.size(); ++index) {
                std::vector<const Mutation*> rivals{nullptr};
                for (const Mutation& rival : family) {
                    if (tells_apart && rival.cause != family[index].cause && can_be_run(rival) &&
                        rival.part != Mutation::Part::heuristic) {
                        rivals.push_back(&rival);
                    }
                }
                for (const SearchStyle& style : styles_for(assignment, 40)) {
                    if (!is_kept_aside(index) && family[index].cause->name.starts_with(cause) &&
                        can_be_run(family[index]) && assignment.metric != Metric::cost) {
                        open_.push_back({families_.size() - 1, &family[index], style, rivals});
                    }
                }
            }
        }
        for (const Level& trap : traps) {
            std::vector<Confusion> settled;
            open_ = left_after(open_, trap, &settled);
            for (const Confusion& one : settled) {
                nearest_[one.mutation] = to_grid(trap.board, trap.start);
            }
        }
    }

    // Hunts one mutation at a time, the common ones first. A level that shows it is then changed
    // to catch others too.
    void run(int tries) {
        std::ranges::stable_sort(open_, {},
                                 [](const Confusion& one) { return one.mutation->rarity; });
        for (std::set<const Mutation*> hunted;;) {
            const auto next = std::ranges::find_if(
                open_, [&](const Confusion& one) { return hunted.insert(one.mutation).second; });
            if (next == open_.end()) {
                return;
            }
            std::vector<Confusion> quarry;
            std::ranges::copy_if(open_, std::back_inserter(quarry), [&](const Confusion& one) {
                return one.mutation == next->mutation;
            });
            Found found;
            climb(found, quarry, tries);
            fmt::print(stderr, "{}, {}, rarity {}: {:.1f} of {:.1f}\n",
                       title_of(assignments_[next->assignment]), next->mutation->cause->name,
                       next->mutation->rarity, found.gain, weight_of(quarry));
            if (found.gain > 0) {
                const std::size_t most_left = left_after(quarry, Level(found.grid)).size();
                found = trial_of(found.grid, open_);
                climb(found, open_, tries / 20, [&](const Grid& grid) {
                    return left_after(quarry, Level(grid)).size() <= most_left;
                });
                fmt::print("Gain {:.1f} of {:.1f}\n\n{}\n", found.gain, weight_of(open_),
                           found.grid.to_symbols());
                std::fflush(stdout);
                open_ = left_after(open_, Level(found.grid));
            }
        }
    }

private:
    struct Found {
        Grid grid;
        double gain = 0;
        std::vector<Confusion> settled;  // As they were before this room.
    };

    Grid new_room(const Mutation* hunted) {
        return nearest_.contains(hunted)
                   ? changed_room(changed_room(nearest_.at(hunted), random_), random_)
                   : random_room(random_);
    }

    // Tries new rooms until one gains anything, and from then on small changes to the best.
    void climb(Found& best, const std::vector<Confusion>& confusions, int tries,
               const std::function<bool(const Grid&)>& is_allowed = {}) {
        while (tries > 0 && best.gain < weight_of(confusions)) {
            const bool is_new = best.gain == 0;
            const Grid grid =
                is_new ? new_room(confusions[0].mutation) : changed_room(best.grid, random_);
            if (!is_fit(grid)) {
                continue;
            }
            --tries;
            // Most rooms show nothing, and most changes spoil a room. One mutant tells that
            // quickly.
            const Confusion& probe = is_new ? confusions[tries % confusions.size()]
                                            : best.settled[tries % best.settled.size()];
            if (gain_of(grid, {probe}) == 0 || (is_allowed && !is_allowed(grid))) {
                continue;
            }
            if (Found found = trial_of(grid, confusions); found.gain >= best.gain) {
                best = std::move(found);
                fmt::print(stderr, "{} tries left, gain {:.1f}\n", tries, best.gain);
            }
        }
    }

    Found trial_of(const Grid& grid, const std::vector<Confusion>& confusions) const {
        Found found{grid, weight_of(confusions)};
        found.gain -= weight_of(left_after(confusions, Level(grid), &found.settled));
        return found;
    }

    double gain_of(const Grid& grid, const std::vector<Confusion>& confusions) const {
        return weight_of(confusions) - weight_of(left_after(confusions, Level(grid)));
    }

    // It can be won, but not at once, and a search with no pruning is short.
    bool is_fit(const Grid& grid) const {
        if (why_invalid(grid)) {
            return false;
        }
        const Level level(grid);
        if (find_deadlock(level.board, level.start) || !level.board.outside_boxes().empty()) {
            return false;
        }
        Search plain(level, {.rules = RuleSet::none()}, {.expansions = 5000});
        plain.advance();
        return plain.solution() && plain.now() >= 12;
    }

    static double weight_of(const std::vector<Confusion>& confusions) {
        double sum = 0;
        for (const Confusion& confusion : confusions) {
            sum += (confusion.rivals[0] == nullptr ? 1 : 0.1) *
                   (confusion.mutation->rarity == 0 ? 3 : 1);
        }
        return sum;
    }

    std::vector<Confusion> left_after(const std::vector<Confusion>& confusions, const Level& level,
                                      std::vector<Confusion>* settled = nullptr) const {
        std::deque<Truth> truths;
        for (const Assignment& assignment : assignments_) {
            truths.emplace_back(level, assignment, allowance_);
        }
        std::vector<Confusion> left;
        for (const Confusion& before : confusions) {
            Confusion confusion = before;
            const Assignment& assignment = assignments_[confusion.assignment];
            Exhibit exhibit = exhibit_of(*confusion.mutation, assignment,
                                         truths[confusion.assignment], confusion.style);
            const auto is_ruled_out = [&](const Mutation* rival) {
                return rival == nullptr
                           ? shows_fault(exhibit, assignment)
                           : !exhibit.h_faults.empty() ||
                                 first_unexplained(exhibit, assignment, program_of({rival}, level));
            };
            // While a mutant gets away, its rivals matter little, and cost much to try.
            if (confusion.rivals[0] != nullptr || is_ruled_out(nullptr)) {
                std::erase_if(confusion.rivals, is_ruled_out);
            }
            if (settled != nullptr &&
                weight_of({before}) > (confusion.rivals.empty() ? 0 : weight_of({confusion}))) {
                settled->push_back(before);
            }
            if (!confusion.rivals.empty()) {
                left.push_back(confusion);
            }
        }
        return left;
    }

    std::vector<Assignment> assignments_ = trap_assignments();
    std::deque<std::vector<Mutation>> families_;
    std::vector<Confusion> open_;
    std::map<const Mutation*, Grid> nearest_;  // A trap that shows it in some style.
    SeededRandom random_{1};
    Allowance allowance_{{}, {}};
};

}  // namespace
}  // namespace sokoscope

int main(int count, char** words) {
    using namespace sokoscope;
    std::vector<Level> levels;
    for (const Entry& entry :
         read_file(count > 1 ? words[count > 3 ? 3 : 1] : test::source_path("levels/traps.sok"))
             .entries) {
        levels.emplace_back(entry.grid);
    }
    count > 3 ? TrapSearch(levels, std::string(words[1]) == "--search", count > 4 ? words[4] : "")
                    .run(std::stoi(words[2]))
              : report(levels);
}
