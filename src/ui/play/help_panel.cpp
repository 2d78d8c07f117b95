#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/verdict_card.h"
#include "ui/kit/widgets.h"
#include "ui/play/backward_view.h"
#include "ui/play/panels.h"

namespace sokoscope::ui {
namespace {

// While the last push is still sliding, the light may speak of the position on the screen. Most
// verdicts arrive within that moment, so it does not flicker.
bool shows_winnable_position(const Play& play) {
    const std::string& shown = play.glide().shown();
    return play.game().played().starts_with(shown) &&
           play.hints().advice().last_winnable_push >= pushes_in(shown);
}

std::string praise_for_win(const Play& play) {
    const Game& game = play.game();
    const bool fewest_moves = play.optima().fewest(Metric::moves) == static_cast<int>(game.moves());
    const bool fewest_pushes =
        play.optima().fewest(Metric::pushes) == static_cast<int>(game.pushes().size());
    const std::string praise = !play.won_with_new_best() ? ""
                               : game.is_helped()        ? "That is your best with help. "
                                                         : "That is your best so far. ";
    if (fewest_moves || fewest_pushes) {
        return praise + fmt::format("It cannot be done in fewer {}.", !fewest_pushes ? "moves"
                                                                      : fewest_moves
                                                                          ? "moves or pushes"
                                                                          : "pushes");
    }
    return praise.empty() ? "Your best solutions are kept." : praise;
}

void draw_win(Play& play, Workspace& workspace) {
    draw_play_verdict(Lamp::good, "You won", praise_for_win(play));
    const MainAction action;
    const Rect row = action.row();
    const bool has_next = workspace.can_step_level(1);
    if (button(row.column(0, 2, px(8)), "Next level", {SDLK_RETURN, "", has_next, Look::primary})) {
        workspace.step_level(1);
    }
    if (button(row.column(1, 2, px(8)), "Play again")) {
        play.restart();
    }
}

void draw_try_harder(Play& play) {
    if (button(next_row(control_height(), px(10)), "Think for longer")) {
        play.try_harder();
    }
}

std::string words_on_loss(const Play& play) {
    const Advice& advice = play.hints().advice();
    const Level& level = play.game().level();
    if (!advice.diagnosis) {
        const bool is_coming =
            play.hints().thinking() && !advice.deadlock && !level.board.has_spare_boxes();
        return is_coming ? "Looking for the boxes to blame…" : advice.why_lost(level);
    }
    const Culprits& culprits = advice.diagnosis->culprits;
    const bool some_fade = std::cmp_less(culprits.boxes.size(), level.board.box_count());
    return advice.why_lost(level) + (!culprits.is_minimal ? " Fewer may be to blame."
                                     : some_fade && !compact()
                                         ? " It is lost even without the faded boxes."
                                         : "");
}

void draw_loss_buttons(Play& play) {
    const std::optional<std::size_t> safe = play.hints().advice().last_winnable_push;
    const std::optional<Diagnosis>& diagnosis = play.hints().advice().diagnosis;
    const bool can_try = diagnosis && std::cmp_less(diagnosis->culprits.boxes.size(),
                                                    play.game().level().board.box_count());
    const bool can_show = diagnosis && !diagnosis->ways_out.empty();
    const bool can_look = can_try || can_show;
    if (!safe && !can_look) {
        return;
    }
    // A phone has the height for only one row.
    const bool has_two_rows = safe && can_look && !compact();
    const MainAction action(has_two_rows ? 2 : 1);
    Rect row = action.row();
    if (safe) {
        const Rect place = row.cut_left(row.width * (can_look && !has_two_rows ? 0.3F : 1), px(6));
        const std::string label = fmt::format("Go back to before push {}", *safe + 1);
        if (button(place, fitting_label(place, label, "Go back"),
                   {SDLK_b, "Go back to where the game can still be won", true, Look::primary})) {
            play.go_back_to_winnable();
        }
        draw_key_on_button(place, SDLK_b);
    }
    row = has_two_rows ? action.row(1) : row;
    const Rect place = can_try ? row.cut_left(row.width * (can_show ? 0.56F : 1), px(6)) : Rect{};
    if (can_try && button(place,
                          fitting_label(place, "Try it with only these",
                                        fitting_label(place, "Try only these", "Only these")),
                          {SDLK_t, "Play with the culprits alone"})) {
        play.ask(Dose::only_culprits);
    } else if (can_show && button(row, "Show me", {SDLK_v, "Play each way out, to its end"})) {
        play.ask(Dose::ways_out);
    }
}

void draw_loss(Play& play) {
    const Advice& advice = play.hints().advice();
    const bool pinned = advice.losing_push() || advice.first_lost_push == 0;
    const std::optional<Diagnosis>& diagnosis = advice.diagnosis;
    draw_play_verdict(Lamp::bad, "Lost", words_on_loss(play));
    paragraph(advice.when_lost(), {Font::strong});
    announce(advice.when_lost());
    const bool is_rough = !pinned || (diagnosis && !diagnosis->culprits.is_minimal);
    draw_loss_buttons(play);
    if (play.hints().thinking() && !pinned) {
        paragraph("Looking for the push that lost it…", muted_style());
    } else if (!play.hints().thinking() && is_rough) {
        draw_try_harder(play);
    }
}

std::string_view words_on_winnable(const Play& play) {
    if (!play.losing_pushes().empty()) {
        return play.losing_pushes().size() == 1 ? "But not by the marked push, which lost the game."
                                                : "But not by the marked pushes: each one loses.";
    }
    return is_solved(play.game().level().board, play.game().position())
               ? "This level starts solved. To win, push a box and solve it again."
               : "There is a way to win from here.";
}

void draw_unknown(Play& play) {
    const Advice& advice = play.hints().advice();
    std::string words = play.hints().thinking()
                            ? "Looking for a way to win…"
                            : "No win was found, and no proof that there is none.";
    if (advice.last_winnable_push > 0) {
        words += fmt::format(" It could still be won after push {}.", *advice.last_winnable_push);
    }
    const std::string gain = words_on_best_try(play.game().rest_of_level(), advice.best_try);
    draw_play_verdict(Lamp::unsure, "Not known yet", gain.empty() ? words : words + " " + gain);
    if (!gain.empty()) {
        const Rect row = next_row(control_height());
        if (button(row, "Show the best try", {SDLK_u, "Follow it along, though it is unproved"})) {
            play.ask(Dose::best_try);
        }
        draw_key_on_button(row, SDLK_u);
    }
    if (!play.hints().thinking()) {
        draw_try_harder(play);
    }
}

void draw_light(Play& play, Workspace& workspace) {
    const Advice& advice = play.hints().advice();
    const Game& game = play.game();
    if (game.is_won()) {
        draw_win(play, workspace);
    } else if (play.joined_solution() != nullptr) {
        draw_meeting_rows(play, workspace);
    } else if (play.shown_plain_deadlock() != nullptr) {
        draw_plain_deadlock_rows(play);
    } else if (play.hints().shows_card() && !shows_loss(play)) {
        draw_hint_card(play);
    } else if (!play.hints().shows_advice() && play.settings().light == Light::plain_deadlocks) {
        draw_play_verdict(Lamp::off, "No plain deadlock",
                          "The light does not say whether you can still win.");
    } else if (!play.hints().shows_advice()) {
        draw_play_verdict(Lamp::off, "Light off",
                          "Nothing is given away until you ask for a hint.");
    } else if (advice.outlook == Outlook::lost) {
        draw_loss(play);
    } else if (advice.outlook != Outlook::unknown || shows_winnable_position(play)) {
        draw_play_verdict(Lamp::good, "Still winnable", words_on_winnable(play));
    } else {
        draw_unknown(play);
    }
}

}  // namespace

void draw_key_on_button(Rect row, Key key) {
    if (by_finger()) {
        return;
    }
    Rect cap = row.cut_right(px(32)).inset(0, px(7));
    key_cap(cap, key_name(key));
}

bool shows_loss(const Play& play) {
    return play.hints().shows_advice() && play.hints().advice().outlook == Outlook::lost;
}

void draw_play_verdict(Lamp lamp, std::string_view verdict, std::string_view detail) {
    if (compact()) {
        scroll_to_top_for(fmt::format("{} {}", verdict, detail));
    }
    verdict_card(lamp, verdict, detail);
}

void draw_plain_deadlock_rows(Play& play) {
    const Evidence& deadlock = *play.shown_plain_deadlock();
    draw_play_verdict(Lamp::bad, title_of(deadlock.rule), deadlock.sentence);
    const MainAction action;
    const Rect row = action.row();
    if (button(row, "Go back",
               {SDLK_b, "Go back to before this deadlock", play.plain_deadlocks().can_go_back(),
                Look::primary})) {
        play.go_back_from_deadlock();
    }
    draw_key_on_button(row, SDLK_b);
}

void draw_light_rows(Play& play, Workspace& workspace) {
    if (play.is_backward()) {
        draw_backward_rows(play, workspace);
        return;
    }
    // A button of the light may change the game, and a panel has only one main action.
    const bool offers_hint = !play.game().is_won() && !shows_loss(play) &&
                             play.joined_solution() == nullptr &&
                             play.shown_plain_deadlock() == nullptr;
    draw_light(play, workspace);
    if (offers_hint) {
        draw_ladder(play);
        draw_trick_buttons(play);
    }
}

}  // namespace sokoscope::ui
