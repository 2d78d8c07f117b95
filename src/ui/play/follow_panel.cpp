#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/words.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/widgets.h"
#include "ui/play/panels.h"

namespace sokoscope::ui {
namespace {

constexpr std::size_t most_steps_shown = 5;

enum class StepTime { done, now, coming };

StepTime time_of(std::size_t index, std::size_t present) {
    return index < present ? StepTime::done : index == present ? StepTime::now : StepTime::coming;
}

// A word in a small frame, cut from the right of a row.
void draw_tag(Rect& row, std::string_view word, Colour colour) {
    const Rect tag = row.cut_right(text_width(word, Font::small) + px(16), px(8));
    draw_box(tag.centred(tag.width, px(20)), colour.faded(0.18F), px(10));
    draw_text(tag, word, {Font::small, colour, Align::centre});
}

// "forced" if all the pushes of the step are, "2 forced" if some are, and else nothing.
std::string forced_pushes_of(const GroupedStep& step, const Hints& hints) {
    std::size_t forced = 0;
    for (std::size_t push = 0; is_push_letter(step.letter) && push < step.count(); ++push) {
        forced += hints.latitude(step.first_push + push) == Latitude::forced ? 1 : 0;
    }
    return forced == 0 ? "" : forced == step.count() ? "forced" : fmt::format("{} forced", forced);
}

// True if clicked.
bool draw_grouped_step(Rect row, const GroupedStep& step, std::size_t number, StepTime time,
                       const Hints& hints) {
    const bool now = time == StepTime::now;
    const bool clicked = list_row(row, fmt::format("Step {}", number), now);
    const std::string forced = forced_pushes_of(step, hints);
    if (now) {
        announce(step.words() + (forced.empty() ? "" : ", " + forced));
    }
    const Colour colour = time == StepTime::done        ? theme().faint
                          : is_push_letter(step.letter) ? theme().frontier
                                                        : theme().text;
    row = row.inset(px(12), 0);
    draw_text(row.cut_left(px(sizes::lamp) + px(sizes::gap), px(sizes::gap)), with_commas(number),
              muted_style(Align::right));
    const float arrow = px(now ? 34 : 20);
    draw_step_arrow(row.cut_left(px(40), px(sizes::gap)).centred(arrow, arrow),
                    *direction_of(step.letter), colour);
    if (time == StepTime::done) {
        draw_tick(row.cut_right(px(22)).centred(px(22), px(22)), theme().faint);
    } else if (!forced.empty()) {
        draw_tag(row, forced, theme().frontier);
    }
    draw_text(
        row, step.words(),
        {now && text_width(step.words(), Font::number) <= row.width ? Font::number : Font::large,
         colour});
    return clicked;
}

void draw_part(Rect row, Play& play, std::size_t index, StepTime time) {
    const FollowPart& part = play.plan()->parts[index];
    const Board& board = play.game().level().board;
    const Cell end = part.leg.way.back();
    if (!compact() && list_row(row, fmt::format("Part {}", index + 1), false)) {
        play.seek(part.first_move);
    }
    row = row.inset(px(12), 0);
    if (play.hints().latitude(part.leg.first_push) == Latitude::free) {
        draw_tag(row, compact() ? "free order" : "or after the next box", theme().good);
    }
    draw_text(
        row,
        fmt::format("A box to {}{}", part.leg.is_last && board.is_goal(end) ? "its goal in " : "",
                    place_name(board, end)),
        {compact() ? Font::small : Font::body,
         time == StepTime::now ? theme().text : theme().muted});
}

// The step to make keeps its place near the top, and its part's other steps move past it. Steps are
// numbered within the stage.
void draw_steps_of_part(Rect& area, Play& play, const FollowPart& part, const FollowStage& stage) {
    const std::vector<GroupedStep>& steps = play.plan()->steps;
    const std::size_t place = piece_after(steps, play.game().moves());
    const std::size_t done_steps_shown = area.height < px(200) ? 0 : 1;
    const std::size_t first =
        std::max(piece_after(steps, part.first_move), place - std::min(place, done_steps_shown));
    const std::size_t end = piece_after(steps, part.end_move);
    // A long part must leave room to see those that follow.
    const std::size_t end_shown = std::min(end, first + most_steps_shown);
    for (std::size_t index = first; index < end_shown; ++index) {
        const float height = index == place ? px(sizes::plan_step) : px(44);
        if (area.height < height) {
            area.height = 0;
            return;
        }
        const std::size_t number = index + 1 - piece_after(steps, stage.first_move);
        if (draw_grouped_step(area.cut_top(height, px(2)), steps[index], number,
                              time_of(index, place), play.hints())) {
            play.seek(steps[index].first_move);
        }
    }
    if (end_shown < end && area.height >= px(24)) {
        draw_text(
            area.cut_top(px(24), px(4)),
            fmt::format("and {} for this box", counted(end - end_shown, "more step", "more steps")),
            note_style(Align::centre));
    }
}

// Only the part under way is opened into steps.
void draw_parts_of_stage(Rect& area, Play& play, const FollowStage& stage) {
    const std::vector<FollowPart>& parts = play.plan()->parts;
    const std::size_t place = piece_after(parts, play.game().moves());
    for (std::size_t index = place;
         index < piece_after(parts, stage.end_move) && area.height >= px(sizes::plan_part);
         ++index) {
        draw_part(area.cut_top(px(sizes::plan_part), px(2)), play, index, time_of(index, place));
        if (index == place) {
            draw_steps_of_part(area, play, parts[index], stage);
        }
    }
}

// The player's own moves have no number.
std::size_t number_of_stage(const FollowedPlan& plan, std::size_t index) {
    return index + (plan.has_own_stage ? 0 : 1);
}

// The stage under way also has its detail, if there is room.
void draw_stage(Rect& area, Play& play, std::size_t index, StepTime time) {
    const FollowStage& stage = play.plan()->stages[index];
    const std::size_t number = number_of_stage(*play.plan(), index);
    const bool now = time == StepTime::now;
    const float indent = px(32);
    const float detail_height =
        now && !stage.stage.detail.empty() && area.height > px(280)
            ? paragraph_height(stage.stage.detail, area.width - indent - px(24), Font::small) +
                  px(6)
            : 0;
    Rect row = area.cut_top(px(sizes::plan_part) + detail_height, px(2));
    if (now) {
        draw_box(row, theme().well, px(9));
        announce(stage.stage.idea());
    }
    if (!compact() && list_row(row, fmt::format("Stage {}", number), false)) {
        play.seek(stage.first_move);
    }
    row = row.inset(px(12), 0);
    Rect head = row.cut_top(px(sizes::plan_part));
    if (!compact()) {
        const Rect badge = head.cut_left(indent).cut_left(px(22)).centred(px(22), px(22));
        row.cut_left(indent);
        if (time == StepTime::done) {
            draw_tick(badge, theme().faint);
        } else if (number > 0) {
            draw_disc(badge.centre(), badge.width / 2, now ? theme().accent : theme().well);
            draw_text(badge, std::to_string(number),
                      {Font::small, now ? theme().on_accent : theme().muted, Align::centre});
        }
    }
    const Font font = now ? Font::strong : Font::body;
    draw_text(head, stage.stage.title,
              {text_width(stage.stage.title, font) <= head.width ? font : Font::small,
               time == StepTime::done ? theme().faint : theme().text});
    if (detail_height > 0) {
        draw_paragraph(row, stage.stage.detail, note_style());
    }
}

// Every stage has a row if there is room, and the one under way is unfolded.
void draw_stage_list(Rect area, Play& play) {
    const std::vector<FollowStage>& stages = play.plan()->stages;
    const std::size_t place = piece_after(stages, play.game().moves());
    const float row_height = px(sizes::plan_part) + px(2);
    const bool shows_all =
        !compact() && area.height >= row_height * static_cast<float>(stages.size()) + px(190);
    for (std::size_t index = shows_all ? 0 : place;
         index < stages.size() && area.height >= row_height; ++index) {
        draw_stage(area, play, index, time_of(index, place));
        if (index == place) {
            const float kept =
                shows_all ? row_height * static_cast<float>(stages.size() - index - 1) : 0;
            Rect room = area;
            room.cut_bottom(kept);
            const float top = room.y;
            draw_parts_of_stage(room, play, stages[index]);
            area.cut_top(shows_all || room.height > 0 ? room.y - top : area.height);
        }
    }
    if (area.height >= px(44)) {
        draw_text(
            area.cut_top(px(56)), play.plan()->is_best_try ? "The try ends here" : "Solved",
            {Font::large, play.game().is_won() ? theme().good : theme().muted, Align::centre});
    }
}

// "Stage 2 of 5", and where there is room "step 3 of 40".
std::string progress_through(const FollowedPlan& plan, bool with_step) {
    const std::size_t place = piece_after(plan.stages, plan.game.moves());
    if (place == plan.stages.size()) {
        return "All done";
    }
    const std::size_t number = number_of_stage(plan, place);
    const std::size_t first = piece_after(plan.steps, plan.stages[place].first_move);
    const std::string stage =
        number == 0
            ? "Your moves"
            : fmt::format("Stage {} of {}", number, number_of_stage(plan, plan.stages.size() - 1));
    return !with_step ? stage
                      : fmt::format("{}, step {} of {}", stage,
                                    piece_after(plan.steps, plan.game.moves()) + 1 - first,
                                    piece_after(plan.steps, plan.stages[place].end_move) - first);
}

void draw_follow_buttons(Rect foot, Play& play, bool has_next) {
    const int columns = compact() ? 5 : 4;
    if (button(foot.column(0, columns, px(6)), "←  Back", {.enabled = play.game().moves() > 0}) ||
        shortcut({SDLK_LEFT, SDLK_UP, SDLK_BACKSPACE}, "The step before")) {
        play.follow(-1);
    }
    // There is no bottom bar to stop a replay with.
    if (compact() && button(foot.column(1, columns, px(6)), play.replaying() ? "Pause" : "Replay",
                            {.enabled = has_next})) {
        play.set_replaying(!play.replaying());
    }
    if (button(foot.column(columns - 3, columns, px(6)), "Next stage",
               {.key = ctrl(SDLK_DOWN), .enabled = has_next})) {
        play.follow_stage(1);
    }
    if (shortcut({ctrl(SDLK_UP)}, "The stage before")) {
        play.follow_stage(-1);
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
    const bool has_next = play.plan()->moves_at_step(1).has_value();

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
    announce(progress_through(*play.plan(), true));
    const Rect line = compact() ? body.cut_top(px(18), px(4)) : head;
    draw_text(line, progress_through(*play.plan(), compact()),
              {compact() ? Font::label : Font::title});
    draw_stage_list(body, play);
    draw_follow_buttons(foot, play, has_next);
    if (close) {
        play.dismiss();
    }
}

}  // namespace sokoscope::ui
