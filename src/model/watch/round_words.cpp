
#include <fmt/format.h>

#include "core/words.h"
#include "model/watch/narration.h"

namespace sokoscope {
namespace {

// The waves count edges, whatever those cost.
std::string edges_in_words(const Record& search, std::uint64_t edges) {
    const Metric metric = search.options().metric;
    return counted(edges, metric == Metric::cost ? Metric::moves : metric);
}

std::string account_of_waves(const Record& search) {
    if (!search.has_two_waves()) {
        return search.now() == 0 ? ""
                                 : "This level can be solved in too many ways to pull back from "
                                   "them all. So there is only the forward wave, which is BFS.";
    }
    const auto bound = static_cast<std::uint64_t>(search.rounds().back().bound);
    switch (search.status()) {
        case Status::solved:
            return fmt::format(
                "The waves have met, and their paths join into {}. Each wave always finished a "
                "whole layer, so a shorter path would have made them meet sooner.",
                edges_in_words(search, bound));
        case Status::unsolvable:
            return "One wave has found all that it can reach, and has never met the other. That "
                   "proves that there is no solution.";
        default:
            return fmt::format(
                "The smaller wave grows by one layer at a time. They have no state in common yet, "
                "so a solution needs at least {}.",
                edges_in_words(search, bound));
    }
}

std::string account_of_deepening(const Record& search) {
    if (search.status() == Status::unsolvable) {
        return search.rounds().empty()
                   ? "h shows that the start can never be won. That is a proof."
                   : "The last round cut off nothing that could be won, so a higher bound would "
                     "find nothing new. That is a proof.";
    }
    if (search.rounds().empty()) {
        return "";
    }
    return fmt::format(
        "{}. No solution is shorter than that. {}", round_in_brief(search),
        search.options().keep_duplicates
            ? "With no visited set, it holds only its path and the moves beside it."
            : "Its visited set grows as that of BFS does. Turn off Duplicates to do without one.");
}

}  // namespace

std::string bound_in_words(const Record& search, std::int64_t bound) {
    const auto number = static_cast<std::uint64_t>(bound);
    return uses_heuristic(search.options().algorithm) ? "f = " + with_commas(number)
                                                      : counted(number, search.options().metric);
}

std::string round_in_brief(const Record& search) {
    return fmt::format("Round {}, with a bound of {}", with_commas(search.rounds().size()),
                       bound_in_words(search, search.rounds().back().bound));
}

std::string account_of_rounds(const Record& search) {
    return deepens(search.options().algorithm) ? account_of_deepening(search)
                                               : account_of_waves(search);
}

std::string reason_in_round(const Record& search, const Successor& successor) {
    if (successor.meets) {
        return "The other wave has this state already, so the two paths join into a solution.";
    }
    if (successor.fate == Fate::cut_off) {
        if (successor.h == infinite_h) {
            return "h shows that this position can never be won, so every round cuts it off.";
        }
        return fmt::format("{} would be over this round's bound of {}. It must wait.",
                           successor.h ? fmt::format("With h = {}, its f", *successor.h)
                                       : std::string("A solution this way"),
                           bound_in_words(search, successor.bound));
    }
    if (!deepens(search.options().algorithm) || successor.solved || !successor.state) {
        return "";
    }
    if (successor.fate == Fate::stored) {
        return "It is within the bound, and is no repeat, so it goes on the stack.";
    }
    return search.options().keep_duplicates
               ? "This state is on the current path already. Going on would only go round in a "
                 "circle."
               : "The visited set knows a shorter path to this state, or one as short in this "
                 "round.";
}

}  // namespace sokoscope
