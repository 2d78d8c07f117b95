#pragma once

#include <string>

#include "model/lessons/lessons.h"

namespace sokoscope::ui {

// A step's words, its question with the controls for answering, and what came of the answer.
class QuestionView {
public:
    // Takes rows from the current panel. True if it has taken the panel's main action too.
    bool draw(Lessons& lessons, bool roomy);

private:
    bool draw_controls(Answer& answer);
    void draw_number_entry(Answer& answer);

    std::string typed_;
    std::string last_feedback_;
    int frames_to_scroll_ = 0;
};

}  // namespace sokoscope::ui
