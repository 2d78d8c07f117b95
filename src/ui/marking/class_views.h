#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "model/marking/class_marking.h"
#include "ui/kit/file_browser.h"
#include "ui/kit/item_grid.h"

// The panels of a marked class.
namespace sokoscope::ui {

Colour colour_of(Verdict verdict);
// A tick, a dash, a disc or a cross.
void draw_verdict_sign(Rect area, Verdict verdict);

// What the class was judged as, its common mistakes and its scores. True if a mistake was clicked.
bool draw_class_summary(ClassMarking& marking, Rect area, bool& wants_task);

struct StudentChoice {
    ItemGrid list;
    std::optional<std::size_t> level;  // If the user has picked one of the selected student's.
};

// True if a student was clicked.
bool draw_student_table(ClassMarking& marking, StudentChoice& choice, Rect area);
void draw_student_report(ClassMarking& marking, StudentChoice& choice, Rect area);

struct TaskDialog {
    bool is_open = false;
    std::optional<std::string> typed_keys;  // While they are being typed.
    FileBrowser roster_browser;
    FileBrowser levels_browser;
};

// These are dialogs. Call them on every frame.
void draw_task_dialog(ClassMarking& marking, TaskDialog& dialog);
void draw_points_dialog(Points& points, bool& is_open);

}  // namespace sokoscope::ui
