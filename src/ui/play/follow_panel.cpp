#include <fmt/format.h>

#include <algorithm>

#include "core/words.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/widgets.h"
#include "ui/play/panels.h"

namespace sokoscope::ui {
namespace {

constexpr std::size_t most_steps_shown = 5;

enum class StepTime { done, now, coming };

// True if clicked.
bool draw_grouped_step(Rect row, const GroupedStep& step, std::size_t number, StepTime time) {
    const bool now = time == StepTime::now;
    const bool clicked = list_row(row, fmt::format("Step {}", number), now);
    if (now) {
        announce(step.words());
    }
    const Colour colour = time == StepTime::done        ? theme().faint
                          : is_push_letter(step.letter) ? theme().frontier
                                                        : theme().text;
    row = row.inset(px(12), 0);
    draw_text(row.cut_left(px(sizes::lamp) + px(sizes::gap), px(sizes::gap)), with_commas(number),
              {Font::body, theme().muted, Align::right});
    const float arrow = px(now ? 34 : 20);
    draw_step_arrow(row.cut_left(px(40), px(sizes::gap)).centred(arrow, arrow),
                    *direction_of(step.letter), colour);
    if (time == StepTime::done) {
        draw_tick(row.cut_right(px(22)).centred(px(22), px(22)), theme().faint);
    }
    draw_text(
        row, step.words(),
        {now && text_width(step.words(), Font::number) <= row.width ? Font::number : Font::large,
         colour});
    return clicked;
}

// True if clicked. The part under way also has its sentence.
bool draw_part(Rect& area, const Play& play, std::size_t index, StepTime time) {
    const Leg& leg = play.plan()->parts[index].leg;
    const bool now = time == StepTime::now;
    const bool explained = now && !compact();
    Rect row = area.cut_top(explained ? px(56) : px(sizes::plan_part), px(2));
    if (now) {
        draw_box(row, theme().well, px(9));
        announce(leg.title() + ". " + leg.sentence());
    }
    const bool clicked = !compact() && list_row(row, fmt::format("Part {}", index + 1), false);
    row = row.inset(px(12), px(4));
    if (explained) {
        draw_text(row.cut_bottom(px(22)), leg.sentence(), {Font::small, theme().muted});
    }
    const Colour colour = time == StepTime::done ? theme().faint : theme().text;
    const std::string place = place_name(play.game().level().board, leg.place());
    draw_text(row.cut_right(text_width(place, Font::small), px(8)), place,
              {Font::small, time == StepTime::done ? colour : theme().muted});
    draw_text(row, leg.title(), {now ? Font::strong : Font::body, colour});
    return clicked;
}

// The step to make keeps its place near the top, and its part's other steps move past it.
void draw_steps_of_part(Rect& area, Play& play, const FollowPart& part, std::size_t place) {
    const std::vector<GroupedStep>& steps = play.plan()->steps;
    const std::size_t done_steps_shown = area.height < px(200) ? 0 : 1;
    const std::size_t first =
        std::max(step_after(steps, part.first_move), place - std::min(place, done_steps_shown));
    const std::size_t end = step_after(steps, part.end_move);
    // A long part must leave room to see those that follow.
    const std::size_t end_shown = std::min(end, first + most_steps_shown);
    for (std::size_t index = first; index < end_shown; ++index) {
        const float height = index == place ? px(sizes::plan_step) : px(44);
        if (area.height < height) {
            area.height = 0;
            return;
        }
        const StepTime time = index < place    ? StepTime::done
                              : index == place ? StepTime::now
                                               : StepTime::coming;
        if (draw_grouped_step(area.cut_top(height, px(2)), steps[index], index + 1, time)) {
            play.seek(steps[index].first_move);
        }
    }
    if (end_shown < end && area.height >= px(24)) {
        draw_text(
            area.cut_top(px(24), px(4)),
            fmt::format("and {} for this box", counted(end - end_shown, "more step", "more steps")),
            {Font::small, theme().muted, Align::centre});
    }
}

// Only the part under way is opened into steps.
void draw_part_list(Rect area, Play& play, std::size_t step) {
    const std::vector<FollowPart>& parts = play.plan()->parts;
    const std::size_t place = part_after(parts, play.game().moves());
    for (std::size_t index = place - std::min<std::size_t>(place, compact() ? 0 : 1);
         index < parts.size() && area.height >= px(34); ++index) {
        const StepTime time = index < place    ? StepTime::done
                              : index == place ? StepTime::now
                                               : StepTime::coming;
        if (draw_part(area, play, index, time)) {
            play.seek(parts[index].first_move);
        }
        if (index == place) {
            draw_steps_of_part(area, play, parts[index], step);
        }
    }
    if (area.height >= px(44)) {
        draw_text(
            area.cut_top(px(56)), play.plan()->is_best_try ? "The try ends here" : "Solved",
            {Font::large, play.game().is_won() ? theme().good : theme().muted, Align::centre});
    }
}

void draw_follow_buttons(Rect foot, Play& play, bool has_next) {
    const int columns = compact() ? 4 : 3;
    if (button(foot.column(0, columns, px(6)), "←  Back", {.enabled = play.game().moves() > 0}) ||
        shortcut({SDLK_LEFT, SDLK_UP, SDLK_BACKSPACE}, "The step before")) {
        play.follow(-1);
    }
    // There is no bottom bar to stop a replay with.
    if (compact() && button(foot.column(1, columns, px(6)), play.replaying() ? "Pause" : "Replay",
                            {.enabled = has_next})) {
        play.set_replaying(!play.replaying());
    }
    if (shortcut({ctrl(SDLK_LEFT)}, "The box before")) {
        play.follow_part(-1);
    }
    if (button(foot.column(columns - 2, columns, px(6)), "Next box",
               {.key = ctrl(SDLK_RIGHT), .enabled = has_next})) {
        play.follow_part(1);
    }
    if (button(foot.column(columns - 1, columns, px(6)), "Next  →",
               {.enabled = has_next, .look = Look::primary}) ||
        shortcut({SDLK_RIGHT, SDLK_DOWN, SDLK_SPACE}, "The next step")) {
        play.follow(1);
    }
}

}  // namespace

void draw_follow_panel(Rect area, Play& play) {
    const Panel panel("follow along", area);
    Rect body = remaining_area();
    Rect head = body.cut_top(control_height(), px(sizes::gap));
    Rect foot = body.cut_bottom(px(44), px(sizes::gap));
    const std::size_t count = play.plan()->steps.size();
    const std::size_t place = step_after(play.plan()->steps, play.game().moves());

    const float half = (head.width - px(8)) / 2;
    const auto place_for = [&](std::string_view label) {
        return head.cut_right(compact() ? half : button_width(label), px(8));
    };
    const bool close =
        button(place_for("Back to my game"), "Back to my game", {SDLK_f, "Put the plan away"});
    if (button(place_for("Play from here"), "Play from here",
               {SDLK_RETURN, "Make the plan's moves so far your own", !play.game().is_won()})) {
        play.take_over();
        return;
    }
    const std::string progress =
        place < count ? fmt::format("Step {} of {}", with_commas(place + 1), with_commas(count))
                      : "All done";
    announce(progress);
    draw_text(compact() ? body.cut_top(px(18), px(4)) : head, progress,
              {compact() ? Font::label : Font::title});
    draw_part_list(body, play, place);
    draw_follow_buttons(foot, play, place < count);
    if (close) {
        play.dismiss();
    }
}

}  // namespace sokoscope::ui
