#include <fmt/format.h>

#include <array>

#include "core/words.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"
#include "ui/play/panels.h"

namespace sokoscope::ui {
namespace {

void draw_step_arrow(Rect area, Direction direction, Colour colour) {
    constexpr std::array<Point, 4> ways{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    const Point ahead = ways[index_of(direction)] * (area.width / 2);
    const Point aside = Point{ahead.y, -ahead.x} * 0.75F;
    const Point tip = area.centre() + ahead;
    const Point barbs = area.centre() + ahead * 0.25F;
    draw_curve(std::array{area.centre() - ahead, tip}, colour, area.width / 7);
    draw_curve(std::array{barbs + aside, tip, barbs - aside}, colour, area.width / 7);
}

enum class StepTime { done, now, coming };

// True if clicked.
bool draw_grouped_step(Rect row, const GroupedStep& step, std::size_t number, StepTime time) {
    const Touch pointer = touch(row, fmt::format("Step {}", number), Control::Kind::area);
    const bool now = time == StepTime::now;
    if (now || pointer.hovered) {
        draw_box(row, now ? theme().accent_soft : theme().raised, px(9));
    }
    if (now) {
        announce(step.words());
        draw_outline(row.inset(px(1)), theme().accent, px(9), px(2));
    }
    const Colour colour = time == StepTime::done        ? theme().faint
                          : is_push_letter(step.letter) ? theme().frontier
                                                        : theme().text;
    row = row.inset(px(12), 0);
    draw_text(row.cut_left(px(compact() ? 30 : 44), px(compact() ? 8 : 16)), with_commas(number),
              {Font::body, theme().muted, Align::right});
    const float arrow = px(now ? 34 : 20);
    draw_step_arrow(row.cut_left(px(40), px(compact() ? 8 : 16)).centred(arrow, arrow),
                    *direction_of(step.letter), colour);
    if (time == StepTime::done) {
        draw_tick(row.cut_right(px(22)).centred(px(22), px(22)), theme().faint);
    }
    draw_text(row, step.words(), {now ? Font::number : Font::large, colour});
    return pointer.clicked;
}

// The step to make keeps its place near the top, and the list moves past it.
void draw_step_list(Rect area, Play& play, std::size_t place) {
    const std::size_t done_steps_shown = area.height < px(200) ? 0 : compact() ? 1 : 2;
    const std::vector<GroupedStep>& steps = play.follow_steps();
    for (std::size_t index = place - std::min(place, done_steps_shown); index < steps.size();
         ++index) {
        const float height = px(index != place ? 48 : compact() ? 64 : 84);
        if (area.height < height) {
            return;
        }
        const StepTime time = index < place    ? StepTime::done
                              : index == place ? StepTime::now
                                               : StepTime::coming;
        if (draw_grouped_step(area.cut_top(height, px(2)), steps[index], index + 1, time)) {
            play.seek(steps[index].first_move);
        }
    }
    if (area.height < line_height(Font::large)) {
        return;
    }
    draw_text(area.cut_top(px(56)), "Solved",
              {Font::large, place == steps.size() ? theme().good : theme().muted, Align::centre});
}

}  // namespace

void draw_follow_panel(Rect area, Play& play) {
    const Panel panel("follow along", area);
    Rect body = remaining_area();
    Rect head = body.cut_top(control_height(), px(10));
    Rect foot = body.cut_bottom(px(44), px(10));
    const std::size_t count = play.follow_steps().size();
    const std::size_t place = step_after(play.follow_steps(), play.game().moves());

    const float half = (head.width - px(8)) / 2;
    const auto place_for = [&](std::string_view label) {
        return head.cut_right(compact() ? half : button_width(label), px(8));
    };
    const bool close =
        button(place_for("Back to my game"), "Back to my game", {SDLK_f, "Put the plan away"});
    if (button(place_for("Play from here"), "Play from here",
               {SDLK_RETURN, "Make the plan's moves so far your own", place < count})) {
        play.take_over();
        return;
    }
    const std::string progress =
        place < count ? fmt::format("Step {} of {}", with_commas(place + 1), with_commas(count))
                      : fmt::format("All {} done", counted(count, "step", "steps"));
    announce(progress);
    draw_text(compact() ? body.cut_top(px(18), px(4)) : head, progress,
              {compact() ? Font::label : Font::title});
    draw_step_list(body, play, place);
    if (button(foot.cut_left(foot.width / 3, px(8)), "←  Back",
               {.enabled = play.game().moves() > 0}) ||
        shortcut({SDLK_LEFT, SDLK_UP, SDLK_BACKSPACE}, "The step before")) {
        play.follow(-1);
    }
    // There is no bottom bar to stop a replay with.
    if (compact() && button(foot.cut_left(foot.width / 2, px(8)),
                            play.replaying() ? "Pause" : "Replay", {.enabled = place < count})) {
        play.set_replaying(!play.replaying());
    }
    if (button(foot, "Next  →", {.enabled = place < count, .look = Look::primary}) ||
        shortcut({SDLK_RIGHT, SDLK_DOWN, SDLK_SPACE}, "The next step")) {
        play.follow(1);
    }
    if (close) {
        play.dismiss();
    }
}

}  // namespace sokoscope::ui
