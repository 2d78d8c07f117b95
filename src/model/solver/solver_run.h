#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

#include "model/solver/pattern_inquiry.h"
#include "model/solver/solver_feed.h"
#include "model/solver/solver_view.h"
#include "model/watch/pace.h"
#include "model/watch/playback.h"

namespace sokoscope {

// The strong solver under the user's control: its pace, its place in time, and what is looked at.
class SolverRun {
public:
    static constexpr std::uint64_t the_end = UINT64_MAX;

    // It begins to run at once.
    SolverRun(const Level& level, Aim aim, const Limits& limits);

    void update(double seconds);

    void set_running(bool running);
    // A step goes to the next page of the journal. In a long search, that skips expansions.
    void step();
    void step_back();
    void seek(std::size_t page);
    // These three may have to wait for the solver.
    void run_to(std::uint64_t expansions);
    void run_from(SolverView view);  // From the first moment at which it has something to show.
    void run_to_discovery();
    void back_to_discovery();

    const Level& level() const { return feed_.level(); }
    Aim aim() const { return feed_.aim(); }
    const journal::Journal& journal() const { return feed_.journal(); }
    std::size_t page_index() const { return journal().page_of_step(now_); }
    // The whole page on screen. At speed it is renewed only a few times a second.
    const journal::Page& page() const { return page_; }
    // Whether the pages go by too quickly to read about each.
    bool is_quick() const { return running_ && (!pace.is_chosen() || pace.per_frame() > 0.05); }
    bool running() const { return running_; }
    bool ended() const { return journal().ends_with(page_); }
    bool is_on_the_way() const { return destination_.has_value(); }
    bool is_moving() const;
    // Whether news may come from the background.
    bool is_waiting() const { return feed_.working() || !is_settled(); }
    bool is_settled() const { return !destination_ && !(inquiry_ && inquiry_->working()); }

    // Only a view that has something to show can be seen. Until the user chooses, the view follows
    // the engines.
    bool offers(SolverView view) const;
    SolverView view() const;
    std::optional<SolverView> chosen_view() const { return chosen_view_; }
    void choose_view(std::optional<SolverView> view) { chosen_view_ = view; }

    // The feature-space search that is shown, and its engine.
    const journal::Space* space() const;
    std::optional<std::size_t> engine() const;
    const journal::Plan* plan() const;
    // Shows the view that suits the engine, and stays with that engine.
    void choose_engine(std::size_t engine);

    std::optional<journal::Place> cell() const;
    void choose_cell(std::optional<journal::Place> cell);
    // The deadlock that is explained. There is one whenever that view is offered.
    journal::Tally pattern() const;
    void choose_pattern(std::uint32_t pattern);
    PatternInquiry* inquiry() { return inquiry_ ? &*inquiry_ : nullptr; }

    // The chosen deadlock or cell as one number, for a link.
    std::optional<std::uint32_t> pick() const;
    void set_pick(std::uint32_t pick);

    // Of the solution that is in hand, or null.
    Playback* playback() { return playback_ ? &*playback_ : nullptr; }
    const Playback* playback() const { return playback_ ? &*playback_ : nullptr; }

    // Until the user chooses a pace, each phase takes a few seconds, however long it is.
    Pace pace;
    bool ends_on_result = true;  // Even if another view was chosen.

private:
    struct Destination {
        std::uint64_t expansions = the_end;
        std::function<bool(const journal::Page&)> is_sought;  // It may end the way early.
        bool runs_on = false;  // And stays with the engine that is at work there.
    };

    void advance(double seconds);
    std::size_t next_page_of_story(double seconds);
    void approach();
    void show_page(bool follows);
    SolverView view_of(std::optional<std::size_t> engine) const;
    void inquire();

    SolverFeed feed_;
    std::uint64_t now_ = 0;  // The number of a step.
    bool running_ = true;
    std::optional<Destination> destination_;
    double credit_ = 0;  // In pages.
    double dwell_ = 0;   // Seconds for which the story stands still.

    journal::Page page_;
    double page_age_ = 0;
    SolverView followed_view_ = SolverView::ends;
    std::optional<std::size_t> followed_engine_;
    double following_age_ = 0;
    std::optional<SolverView> chosen_view_;
    std::optional<std::size_t> chosen_engine_;
    std::optional<journal::Place> cell_;
    std::optional<std::uint32_t> pattern_;
    std::optional<std::uint32_t> inquired_;
    std::optional<PatternInquiry> inquiry_;
    std::optional<Playback> playback_;
};

}  // namespace sokoscope
