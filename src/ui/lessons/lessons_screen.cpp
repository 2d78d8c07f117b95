#include <fmt/format.h>

#include <cmath>

#include "model/workspace.h"
#include "ui/kit/bottom_bar.h"
#include "ui/kit/deck.h"
#include "ui/kit/draw.h"
#include "ui/kit/file_browser.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"
#include "ui/kit/touch.h"
#include "ui/lessons/lesson_stage.h"
#include "ui/lessons/question_view.h"
#include "ui/parts.h"
#include "ui/solver/solver_views.h"

namespace sokoscope::ui {
namespace {

class LessonsScreen : public Screen {
public:
    LessonsScreen(Lessons& lessons, Workspace& workspace)
        : lessons_(lessons), workspace_(workspace) {
        map_.is_in_lesson = true;
    }

    void update(const Tick& tick) override {
        if (lessons_.scene().views.map) {
            map_.update(lessons_.watch(), tick);
        }
        lessons_.update(tick, workspace_.notices);
    }

    bool settled() const override {
        const SolverRun* solver = lessons_.watch().solver();
        return (solver == nullptr || solver->is_settled()) && !lessons_.is_opening_file() &&
               !lessons_.watch().heading_for_breakpoint() && !lessons_.is_plotting() &&
               (!lessons_.scene().views.map || map_.is_settled(lessons_.watch()));
    }

    void draw(Rect area) override {
        const bool new_step = step_version_ != lessons_.step_version();
        if (new_step) {
            step_version_ = lessons_.step_version();
            question_ = {};
            stage_ = {};
        }
        has_top_bar_ = area.y > 0;
        if (compact()) {
            // The bar may open another step, so it comes after the stage.
            Rect bar;
            area = deck_.draw(area, {sheet(new_step)}, {[&](Rect place) { bar = place; }});
            if (has_search_row_) {
                const Rect row = area.cut_bottom(control_height(), px(sizes::gap));
                draw_box(row.inset(-px(3)), theme().panel, px(9));
                draw_search_buttons(row);
            }
            draw_stage(area);
            draw_bar(bar);
        } else {
            const Rect bar = area.cut_bottom(px(sizes::bottom_bar));
            area = area.inset(px(12));
            draw_words(area.cut_left(std::clamp(area.width * 0.29F, px(290), px(420)), px(12)),
                       new_step);
            draw_stage(area);
            draw_bar(bar);
        }
        if (const auto path = browser_.draw()) {
            workspace_.bring_file(path->string());
        }
        if (lessons_.is_moving() || step_version_ != lessons_.step_version()) {
            keep_drawing();
        } else if (lessons_.is_opening_file()) {
            redraw_in(0.03);
        }
    }

    void draw_title(Rect area) const override {
        draw_text(area.row(0, 2),
                  fmt::format("{}. {}", lessons_.index() + 1, lessons_.lesson().title),
                  {Font::label, theme().accent});
        draw_text(area.row(1, 2), step_words(), note_style());
    }

private:
    void draw_stage(Rect area) {
        if (SolverRun* solver = lessons_.watch().solver()) {
            draw_solver_stage(*solver, workspace_.notices, area,
                              {.has_words = area.height >= px(400), .has_tabs = false});
        } else {
            stage_.draw(lessons_, map_, area);
        }
    }

    Sheet sheet(bool new_step) {
        if (lessons_.scene().views.map && map_.has_card(lessons_.watch())) {
            return {"State", [this](Rect area) { map_.draw_card(lessons_.watch(), {}, area); },
                    MapView::card_height(), false};
        }
        const float row = has_search_row_ ? control_height() + px(sizes::gap) : 0;
        return {"Lesson", [this, new_step](Rect area) { draw_words(area, new_step); },
                words_height_, false, LessonStage::least_height(lessons_) + row};
    }

    void draw_words(Rect area, bool new_step) {
        const Panel panel("lesson", area);
        if (new_step) {
            scroll_to(next_row(0, 0).inset(0, -px(40)));
        }
        const std::string place =
            fmt::format("Lesson {} of {}", lessons_.index() + 1, lessons_.list().size());
        announce(fmt::format("{}: {}. {}", place, lessons_.lesson().title, step_words()));
        if (compact()) {
            if (!has_top_bar_) {
                draw_title(next_row(px(36), px(4)));
            }
        } else {
            heading(lessons_.is_opening_file() ? "Opening…" : place);
            paragraph(lessons_.lesson().title, {Font::title});
            add_space(px(6));
        }
        const bool has_action = question_.draw(lessons_, area.height >= px(560) && !compact());
        has_search_row_ = lessons_.may_run_search() && has_action;
        if (compact() && lessons_.may_run_search() && !has_action) {
            draw_search_buttons(MainAction().row());
        }
        if (const float height = panel.height_needed(); std::abs(height - words_height_) > px(12)) {
            words_height_ = height + px(6);
            keep_drawing();
        }
    }

