#include "classroom/trace/diagnosis.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "classroom/mistakes/false_heuristics.h"
#include "classroom/trace/follower.h"

namespace sokoscope {
namespace {

// A program that walks through walls tries all four steps from the start.
bool tries_every_first_step(const Trace& trace) {
    const std::size_t first_lines = std::min<std::size_t>(trace.lines.size(), 5);
    return !trace.has_paths || (trace.illegal->move == 1 && first_lines == 5 &&
                                std::all_of(trace.lines.begin(), trace.lines.begin() + 5,
                                            [](const TraceLine& line) { return line.depth <= 1; }));
}

class Diagnostician {
public:
    Diagnostician(std::span<Exhibit* const> exhibits, const Assignment& assignment,
                  std::span<const Mutation> mutations)
        : exhibits_(exhibits.begin(), exhibits.end()), assignment_(assignment) {
        std::ranges::stable_sort(
            exhibits_, {}, [](const Exhibit* exhibit) { return exhibit->trace.lines.size(); });
        const bool has_wrong_h = std::ranges::any_of(
            exhibits_, [](const Exhibit* exhibit) { return !exhibit->h_faults.empty(); });
        for (const Mutation& mutation : mutations) {
            if (is_possible(mutation)) {
                (has_wrong_h && mutation.part == Mutation::Part::heuristic ? formulas_ : suspects_)
                    .push_back(&mutation);
            }
        }
        if (has_wrong_h) {
            take_wrong_h();
        } else if (assignment.uses_h()) {
            recognise_h();
        }
    }

    FoundCauses find(bool tries_pairs) {
        std::vector<Mutant> explaining;
        try_on_top_of(base_, tries_pairs, explaining);
        // Slips that only waste work are so common that one may come on top of a pair.
        for (const Mutation* slip : explaining.empty() && tries_pairs ? suspects_ : Mutant{}) {
            if (slip->rarity == 0 && slip->cause->shows == FaultKind::expanded_twice) {
                try_on_top_of(with(base_, slip), true, explaining);
            }
        }
        return found_among(explaining);
    }

private:
    void try_on_top_of(const Mutant& base, bool tries_pairs, std::vector<Mutant>& explaining) {
        const std::optional<LineIndex> stuck_at = first_failure(base);
        if (!stuck_at) {
            explaining.push_back(base);
            return;
        }
        // One mistake of a pair must get past the line where the search is stuck without it.
        Exhibit& lead = *exhibits_.front();
        const std::size_t known = explaining.size();
        Mutant openers;
        for (const Mutation* suspect : suspects_) {
            if (combines(base, suspect) &&
                unexplained_in(lead, with(base, suspect)).value_or(no_line) > *stuck_at) {
                openers.push_back(suspect);
                try_out(with(base, suspect), explaining);
            }
        }
        for (const Mutation* opener :
             explaining.size() == known && tries_pairs ? openers : Mutant{}) {
            for (const Mutation* second : suspects_) {
                if (combines(with(base, opener), second)) {
                    try_out(with(with(base, opener), second), explaining);
                }
            }
        }
    }

    static bool combines(const Mutant& mutant, const Mutation* more) {
        return std::ranges::all_of(mutant, [&](const Mutation* made) {
            const bool are_common_rules =
                made->part == Mutation::Part::rule && made->rarity + more->rarity == 0;
            return made->cause != more->cause && (made->part != more->part || are_common_rules);
        });
    }

    static Mutant with(Mutant mutant, const Mutation* more) {
        mutant.push_back(more);
        return mutant;
    }

    // Quick tests, a line at a time, that no second mistake could overturn.
    bool is_possible(const Mutation& mutation) const {
        const Program sample = program_of({&mutation}, exhibits_[0]->trace.level());
        if (sample.allows) {
            return std::ranges::any_of(exhibits_, [&](const Exhibit* exhibit) {
                const Trace& trace = exhibit->trace;
                return trace.illegal && trace.illegal->kind == sample.allows &&
                       (sample.allows != IllegalMove::into_wall || tries_every_first_step(trace));
            });
        }
        if (sample.remembers_earlier_cases) {
            return exhibits_[0]->earlier != nullptr;
        }
        return (sample.refusals.empty() && !sample.h) ||
               std::ranges::all_of(exhibits_, [&](const Exhibit* exhibit) {
                   return fits_each_line(mutation, exhibit->trace);
               });
    }

    static bool fits_each_line(const Mutation& mutation, const Trace& trace) {
        const Program program = program_of({&mutation}, trace.level());
        // A board does not say by which move it came. But the first with some boxes came by a push.
        std::set<LayoutId> layouts;
        const auto knows_move = [&](StateId state) {
            return trace.has_paths || (mutation.part != Mutation::Part::moves &&
                                       layouts.insert(trace.states.store()[state].layout).second);
        };
        TraceNodes nodes(trace, program);
        for (LineIndex line = 0; line < (trace.illegal ? trace.illegal->line : trace.lines.size());
             ++line) {
            const TraceLine& printed = trace.lines[line];
            const SearchNode& node = nodes.of_line(line);
            if ((knows_move(printed.state) && printed.parent != no_line && program.refuses(node)) ||
                (program.h && printed.has_h() && std::abs(program.h(node) - printed.h) > 1e-3)) {
                return false;
            }
        }
        return true;
    }

