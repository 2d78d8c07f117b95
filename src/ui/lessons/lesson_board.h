#pragma once

#include "model/lessons/lessons.h"
#include "render/board_scene.h"

namespace sokoscope::ui {

// The board that the learner plays on, marks cells on, or is asked about.
class LessonBoard {
public:
    // Whether the answer has something to show that the search's own board has not.
    static bool is_needed(const Lessons& lessons);

    void draw(Lessons& lessons, Rect area);

private:
    void add_cell_marks(BoardScene& scene, const Lessons& lessons,
                        const CellsQuestion& question) const;
    void read_cell_keys(Answer& answer, const Level& level);

    std::optional<Cell> cursor_;  // Appears with the first key.
};

}  // namespace sokoscope::ui
