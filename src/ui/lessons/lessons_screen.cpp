#include "ui/lessons/lessons_screen.h"

#include <fmt/format.h>

#include "ui/kit/draw.h"
#include "ui/kit/exchange.h"
#include "ui/kit/file_browser.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"
#include "ui/kit/touch.h"
#include "ui/launch.h"
#include "ui/lessons/lesson_stage.h"
#include "ui/lessons/question_view.h"

namespace sokoscope::ui {
namespace {

class LessonsScreen : public Screen {
public:
    LessonsScreen(Lessons& lessons, Notices& notices) : lessons_(lessons), notices_(notices) {}

    void update(const Tick& tick) override { lessons_.update(tick, notices_); }

    bool settled() const override {
        return !lessons_.is_opening_file() && !lessons_.watch().heading_for_breakpoint();
    }

    void draw(Rect area) override {
        const bool new_step = step_version_ != lessons_.step_version();
        if (new_step) {
            step_version_ = lessons_.step_version();
            question_ = {};
            stage_ = {};
        }
        const Rect bar = area.cut_bottom(px(area.height < px(760) ? 56 : 68));
        area = area.inset(px(12));
        draw_words(area.cut_left(std::clamp(area.width * 0.29F, px(290), px(420)), px(12)),
                   new_step);
        stage_.draw(lessons_, area);
        draw_bar(bar);
        take_files();
        if (lessons_.is_moving() || step_version_ != lessons_.step_version()) {
            keep_drawing();
        } else if (lessons_.is_opening_file()) {
            redraw_in(0.03);
        }
    }

    void describe(Launch& launch) const override {
        if (const Lessons::Listing& listing = lessons_.list()[lessons_.index()]; listing.built_in) {
            launch.lesson = static_cast<int>(lessons_.index()) + 1;
        } else {
            launch.path = listing.file;
        }
        launch.step = static_cast<int>(lessons_.step_index()) + 1;
    }

private:
    void draw_words(Rect area, bool new_step) {
        const Panel panel("lesson", area);
        if (new_step) {
            scroll_to(next_row(0, 0).inset(0, -px(40)));
        }
        heading(lessons_.is_opening_file()
                    ? "Opening…"
                    : fmt::format("Lesson {} of {}", lessons_.index() + 1, lessons_.list().size()));
        paragraph(lessons_.lesson().title, {Font::title});
        add_space(px(6));
        question_.draw(lessons_, area.height >= px(560));
    }

    void draw_bar(Rect area) {
        draw_box(area, theme().panel);
        Rect bar = area.centred(area.width - px(36), px(36));
        draw_lesson_menu(bar.cut_left(button_width("All lessons"), px(24)));

        const bool open = lessons_.answer().is_open();
        const bool last_step = lessons_.step_index() + 1 == lessons_.lesson().steps.size();
        const bool next = button(bar.cut_right(button_width("Next lesson"), px(8)),
                                 last_step ? "Next lesson" : "Next",
                                 {open ? Key() : SDLK_PAGEDOWN, "Next step", lessons_.has_next(),
                                  open ? Look::plain : Look::primary});
        const bool previous = button_from_right(
            bar, "Previous", {SDLK_PAGEUP, "Previous step", lessons_.has_previous()});
        if (lessons_.may_run_search()) {
            draw_search_buttons(bar);
        }
        draw_step_dots(bar.inset(px(8), 0));
        if (next || (!open && shortcut({SDLK_RETURN}, "Next step"))) {
            lessons_.next();
        } else if (previous) {
            lessons_.previous();
        }
    }

    void draw_lesson_menu(Rect area) {
        std::optional<std::size_t> chosen;
        if (Menu menu{area, "All lessons", px(420), {SDLK_l, "Choose a lesson"}}) {
            for (std::size_t index = 0; index < lessons_.list().size(); ++index) {
                const Lessons::Listing& listing = lessons_.list()[index];
                const char* note = index == lessons_.index() ? "open"
                                   : listing.finished        ? "done"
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

    void draw_search_buttons(Rect& bar) {
        Watch& watch = lessons_.watch();
        const bool asked = lessons_.answer().is_open();
        if (button_from_left(
                bar, "Back",
                {SDLK_LEFT, "Undo one expansion", watch.search().counters().expanded > 0})) {
            watch.step_back();
        }
        if (button(bar.cut_left(px(84), px(8)), watch.running() ? "Pause" : "Run",
                   {SDLK_SPACE, "Run or pause the search", !watch.ended(),
                    asked ? Look::primary : Look::plain})) {
            watch.set_running(!watch.running());
        }
        if (button_from_left(bar, "Step", {SDLK_RIGHT, "Make one expansion", !watch.ended()})) {
            watch.step();
        }
    }

    void draw_step_dots(Rect area) {
        const std::size_t count = lessons_.lesson().steps.size();
        const std::size_t current = lessons_.step_index();
        const std::string words = fmt::format("Step {} of {}", current + 1, count);
        draw_text(area.cut_right(text_width(words), px(10)), words, {.colour = theme().muted});
        if (px(20) * static_cast<float>(count) > area.width) {
            return;
        }
        Rect dots = area.cut_right(px(20) * static_cast<float>(count));
        for (std::size_t index = 0; index < count; ++index) {
            const Rect dot = dots.cut_left(px(20));
            const Touch state =
                touch(dot, fmt::format("Go to step {}", index + 1), Control::Kind::area);
            draw_disc(dot.centre(), px(index == current || state.hovered ? 6 : 4),
                      index <= current ? theme().accent : theme().faint);
            if (state.clicked) {
                lessons_.go_to_step(index);
            }
        }
    }

    void take_files() {
        if (const auto path = browser_.draw()) {
            lessons_.begin_opening_file(path->string());
        }
        if (std::optional<std::string>& path = dropped_file(); path && is_lesson_file(*path)) {
            lessons_.begin_opening_file(*path);
            path.reset();
        }
    }

    Lessons& lessons_;
    Notices& notices_;
    std::uint64_t step_version_ = 0;
    QuestionView question_;
    LessonStage stage_;
    FileBrowser browser_;
};

}  // namespace

std::unique_ptr<Screen> make_lessons_screen(Lessons& lessons, Notices& notices) {
    return std::make_unique<LessonsScreen>(lessons, notices);
}

}  // namespace sokoscope::ui
