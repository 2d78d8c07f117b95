#include "model/map/state_words.h"

#include <fmt/format.h>

#include "core/words.h"

namespace sokoscope {
namespace {

std::string_view title_of_standing(Standing standing) {
    switch (standing) {
        case Standing::lit_allowed:
        case Standing::not_reached: return "Not reached";
        case Standing::lit_cut_off:
        case Standing::behind_prune: return "Never stored";
        case Standing::covered_before: return "Covered by the last round";
        case Standing::expanded: return "Expanded";
        case Standing::frontier: return "On the frontier";
        case Standing::pruned_here: return "Pruned here";
        case Standing::can_win: return "Can still win";
        case Standing::doomed: return "Doomed";
    }
    return {};
}

}  // namespace

StateWords words_for(const Colouring& colouring, const Record& search, MapId state) {
    const RadialTree& tree = colouring.map().tree;
    const Metric metric = colouring.map().metric;
    const Standing standing = colouring.standings()[state];
    StateWords words{
        std::string(title_of_standing(standing)),
        state == 0 ? "The start." : counted(tree.ring_of(state), metric) + " from the start."};
    if (const auto stored = colouring.search_state(search, state)) {
        words.title += " · state " + with_commas(*stored);
    } else if (const auto refusal = colouring.refusal(state)) {
        const std::string behind = counted(tree.count_behind(refusal->state), "state", "states");
        words.detail +=
            refusal->state == state || standing == Standing::pruned_here
                ? fmt::format(" {}, with {} of the map behind it.", title_of(refusal->rule),
                              counted(tree.count_behind(state), "state", "states"))
                : fmt::format(" {} at depth {} cuts it off, and {} in all.",
                              title_of(refusal->rule), tree.ring_of(refusal->state), behind);
    } else if (standing == Standing::doomed) {
        words.detail += " No rule that is on sees that it is lost.";
    }
    return words;
}

}  // namespace sokoscope
