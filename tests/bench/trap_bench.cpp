// How well levels/traps.sok tells mutated searches from right ones and from each other.
//
//     trap_bench [FILE]       reports on the traps, or on the levels of FILE
//     trap_bench --search N   tries N random levels, and prints those that add most to the traps
//     trap_bench --catch N    the same, but only for mutants that get away, which is far quicker
//
// Every third mutation is kept aside: the search never looks at its traces.

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <span>
#include <string>

#include "classroom/seeded_random.h"
#include "classroom/trace/follower.h"
#include "classroom/trace/grader.h"
#include "classroom/traps.h"
#include "formats/read.h"
#include "support/examples.h"

namespace sokoscope {
namespace {

const std::vector<SearchStyle> styles{
    {},
    {.seed = 3, .rules = {Rule::corners}},
    {.seed = 4, .rules = {Rule::corners, Rule::squares}, .heuristic = HeuristicKind::matching}};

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
    fmt::print("{:16}{:10}{:>9}{:>8}{:>7}{:>15}{:>13}\n", "search", "mutations", "programs",
               "caught", "named", "named wrongly", "not named");
    for (const Assignment& assignment : trap_assignments()) {
        Grader grader(levels, assignment);
        for (const bool aside : {false, true}) {
            int programs = 0;
            int caught = 0;
            int named = 0;
            int misnamed = 0;
            for (std::size_t index = 0; index < grader.mutations().size(); ++index) {
                const Mutation& mutation = grader.mutations()[index];
                for (const SearchStyle& style :
                     is_kept_aside(index) == aside && can_be_run(mutation)
                         ? styles
                         : std::vector<SearchStyle>{}) {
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
            fmt::print("{:16}{:10}{:9}{:8}{:7}{:15}{:13}\n", title_of(assignment),
                       aside ? "aside" : "used", programs, caught, named, misnamed,
                       caught - named - misnamed);
        }
    }
}

// A mutant that no level so far tells from the right search, or from a rival with another cause.
struct Confusion {
    std::size_t assignment = 0;
    const Mutation* mutation = nullptr;
    const SearchStyle* style = nullptr;
    std::vector<const Mutation*> rivals;  // Null stands for the right search.
};

class TrapSearch {
public:
    TrapSearch(const std::vector<Level>& traps, bool tells_apart) {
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
                for (const SearchStyle& style :
                     std::span(styles).first(tells_apart ? styles.size() : 1)) {
                    if (!is_kept_aside(index) && can_be_run(family[index]) &&
                        assignment.metric != Metric::cost) {
                        open_.push_back({families_.size() - 1, &family[index], &style, rivals});
                    }
                }
            }
        }
        for (const Level& trap : traps) {
            open_ = left_after(trap);
        }
    }

    // Takes the best of the random levels, and again, as long as one catches a mutant that got
    // away.
    void run(int count) {
        std::vector<std::pair<double, Grid>> pool;
        for (int seed = 0; std::ssize(pool) < count; ++seed) {
            if (const Grid grid = random_grid(seed); is_fit(grid)) {
                pool.emplace_back(1e9, grid);
            }
        }
        for (;;) {
            // A level never gains more than it did before, so most need not be tried again.
            double best = 0;
            for (auto& [gain, grid] : pool) {
                gain = gain <= best ? gain
                                    : weight_of(open_) - weight_of(left_after(Level(grid))) -
                                          0.001 * grid.width() * grid.height();
                best = std::max(best, gain);
            }
            std::ranges::stable_sort(pool, std::greater(), &std::pair<double, Grid>::first);
            if (pool[0].first < 1) {
                return;
            }
            fmt::print("Gain {:.1f} of {:.1f}\n\n{}\n", pool[0].first, weight_of(open_),
                       pool[0].second.to_symbols());
            open_ = left_after(Level(pool[0].second));
        }
    }

private:
    static Grid random_grid(int seed) {
        SeededRandom random(seed);
        Grid grid(6 + random.below(3), 5 + random.below(3));
        for (int place = 0; place < grid.width() * grid.height(); ++place) {
            const int x = place % grid.width();
            const int y = place / grid.width();
            grid.at(x, y).wall =
                x % (grid.width() - 1) == 0 || y % (grid.height() - 1) == 0 || random.below(7) == 0;
        }
        const auto put = [&](bool Tile::* piece) {
            Tile& tile =
                grid.at(1 + random.below(grid.width() - 2), 1 + random.below(grid.height() - 2));
            tile.wall = false;
            tile.*piece = piece == &Tile::goal || (!tile.box && !tile.player) || tile.*piece;
        };
        put(&Tile::player);
        for (int boxes = 2 + random.below(3); boxes > 0; --boxes) {
            put(&Tile::box);
            put(&Tile::goal);
        }
        return grid;
    }

    // It can be won, but not at once, and a search with no pruning is short.
    bool is_fit(const Grid& grid) const {
        if (why_invalid(grid) || grid.count(&Tile::box) != grid.count(&Tile::goal)) {
            return false;
        }
        const Level level(grid);
        return !find_deadlock(level.board, level.start) && level.board.outside_boxes().empty() &&
               Truth(level, {}, allowance_).distance(level.start) < Truth::doomed &&
               Truth(level, {}, allowance_).distance(level.start) > 6 &&
               !trace_of_program(level, {}, {}, {.most_lines = 3000}).ends_with("...\n");
    }

    static double weight_of(const std::vector<Confusion>& confusions) {
        double sum = 0;
        for (const Confusion& confusion : confusions) {
            sum += (confusion.rivals[0] == nullptr ? 1 : 0.1) *
                   (confusion.mutation->rarity == 0 ? 3 : 1);
        }
        return sum;
    }

    std::vector<Confusion> left_after(const Level& level) const {
        std::deque<Truth> truths;
        for (const Assignment& assignment : assignments_) {
            truths.emplace_back(level, assignment, allowance_);
        }
        std::vector<Confusion> left;
        for (Confusion confusion : open_) {
            const Assignment& assignment = assignments_[confusion.assignment];
            Exhibit exhibit = exhibit_of(*confusion.mutation, assignment,
                                         truths[confusion.assignment], *confusion.style);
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
            if (!confusion.rivals.empty()) {
                left.push_back(confusion);
            }
        }
        return left;
    }

    std::vector<Assignment> assignments_ = trap_assignments();
    std::deque<std::vector<Mutation>> families_;
    std::vector<Confusion> open_;
    Allowance allowance_{{}, {}};
};

}  // namespace
}  // namespace sokoscope

int main(int count, char** words) {
    using namespace sokoscope;
    std::vector<Level> levels;
    for (const Entry& entry :
         read_file(count == 2 ? words[1] : test::source_path("levels/traps.sok")).entries) {
        levels.emplace_back(entry.grid);
    }
    count == 3 ? TrapSearch(levels, std::string(words[1]) == "--search").run(std::stoi(words[2]))
               : report(levels);
}
