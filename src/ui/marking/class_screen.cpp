#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

#include "model/saved_words.h"
#include "model/workspace.h"
#include "ui/kit/bottom_bar.h"
#include "ui/kit/draw.h"
#include "ui/kit/file_browser.h"
#include "ui/marking/class_views.h"
#include "ui/parts.h"

namespace sokoscope::ui {
namespace {

class ClassScreen : public Screen {
public:
    ClassScreen(ClassMarking& marking, Workspace& workspace)
        : marking_(marking), workspace_(workspace) {}

    bool settled() const override { return !marking_.is_working(); }

    void draw(Rect area) override {
        if (marking_.marks().empty()) {
            choice_ = {};
        }
        draw_bar(area.cut_bottom(px(sizes::bottom_bar)));
        area = area.inset(px(sizes::gap));
        compact() ? draw_pages(area) : draw_panels(area);
        draw_task_dialog(marking_, task_dialog_);
        draw_points_dialog(marking_.points, points_are_open_);
        if (const auto path = browser_.draw()) {
            save_with_notice(*path, to_save_, path->filename().string(), workspace_.notices);
        }
        if (marking_.is_working()) {
            redraw_in(0.05);
        }
    }

    void draw_title(Rect area) const override {
        draw_text(area, marking_.title(), {.align = Align::centre});
    }

private:
    enum class Page : std::uint8_t { mistakes, students, report };

    void draw_summary(Rect area) {
        const std::optional<Remark> before = marking_.filter();
        if (draw_class_summary(marking_, area, task_dialog_.is_open)) {
            page_ = Page::report;
        }
        if (before != marking_.filter()) {
            choice_ = {};
        }
    }

    void draw_panels(Rect area) {
        draw_summary(area.cut_left(std::min(px(316), area.width * 0.25F), px(sizes::gap)));
        const Rect report = area.cut_right(std::min(px(376), area.width * 0.42F), px(sizes::gap));
        draw_student_table(marking_, choice_, area);
        draw_student_report(marking_, choice_, report);
    }

    // A phone has room for one panel at a time.
    void draw_pages(Rect area) {
        segmented(area.cut_top(control_height(), px(sizes::gap)),
                  {"Mistakes", "Students", "Report"}, page_);
        if (page_ == Page::students || (marking_.marks().empty() && !task_dialog_.is_open)) {
            page_ = draw_student_table(marking_, choice_, area) ? Page::report : page_;
        } else if (page_ == Page::mistakes) {
            draw_summary(area);
        } else {
            draw_student_report(marking_, choice_, area);
        }
    }

    void draw_bar(Rect area) {
        BottomBar bar(area, 4);
        const bool has_marks = !marking_.marks().empty();
        if (bar.button(compact() ? "Marks" : "Save the gradebook",
                       {ctrl(SDLK_s), "Save the gradebook as CSV", has_marks, Look::primary})) {
            ask_where("Save the gradebook", "gradebook.csv", marking_.gradebook());
        }
        if (bar.button(compact() ? "Feedback" : "Save the feedback",
                       {.help = "Save a report for each student", .enabled = has_marks})) {
            ask_where("Save the feedback",
                      marking_.marks().size() == 1 ? "feedback.txt" : "feedback.zip",
                      marking_.feedback());
        }
        points_are_open_ = bar.button("Points…") || points_are_open_;
        if (bar.button(compact()              ? "Names"
                       : marking_.hides_names ? "Show the names"
                                              : "Hide the names",
                       {.help = "Hide the names on the screen, or show them"})) {
            marking_.hides_names = !marking_.hides_names;
        }
        if (has_marks && !compact()) {
            const std::string tally = tally_of(marking_.marks());
            const std::string whole = tally + " · nothing left this computer";
            draw_text(bar.rest(), text_width(whole) < bar.rest().width ? whole : tally,
                      muted_style(Align::right));
        }
    }

    void ask_where(const char* title, std::string name, std::string bytes) {
        to_save_ = std::move(bytes);
        browser_.show({.title = title, .save_as = std::move(name)});
    }

    ClassMarking& marking_;
    Workspace& workspace_;
    StudentChoice choice_;
    Page page_ = Page::mistakes;
    TaskDialog task_dialog_;
    bool points_are_open_ = false;
    FileBrowser browser_;
    std::string to_save_;
};

class ClassTool : public Tool {
public:
    explicit ClassTool(ClassMarking& marking) : marking_(marking) {}

    void draw(Rect& bar) override {
        if (marking_.is_open() && !marking_.is_showing() &&
            button_from_right(bar, "Class",
                              {ctrl(SDLK_6), "Go back to the marks", true, Look::quiet})) {
            marking_.set_showing(true);
        }
    }

private:
    ClassMarking& marking_;
};

}  // namespace

std::unique_ptr<Screen> make_class_screen(ClassMarking& marking, Workspace& workspace) {
    return std::make_unique<ClassScreen>(marking, workspace);
}

std::unique_ptr<Tool> make_class_tool(ClassMarking& marking) {
    return std::make_unique<ClassTool>(marking);
}

}  // namespace sokoscope::ui
