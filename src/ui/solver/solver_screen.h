#pragma once

#include "model/watch/watch.h"
#include "model/workspace.h"
#include "ui/kit/deck.h"

namespace sokoscope::ui {

// Watch mode, while its search is the strong solver.
class SolverScreen {
public:
    SolverScreen(Watch& watch, Workspace& workspace) : watch_(watch), workspace_(workspace) {}

    void draw(Rect area);

private:
    void draw_panels(SolverRun& run, Rect area);
    void draw_deck(SolverRun& run, Rect area);
    void draw_stage(SolverRun& run, Rect area, bool has_gallery);
    void draw_choices(SolverRun& run);
    void draw_setup(SolverRun& run, Rect area, bool has_counts);
    void draw_figures(SolverRun& run, Rect area) const;
    void offer_lesson(Rect row);
    void read_keys(SolverRun& run);

    Watch& watch_;
    Workspace& workspace_;
    Deck deck_;

    // These would end the run that is being drawn, so they wait for the end of the frame.
    std::optional<Algorithm> next_algorithm_;
    std::optional<Aim> next_aim_;
    bool resets_ = false;
};

}  // namespace sokoscope::ui
