#pragma once

#include <string>

#include "model/notices.h"
#include "model/solver/solver_run.h"
#include "render/geometry.h"

namespace sokoscope::ui {

// The parts that show the strong solver. Watch mode has them all, and a lesson has the stage.

struct StageOptions {
    bool has_words = true;    // The sentence or the story. A phone has them on a sheet.
    bool has_gallery = true;  // Unless it stands in a panel beside the stage.
    bool has_tabs = true;
    bool has_opening = false;  // The search begins in the middle of a game.
};
// The tabs of the views, and the view that is chosen.
void draw_solver_stage(SolverRun& run, Notices& notices, Rect area, StageOptions options);

// What the view shows, in a sentence. The result has the story instead, and the solution's
// controls.
float solver_words_height(SolverRun& run, float width, bool has_opening);
void draw_solver_words(SolverRun& run, Notices& notices, Rect area, bool has_opening);

// The cells of the search that is shown. A click chooses one.
void draw_feature_chart(SolverRun& run, Rect area);

// The learnt deadlocks as small boards, as many as fit. A click chooses one.
void draw_deadlock_gallery(SolverRun& run, Rect area);
// The one that is chosen, and why it is lost.
void draw_chosen_deadlock(SolverRun& run, Rect area);
std::string words_on_deadlock(SolverRun& run);

// Each of these takes rows of the panel.
void draw_solver_phases(const SolverRun& run);
void draw_engines(SolverRun& run, float row_height);
void draw_solver_pace(Pace& pace);
void draw_solver_counters(const SolverRun& run, Rect area);

// At the bottom: run, step and the timeline. True if the user asks to start again.
bool draw_solver_transport(SolverRun& run, Rect area);

}  // namespace sokoscope::ui
