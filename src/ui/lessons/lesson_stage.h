#pragma once

#include "model/lessons/lessons.h"
#include "ui/lessons/lesson_board.h"
#include "ui/map/map_view.h"
#include "ui/watch/tree_view.h"

namespace sokoscope::ui {

// The board, and those of Watch mode's views that the step asks for.
class LessonStage {
public:
    void draw(Lessons& lessons, MapView& map, Rect area);

    // What a phone must leave for this step's stage.
    static float least_height(const Lessons& lessons);

private:
    // Each cuts from the area what stands beside the board. False if there is no board to draw.
    bool draw_beside_board(Lessons& lessons, const Overlays& overlays, Rect& area);
    bool draw_pages(Lessons& lessons, const Overlays& overlays, Rect& area);
    void draw_figures(Watch& watch, const LessonViews& views, const Overlays& overlays, Rect area);

    void draw_trace_lines(const Lessons& lessons, Rect area);

    LessonBoard board_;
    TreeView tree_;
    int page_ = 0;
    // As the trace was drawn last.
    int lit_line_ = 0;
    float trace_height_ = 0;
};

}  // namespace sokoscope::ui
