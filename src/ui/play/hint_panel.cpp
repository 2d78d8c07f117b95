#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "core/words.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/widgets.h"
#include "ui/play/panels.h"

namespace sokoscope::ui {
namespace {

struct HintWords {
    std::string kind;  // "Stage 2 of 4".
    std::string title;
    std::string detail;
};

HintWords words_on_stage(const Course& course) {
    const Stage& stage = course.next_stage();
    return {fmt::format("Stage {} of {} · about {}", course.stages_done() + 1, course.size(),
                        counted(stage.end_push - stage.first_push, "push", "pushes")),
            stage.title, stage.detail};
}

HintWords words_on_trick(const Hints& hints) {
    const Trick* trick = hints.trick();
    if (trick == nullptr) {
        return {"The trick", "No trick was found here",
                "It may show itself after a few more pushes."};
    }
    const std::size_t count = hints.tricks().size();
    return {count == 1 ? "The trick"
                       : fmt::format("Trick {} of {}", trick - hints.tricks().data() + 1, count),
            trick->title, trick->sentence};
}

HintWords words_on_box(const Play& play) {
    const Hints& hints = play.hints();
    const Leg& leg = *hints.hint();
    const bool is_home = leg.is_last && play.game().level().board.is_goal(leg.way.back());
    HintWords words{"The next box", hints.shown_dose() == Dose::which_box ? "Push the marked box"
                                    : is_home ? "Push it to its goal, where it stays"
                                              : "Push it as far as the outline"};
    const Latitude latitude = hints.latitude(play.game().pushes().size());
    words.detail = latitude == Latitude::forced ? "The next push is forced: every other one loses. "
                   : latitude == Latitude::free ? "The order is free: another box can go first. "
                                                : "";
    if (hints.advice().way_back > 0) {
        words.detail += hints.advice().words_on_way_back();
    }
    return words;
}

HintWords words_on_hint(const Play& play) {
    const Hints& hints = play.hints();
    const Course& course = hints.course();
    switch (hints.shown_dose()) {
        case Dose::stage: return words_on_stage(course);
        case Dose::trick: return words_on_trick(hints);
        case Dose::none:
            return {fmt::format("Stage {} of {}", course.stages_done(), course.size()),
                    "You have reached it", "Go on alone, or ask for the next stage."};
        default: return words_on_box(play);
    }
}

// It is as high as the light's card at least, so that the buttons below seldom move.
void draw_hint_words(const HintWords& words) {
    const std::string spoken = fmt::format("{}. {}. {}", words.kind, words.title, words.detail);
    announce(spoken);
    if (compact()) {
        scroll_to_top_for(words.kind + words.title);
    }
    const float margin = px(sizes::card_margin);
    const float width = remaining_area().width - 2 * margin;
    const Font font = compact() ? Font::strong : Font::title;
    const float title_height = paragraph_height(words.title, width, font);
    const float detail_height =
        words.detail.empty() ? 0 : px(2) + paragraph_height(words.detail, width);
    const float least =
        px(sizes::lamp) + margin - px(6) + (compact() ? 1.0F : 2.0F) * line_height();
    const float height = std::max(line_height(Font::small) + title_height + detail_height, least);
    const Rect card = next_row(height + 2 * margin, px(sizes::gap));
    draw_box(card, theme().well.mixed(theme().accent, 0.14F), px(9));
    Rect inside = card.inset(margin);
    draw_text(inside.cut_top(line_height(Font::small)), words.kind, note_style());
    draw_paragraph(inside.cut_top(title_height, px(2)), words.title, {font});
    draw_paragraph(inside, words.detail);
}

void draw_help_mark(Play& play) {
    if (!(play.is_backward() ? play.game() : play.own_game()).is_helped()) {
        return;
    }
    const std::string_view words = "This game counts as helped, until you restart.";
    announce(words);
    const bool can_hide =
        play.hints().shows_card() || play.pull_hint().state() != PullHint::State::hidden;
    Rect row = next_row(can_hide ? touchable(26) : px(20), px(6));
    if (can_hide && button(row.cut_right(px(56), px(4)), "Hide",
                           {.help = "Hide the hint (Escape)", .look = Look::quiet})) {
        play.dismiss();
    }
    draw_text(row,
              text_width(words, Font::small) <= row.width ? words : "Helped, until you restart.",
              note_style());
}

}  // namespace

void draw_hint_card(Play& play) {
    draw_hint_words(words_on_hint(play));
}

void draw_trick_buttons(Play& play) {
    const Trick* trick = play.hints().trick();
    const bool has_more = trick != nullptr && play.hints().tricks().size() > 1;
    const bool has_culprits = trick != nullptr && trick->diagnosis;
    if (!has_more && !has_culprits) {
        return;
    }
    const Rect row = next_row(control_height());
    const int columns = has_more && has_culprits ? 2 : 1;
    if (has_more && button(row.column(0, columns, px(6)), "Another trick",
                           {.help = "Show the next trick (J)"})) {
        play.ask(Dose::trick);
    }
    if (has_culprits && button(row.column(columns - 1, columns, px(6)), "Why it loses",
                               {SDLK_t, "Play with the culprits alone, as they would stand"})) {
        play.try_trap();
    }
}

void draw_ladder(Play& play) {
    struct Rung {
        Dose dose;
        std::string_view label;
        Key key;
    };
    const std::array<Rung, 5> rungs{
        {{Dose::stage, play.hints().course().is_laid() ? "The next stage" : "Give me an idea",
          SDLK_i},
         {Dose::trick, "What is the trick?", SDLK_j},
         {Dose::which_box, "Which box?", SDLK_1},
         {Dose::which_way, "Which way?", SDLK_2},
         {Dose::one_push, "Make that push", SDLK_3}}};
    const Rung next = *std::ranges::find(rungs, play.hints().next_dose(), &Rung::dose);
    const MainAction action;
    const Rect row = action.row();
    if (button(row, next.label, {SDLK_h, "A little more help", true, Look::primary})) {
        play.ask(next.dose);
    }
    draw_key_on_button(row, SDLK_h);
    Rect pips = row.inset(px(12), 0);
    for (const Rung& rung : rungs) {
        draw_disc(pips.cut_left(px(10)).centre(), px(3),
                  theme().on_accent.faded(rung.dose <= next.dose ? 1 : 0.3F));
        if (shortcut({rung.key}, rung.label)) {
            play.ask(rung.dose);
        }
    }
}

void draw_more_help_rows(Play& play) {
    draw_help_mark(play);
    if (play.is_backward() || shows_loss(play) || play.shown_plain_deadlock() != nullptr) {
        return;
    }
    const bool is_won = play.game().is_won();
    Rect row = next_row(control_height());
    const bool ordered = !play.hints().goal_order().empty();
    if (!is_won && button(row.cut_left(row.column(0, 2, px(6)).width, px(6)), "Order of goals",
                          {SDLK_g, "Number the goals as the plan fills them", true,
                           ordered ? Look::selected : Look::plain})) {
        ordered ? play.hints().hide_goal_order() : play.ask(Dose::goal_order);
    }
    if (button(row, play.hints().waits_for_polish() ? "Show it now" : "Follow along",
               {SDLK_f, "Show the solution in large steps, stage by stage"})) {
        play.ask(Dose::follow_along);
    } else if (!is_won && shortcut({SDLK_4}, "Show it all")) {
        play.ask(Dose::all);
    }
}

}  // namespace sokoscope::ui
