#include "journal/curator.h"

#include <algorithm>
#include <utility>

namespace sokoscope::journal {

void Curator::add(solver::SearchDirection direction, Pattern pattern) {
    // One that an earlier phase has learnt goes on counting where it was.
    const auto same = std::ranges::find_if(gallery_, [&](const Tally& tally) {
        const Outlook& known = journal_.patterns[tally.pattern].alone;
        return known.position == pattern.alone.position &&
               known.is_backward == pattern.alone.is_backward;
    });
    Learnt& learnt = learnt_[direction].emplace_back(Learnt{std::move(pattern)});
    if (same != gallery_.end()) {
        learnt.cut_off = same->cut_off;
        learnt.in_journal = same->pattern;
        return;
    }
    ++binder_.page().totals.patterns;
    exhibit(learnt);
}

void Curator::count(solver::SearchDirection direction, std::size_t number) {
    Learnt& learnt = learnt_[direction].at(number);
    ++learnt.cut_off;
    ++binder_.page().totals.cut_off;
    exhibit(learnt);
}

void Curator::exhibit(Learnt& learnt) {
    constexpr std::size_t gallery_size = 12;
    constexpr std::size_t most_patterns = 500;
    auto tally = std::ranges::find_if(
        gallery_, [&](const Tally& each) { return each.pattern == learnt.in_journal; });
    if (tally == gallery_.end()) {
        if ((gallery_.size() == gallery_size && learnt.cut_off <= gallery_.back().cut_off) ||
            (!learnt.in_journal && journal_.patterns.size() == most_patterns)) {
            return;
        }
        if (!learnt.in_journal) {
            learnt.in_journal = static_cast<std::uint32_t>(journal_.patterns.size());
            binder_.reserve(sizeof(Pattern) + 2 * bytes_of(learnt.pattern.alone));
            binder_.discover(Discovery::deadlock);
            journal_.patterns.push_back(learnt.pattern);
        }
        gallery_.resize(std::min(gallery_.size() + 1, gallery_size));
        tally = gallery_.end() - 1;
    }
    *tally = {*learnt.in_journal, learnt.cut_off};
    for (; tally != gallery_.begin() && tally[-1].cut_off < tally->cut_off; --tally) {
        std::iter_swap(tally - 1, tally);
    }
    binder_.page().gallery = gallery_;
}

}  // namespace sokoscope::journal
