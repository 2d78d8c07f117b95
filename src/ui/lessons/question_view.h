#pragma once

#include <string>

#include "model/lessons/lessons.h"

namespace sokoscope::ui {

// A step's words, its question with the controls for answering, and what came of the answer.
class QuestionView {
public:
    // Takes rows from the current panel.
    void draw(Lessons& lessons, bool roomy);

private:
    void draw_controls(Answer& answer);
    void draw_number_entry(Answer& answer);

    std::string typed_;
    std::string last_feedback_;
};

}  // namespace sokoscope::ui
