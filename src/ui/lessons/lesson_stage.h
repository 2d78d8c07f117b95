#pragma once

#include "model/lessons/lessons.h"
#include "ui/lessons/lesson_board.h"
#include "ui/watch/tree_view.h"

namespace sokoscope::ui {

// The board, and those of Watch mode's views that the step asks for.
class LessonStage {
public:
    void draw(Lessons& lessons, Rect area);

private:
    void draw_figures(Watch& watch, const LessonViews& views, const Overlays& overlays, Rect area);

    LessonBoard board_;
    TreeView tree_;
};

}  // namespace sokoscope::ui
