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

    // Whether there is more on it than a board and counters.
    static bool is_crowded(const Lessons& lessons);

private:
    // Cuts them from the area, and leaves in `views` what goes with the board. True if one of them
    // has taken all of it.
    bool draw_compact_figures(Watch& watch, LessonViews& views, const Overlays& overlays,
                              Rect& area);
    void draw_figures(Watch& watch, const LessonViews& views, const Overlays& overlays, Rect area);

    LessonBoard board_;
    TreeView tree_;
    int page_ = 0;
};

}  // namespace sokoscope::ui