    void draw_bar(Rect area) {
        BottomBar bar(area, 3);
        draw_lesson_menu(bar.next_place(button_width("All lessons")));
        Rect& rest = bar.rest();
        const Rect first = compact() ? bar.next_place(0) : Rect{};
        const Rect next_area =
            compact() ? bar.next_place(0) : rest.cut_right(button_width("Next lesson"), px(8));
        const Rect previous_area =
            compact() ? first : rest.cut_right(button_width("Previous"), px(8));

        const bool open = lessons_.answer().is_open();
        const bool last_step = lessons_.step_index() + 1 == lessons_.lesson().steps.size();
        const bool next =
            button(next_area, last_step ? "Next lesson" : "Next",
                   {{}, "Next step", lessons_.has_next(), open ? Look::plain : Look::primary});
        const bool previous =
            button(previous_area, "Previous", {{}, "Previous step", lessons_.has_previous()});
        if (!compact()) {
            if (lessons_.may_run_search()) {
                draw_search_buttons(rest.cut_left(px(268)).inset(px(16), 0));
            }
            draw_step_dots(rest.inset(px(8), 0));
        }
        if (next || (!open && shortcut({SDLK_RETURN}, "Next step"))) {
            lessons_.next();
        } else if (previous) {
            lessons_.previous();
        } else if (shortcut({SDLK_PAGEDOWN}, "Show the answer or run the search, then go on")) {
            lessons_.click_forward();
        } else if (shortcut({SDLK_PAGEUP}, "Hide the answer again, then go back")) {
            lessons_.click_back();
        }
    }

    void draw_lesson_menu(Rect area) {
        std::optional<std::size_t> chosen;
        if (Menu menu{area, "All lessons", px(420), {SDLK_l, "Choose a lesson"}}) {
            for (std::size_t index = 0; index < lessons_.list().size(); ++index) {
                const Lessons::Listing& listing = lessons_.list()[index];
                const char* note = index == lessons_.index()     ? "open"
                                   : lessons_.is_finished(index) ? "done"
                                                                 : "";
                if (menu.item(fmt::format("{}. {}", index + 1, listing.title), true, note)) {
                    chosen = index;
                }
            }
            if (menu.item("Open a lesson file…")) {
                browser_.show({.title = "Open a lesson", .endings = {".json"}});
            }
        }
        if (chosen) {
            lessons_.open(*chosen);
        }
    }

    void draw_search_buttons(Rect row) {
        Watch& watch = lessons_.watch();
        if (SolverRun* solver = watch.solver()) {
            draw_buttons_for(*solver, row, solver->page_index() > 0);
        } else {
            draw_buttons_for(watch, row, watch.search().counters().expanded > 0);
        }
    }

    void draw_buttons_for(auto& watch, Rect row, bool can_go_back) {
        const bool asked = lessons_.answer().is_open();
        if (button(row.column(0, 3, px(6)), "Back",
                   {SDLK_LEFT, "Undo one expansion", can_go_back})) {
            watch.step_back();
        }
        if (button(row.column(1, 3, px(6)), watch.running() ? "Pause" : "Run",
                   {SDLK_SPACE, "Run or pause the search", !watch.ended(),
                    asked ? Look::primary : Look::plain})) {
            watch.set_running(!watch.running());
        }
        if (button(row.column(2, 3, px(6)), "Step",
                   {SDLK_RIGHT, "Make one expansion", !watch.ended()})) {
            watch.step();
        }
    }

    std::string step_words() const {
        return fmt::format("Step {} of {}", lessons_.step_index() + 1,
                           lessons_.lesson().steps.size());
    }

    void draw_step_dots(Rect area) {
        const std::size_t count = lessons_.lesson().steps.size();
        const std::size_t current = lessons_.step_index();
        const std::string words = step_words();
        draw_text(area.cut_right(text_width(words), px(10)), words, muted_style());
        if (px(20) * static_cast<float>(count) > area.width) {
            return;
        }
        Rect dots = area.cut_right(px(20) * static_cast<float>(count));
        for (std::size_t index = 0; index < count; ++index) {
            const Rect dot = dots.cut_left(px(20));
            const Touch state =
                touch(dot, fmt::format("Go to step {}", index + 1), Control::Kind::area);
            draw_disc(
                dot.centre(), px(index == current || state.hovered ? 6 : 4),
                index == current || lessons_.has_passed(index) ? theme().accent : theme().faint);
            if (state.clicked) {
                lessons_.go_to_step(index);
            }
        }
    }

    Lessons& lessons_;
    Workspace& workspace_;
    std::uint64_t step_version_ = 0;
    float words_height_ = 1;       // What the sheet needed in the last frame.
    bool has_search_row_ = false;  // Below the stage, since a question has the sheet's foot.
    bool has_top_bar_ = true;
    QuestionView question_;
    LessonStage stage_;
    MapLook look_;
    MapView map_{look_};  // It outlasts a step, so that a new rule darkens the same map.
    Deck deck_;
    FileBrowser browser_;
};

}  // namespace

std::unique_ptr<Screen> make_lessons_screen(Lessons& lessons, Workspace& workspace) {
    return std::make_unique<LessonsScreen>(lessons, workspace);
}

}  // namespace sokoscope::ui