    void take_wrong_h() {
        const bool overestimates = std::ranges::any_of(exhibits_, [](const Exhibit* exhibit) {
            return std::ranges::count(exhibit->h_faults, FaultKind::overestimate, &Fault::kind) > 0;
        });
        // The values that were printed show this mistake. Those that were not could be any.
        some_h_ = {overestimates ? cause_of_overestimate() : cause_named("other-heuristic"),
                   Mutation::Part::heuristic, 0, [overestimates](Program& program, const Level&) {
                       program.has_any_h = overestimates;
                   }};
        base_ = {formulas_.size() == 1 && overestimates ? formulas_[0] : &some_h_};
    }

    const Cause* cause_of_overestimate() const {
        if (!formulas_.empty()) {
            const bool is_one = std::ranges::count(formulas_, formulas_[0]->cause,
                                                   &Mutation::cause) == std::ssize(formulas_);
            return is_one ? formulas_[0]->cause : cause_named("overestimate");
        }
        const auto fits_some_order = [&](bool takes_nearest) {
            return std::ranges::all_of(exhibits_, [&](const Exhibit* exhibit) {
                const Trace& trace = exhibit->trace;
                return std::ranges::all_of(trace.lines, [&](const TraceLine& line) {
                    return line.state == no_such_state || !line.has_h() ||
                           is_h_of_some_order(trace.level().board,
                                              trace.states.position(line.state), line.h,
                                              takes_nearest);
                });
            });
        };
        return cause_named(fits_some_order(true)    ? "h-nearest-free-goal"
                           : fits_some_order(false) ? "h-pairs-in-order"
                                                    : "overestimate");
    }

    // If every printed h is that of a known heuristic, it gives the h of the states that are not
    // printed.
    void recognise_h() {
        for (const HeuristicKind kind : all_heuristics) {
            const auto is_printed = [&](const Exhibit* exhibit) {
                return exhibit->trace.lines.back().has_h() &&
                       !exhibit->first_h_unlike(*make_heuristic(kind, exhibit->truth->level()));
            };
            if (std::ranges::all_of(exhibits_, is_printed)) {
                for (Exhibit* exhibit : exhibits_) {
                    exhibit->known_h = exhibit->known_h
                                           ? exhibit->known_h
                                           : make_heuristic(kind, exhibit->truth->level());
                }
                return;
            }
        }
    }

    std::optional<LineIndex> unexplained_in(Exhibit& exhibit, const Mutant& mutant) const {
        const std::size_t open_before = exhibit.open_questions;
        const std::optional<LineIndex> line =
            first_unexplained(exhibit, assignment_, program_of(mutant, exhibit.trace.level()));
        return std::exchange(exhibit.open_questions, open_before) == open_before ? line : 0;
    }

    // The exhibit that fails moves to the front, since it will most likely fail the next mutant
    // too.
    std::optional<LineIndex> first_failure(const Mutant& mutant) {
        for (auto exhibit = exhibits_.begin(); exhibit != exhibits_.end(); ++exhibit) {
            if (const std::optional<LineIndex> line = unexplained_in(**exhibit, mutant)) {
                std::rotate(exhibits_.begin(), exhibit, exhibit + 1);
                return line;
            }
        }
        return std::nullopt;
    }

    static int rarity_of(const Mutant& mutant) {
        int sum = 0;
        for (const Mutation* mutation : mutant) {
            sum += mutation->rarity;
        }
        return sum;
    }
    static std::set<const Cause*> causes_of(const Mutant& mutant) {
        std::set<const Cause*> causes;
        for (const Mutation* mutation : mutant) {
            causes.insert(mutation->cause);
        }
        return causes;
    }

    void try_out(const Mutant& mutant, std::vector<Mutant>& explaining) {
        const bool is_outdone = std::ranges::any_of(explaining, [&](const Mutant& other) {
            return rarity_of(other) + clearly_rarer <= rarity_of(mutant) ||
                   (causes_of(other) == causes_of(mutant) && rarity_of(other) <= rarity_of(mutant));
        });
        if (!is_outdone && !first_failure(mutant)) {
            explaining.push_back(mutant);
        }
    }

    // A cause is stated only if each of the likeliest explanations has it.
    FoundCauses found_among(std::vector<Mutant> explaining) const {
        if (explaining.empty() || exhibits_[0]->truth->allowance().halt()) {
            return {};
        }
        const int least = rarity_of(std::ranges::min(explaining, {}, rarity_of));
        std::erase_if(explaining, [&](const Mutant& mutant) {
            return rarity_of(mutant) >= least + clearly_rarer;
        });
        FoundCauses found;
        for (const Cause& cause : all_causes()) {
            const auto uses = std::ranges::count_if(explaining, [&](const Mutant& mutant) {
                return causes_of(mutant).contains(&cause);
            });
            if (uses > 0) {
                (uses == std::ssize(explaining) ? found.causes : found.rivals).push_back(&cause);
            }
        }
        return found;
    }

    static constexpr int clearly_rarer = 1;

    std::vector<Exhibit*> exhibits_;
    const Assignment& assignment_;
    std::vector<const Mutation*> suspects_;
    std::vector<const Mutation*> formulas_;
    Mutation some_h_;
    Mutant base_;
};

}  // namespace

FoundCauses find_causes(std::span<Exhibit* const> exhibits, const Assignment& assignment,
                        std::span<const Mutation> mutations, bool tries_pairs) {
    return Diagnostician(exhibits, assignment, mutations).find(tries_pairs);
}

}  // namespace sokoscope
