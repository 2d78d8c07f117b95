// What is looked at on the solver's present page.

#include <algorithm>

#include "journal/words.h"
#include "model/solver/solver_run.h"

namespace sokoscope {
namespace {

// Null unless the engine has one with something in it.
const journal::Space* space_of_engine(const journal::Page& page,
                                      std::optional<std::size_t> engine) {
    const auto space = engine ? page.spaces.find(*engine) : page.spaces.end();
    return space == page.spaces.end() || space->second.cells.empty() ? nullptr : &space->second;
}

}  // namespace

// With `follows`, the view goes to whatever is at work. Doing so at every page would flicker.
void SolverRun::show_page(bool follows) {
    page_ = journal().whole_page(page_index());
    page_age_ = 0;
    const journal::Solution* solution = journal().solution_at(page_);
    if (solution == nullptr) {
        playback_.reset();
    } else if (!playback_ || route_of(playback_->solution().lurd) != solution->route) {
        playback_.emplace(level(), replay(level(), solution->route));
    }
    if (!follows) {
        return;
    }
    following_age_ = 0;
    const bool is_meeting = solution != nullptr && solution->meeting &&
                            page_.totals.solutions == 1 &&
                            page_.discovery == journal::Discovery::solution;
    followed_view_ = page_.step.pull              ? SolverView::plan
                     : is_meeting                 ? SolverView::ends
                     : offers(SolverView::result) ? SolverView::result
                                                  : view_of(page_.step.engine);
    for (const auto engine : {page_.step.engine, journal::winner_of(journal(), page_)}) {
        followed_engine_ = engine && page_.spaces.contains(*engine) ? engine : followed_engine_;
    }
}

SolverView SolverRun::view_of(std::optional<std::size_t> engine) const {
    if (space_of_engine(page_, engine) != nullptr) {
        return SolverView::features;
    }
    switch (engine ? journal().engines[*engine].kind : journal::EngineKind::other) {
        case journal::EngineKind::local_search: return SolverView::patches;
        case journal::EngineKind::insertion: return SolverView::insertion;
        default: return SolverView::ends;
    }
}

bool SolverRun::offers(SolverView view) const {
    switch (view) {
        case SolverView::plan: return plan() != nullptr;
        case SolverView::features: return space() != nullptr;
        case SolverView::ends: return true;
        case SolverView::patches: return page_.patch.has_value();
        case SolverView::insertion: return page_.insertion.has_value();
        case SolverView::deadlocks: return !page_.gallery.empty();
        case SolverView::result: return page_.totals.solutions > 0 || ended();
    }
    return false;
}

SolverView SolverRun::view() const {
    return chosen_view_ && offers(*chosen_view_) ? *chosen_view_
           : offers(followed_view_)              ? followed_view_
                                                 : SolverView::ends;
}

std::optional<std::size_t> SolverRun::engine() const {
    for (const auto engine : {chosen_engine_, followed_engine_}) {
        if (space_of_engine(page_, engine) != nullptr) {
            return engine;
        }
    }
    for (const auto& [engine, space] : page_.spaces) {
        if (!space.cells.empty()) {
            return engine;
        }
    }
    return std::nullopt;
}

const journal::Space* SolverRun::space() const {
    return space_of_engine(page_, engine());
}

// A plan for a backward search is harder to follow, so it is shown only if it is asked for or won.
const journal::Plan* SolverRun::plan() const {
    const journal::Space* shown = space();
    const bool is_backward = shown != nullptr && shown->course.has_plan &&
                             shown->course.is_backward && !page_.step.pull &&
                             (shown->has_won || chosen_engine_);
    const std::optional<journal::Plan>& plan = page_.plans[is_backward ? 1 : 0];
    return plan ? &*plan : nullptr;
}

void SolverRun::choose_engine(std::size_t engine) {
    const bool lets_go = chosen_engine_ == engine && chosen_view_ == view_of(engine);
    chosen_engine_ = lets_go ? std::nullopt : std::optional(engine);
    chosen_view_ = lets_go ? std::nullopt : std::optional(view_of(engine));
    cell_.reset();
}

std::optional<journal::Place> SolverRun::cell() const {
    return cell_ && space() != nullptr && space()->cells.contains(*cell_) ? cell_ : std::nullopt;
}

void SolverRun::choose_cell(std::optional<journal::Place> cell) {
    chosen_engine_ = cell ? engine() : std::nullopt;
    chosen_view_ = SolverView::features;
    cell_ = cell;
}

// Unless one is chosen, it is the most useful of those that a player could run into.
journal::Tally SolverRun::pattern() const {
    const std::vector<journal::Tally>& gallery = page_.gallery;
    auto tally = std::ranges::find_if(
        gallery, [&](const journal::Tally& each) { return each.pattern == pattern_; });
    if (tally == gallery.end()) {
        tally = std::ranges::min_element(gallery, {}, [&](const journal::Tally& each) {
            return journal().patterns[each.pattern].alone.is_backward;
        });
    }
    return *tally;
}

void SolverRun::choose_pattern(std::uint32_t pattern) {
    pattern_ = pattern;
    chosen_view_ = SolverView::deadlocks;
    inquire();
}

void SolverRun::inquire() {
    if (page_.gallery.empty() || inquired_ == pattern().pattern) {
        return;
    }
    inquired_ = pattern().pattern;
    inquiry_.reset();
    if (const journal::Outlook& alone = journal().patterns[*inquired_].alone; !alone.is_backward) {
        inquiry_.emplace(level().starting_at(alone.position));
    }
}

// Cells are counted through the spaces of all the engines.
std::optional<std::uint32_t> SolverRun::pick() const {
    if (view() == SolverView::deadlocks) {
        return pattern_;
    }
    std::uint32_t number = 0;
    for (const auto& [owner, space] : page_.spaces) {
        for (const auto& [place, contents] : space.cells) {
            if (view() == SolverView::features && owner == engine() && place == cell_) {
                return number;
            }
            ++number;
        }
    }
    return std::nullopt;
}

void SolverRun::set_pick(std::uint32_t pick) {
    if (view() == SolverView::deadlocks) {
        choose_pattern(pick);
        return;
    }
    for (const auto& [owner, space] : page_.spaces) {
        for (const auto& [place, contents] : space.cells) {
            if (pick-- == 0) {
                chosen_engine_ = owner;
                cell_ = place;
            }
        }
    }
}

}  // namespace sokoscope
