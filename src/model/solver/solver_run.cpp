// The solver's place in time. What is looked at there is in solver_looks.cpp.

#include "model/solver/solver_run.h"

#include <algorithm>

namespace sokoscope {
namespace {

bool is_worth_a_stop(const journal::Page& page) {
    return page.discovery >= journal::Discovery::deadlock || page.step.pull ||
           (page.discovery == journal::Discovery::progress && page.step.turn);
}

// A macro move has far more to show than a single push, so it gets more of the time.
double weight_of(const journal::Page& page) {
    constexpr double weight_of_turn = 12;
    return page.step.turn ? weight_of_turn : 1;
}

bool has_news_for(SolverView view, const journal::Page& page) {
    switch (view) {
        case SolverView::plan: return page.plans[0].has_value();
        case SolverView::features:
            return page.step.turn && !page.spaces.at(*page.step.engine).course.is_scout;
        case SolverView::ends: return true;
        case SolverView::patches: return page.patch.has_value();
        case SolverView::insertion: return page.insertion.has_value();
        case SolverView::deadlocks: return !page.gallery.empty();
        case SolverView::result: break;
    }
    return page.totals.solutions > 0;
}

}  // namespace

SolverRun::SolverRun(const Level& level, Aim aim, const Limits& limits)
    : feed_(level, aim, limits) {
    show_page(true);
}

void SolverRun::update(double seconds) {
    const bool hurries = running_ && (!pace.is_chosen() || pace.is_flat_out());
    feed_.update(destination_ ? destination_->expansions
                 : hurries    ? the_end
                              : page_.totals.counters.expanded);
    page_age_ += seconds;
    following_age_ += seconds;
    if (destination_) {
        approach();
    } else if (running_) {
        advance(seconds);
    }
    if (running_ && journal().result && now_ >= journal().pages.back().number) {
        chosen_view_ = ends_on_result ? std::nullopt : chosen_view_;
        set_running(false);
    }
    if (view() == SolverView::result && playback_) {
        playback_->update(seconds);
    } else if (view() == SolverView::deadlocks) {
        inquire();
    }
    if (inquiry_) {
        inquiry_->update(seconds);
    }
}

void SolverRun::advance(double seconds) {
    constexpr double seconds_per_page = 0.12;
    constexpr double seconds_per_view = 1.5;
    std::size_t index = page_index();
    if (!pace.is_chosen()) {
        index = next_page_of_story(seconds);
    } else if (const std::uint64_t steps = pace.allowance(seconds, now_); steps > 0) {
        index = std::max(index + 1, journal().page_of_step(now_ + steps));
    }
    const journal::Page& page = journal().pages[std::min(index, journal().pages.size() - 1)];
    now_ = std::max(now_, page.number);
    const bool is_news = page.step.is_landmark || page.totals.solutions > page_.totals.solutions;
    if (page.number > page_.number && (page_age_ >= seconds_per_page || is_news)) {
        show_page(is_news || following_age_ >= seconds_per_view);
    }
}

// The story goes at an even rate through the pages of a phase, and lingers at its landmarks.
std::size_t SolverRun::next_page_of_story(double seconds) {
    constexpr double seconds_per_first_phase = 12;
    constexpr double seconds_per_later_phase = 3;
    constexpr double seconds_per_plan = 4;
    constexpr double seconds_per_landmark = 2;
    constexpr double least_pages_a_second = 3;
    const std::vector<journal::Page>& pages = journal().pages;
    std::size_t index = page_index();
    dwell_ -= seconds;
    if (dwell_ > 0) {
        return index;
    }
    const journal::Phase phase = page_.totals.phase;
    double length = 0;
    for (const journal::Page& page : pages) {
        length += page.totals.phase == phase ? weight_of(page) : 0;
    }
    const double duration =
        phase == pages.front().totals.phase ? seconds_per_first_phase : seconds_per_later_phase;
    credit_ = index + 1 == pages.size()
                  ? 0
                  : credit_ + seconds * std::max(length / duration, least_pages_a_second);
    while (credit_ >= 1 && dwell_ <= 0 && index + 1 < pages.size()) {
        const journal::Page& page = pages[++index];
        credit_ -= weight_of(page);
        if (page.step.pull) {
            const std::size_t pulls = (page.plans[0] ? page : page_).plans[0].value().pulls.size();
            dwell_ = page.step.pull == pulls
                         ? seconds_per_landmark
                         : std::min(seconds_per_plan / static_cast<double>(pulls), 0.7);
        } else if (page.discovery == journal::Discovery::solution && page.totals.solutions == 1) {
            dwell_ = seconds_per_landmark;
        }
    }
    credit_ = std::min(credit_, 1.0);
    return index;
}

void SolverRun::approach() {
    const std::vector<journal::Page>& pages = journal().pages;
    const Destination destination = *destination_;
    if (destination.is_sought) {
        const auto next =
            std::find_if(pages.begin() + page_index() + 1, pages.end(), destination.is_sought);
        if (next != pages.end()) {
            seek(next - pages.begin());
            chosen_engine_ = destination.runs_on ? page_.step.engine : chosen_engine_;
            set_running(destination.runs_on);
            return;
        }
    }
    const std::size_t index = journal().page_of_expansion(destination.expansions);
    if (feed_.has_passed(destination.expansions)) {
        seek(index);
    } else if (now_ != pages[index].number) {
        now_ = pages[index].number;
        show_page(false);
    }
}

void SolverRun::set_running(bool running) {
    destination_.reset();
    dwell_ = 0;
    if (journal().pages[page_index()].number > page_.number || !running) {
        show_page(true);
    }
    running_ = running && !ended();
    if (view() == SolverView::deadlocks) {
        inquire();  // Another moment may have another deadlock at the top.
    }
}

void SolverRun::step() {
    if (page_index() + 1 < journal().pages.size()) {
        seek(page_index() + 1);
    } else {
        run_to(page_.totals.counters.expanded + 1);
    }
}

void SolverRun::step_back() {
    seek(std::max<std::size_t>(page_index(), 1) - 1);
}

void SolverRun::seek(std::size_t page) {
    now_ = journal().pages[std::min(page, journal().pages.size() - 1)].number;
    cell_.reset();
    set_running(false);
}

void SolverRun::run_to(std::uint64_t expansions) {
    feed_.bookmark = expansions;
    running_ = true;
    destination_ = {expansions};
    approach();
}

void SolverRun::run_from(SolverView view) {
    seek(0);
    running_ = true;
    destination_ = {
        .is_sought = [view](const journal::Page& page) { return has_news_for(view, page); },
        .runs_on = true};
    approach();
}

void SolverRun::run_to_discovery() {
    running_ = true;
    destination_ = {.is_sought = is_worth_a_stop};
    approach();
}

void SolverRun::back_to_discovery() {
    std::size_t index = std::max<std::size_t>(page_index(), 1) - 1;
    while (index > 0 && !is_worth_a_stop(journal().pages[index])) {
        --index;
    }
    seek(index);
}

bool SolverRun::is_moving() const {
    return running_ || (view() == SolverView::result && playback_ && playback_->moving());
}

}  // namespace sokoscope
