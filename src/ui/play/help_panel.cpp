#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/replay.h"
#include "core/words.h"
#include "ui/kit/panel.h"
#include "ui/kit/verdict_card.h"
#include "ui/kit/widgets.h"
#include "ui/play/panels.h"

namespace sokoscope::ui {
namespace {

// Shows a button's key at its right end.
void draw_key_on_button(Rect row, Key key) {
    if (by_finger()) {
        return;
    }
    Rect cap = row.cut_right(px(32)).inset(0, px(7));
    key_cap(cap, key_name(key));
}

// While the last push is still sliding, the light may speak of the position on the screen. Most
// verdicts arrive within that moment, so it does not flicker.
bool shows_winnable_position(const Play& play) {
    const std::string& shown = play.glide().shown();
    return play.game().played().starts_with(shown) &&
           play.advice().last_winnable_push >= pushes_in(shown);
}

std::string praise_for_win(const Play& play) {
    const Game& game = play.game();
    const bool fewest_moves = play.optima().fewest(Metric::moves) == static_cast<int>(game.moves());
    const bool fewest_pushes =
        play.optima().fewest(Metric::pushes) == static_cast<int>(game.pushes().size());
    const std::string praise = play.won_with_new_best() ? "That is your best so far. " : "";
    if (fewest_moves || fewest_pushes) {
        return praise + fmt::format("It cannot be done in fewer {}.", !fewest_pushes ? "moves"
                                                                      : fewest_moves
                                                                          ? "moves or pushes"
                                                                          : "pushes");
    }
    return praise.empty() ? "Your best solutions are kept." : praise;
}

void draw_win(Play& play, Workspace& workspace) {
    verdict_card(Lamp::good, "You won", praise_for_win(play));
    const Rect row = next_row(control_height(), px(10));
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

void draw_loss(Play& play) {
    const Advice& advice = play.advice();
    verdict_card(Lamp::bad, "Lost", advice.why_lost(play.game().level()));
    const bool pinned = advice.losing_push() || advice.first_lost_push == 0;
    paragraph(advice.when_lost(), {Font::strong});
    announce(advice.when_lost());
    if (const auto safe = advice.last_winnable_push) {
        const std::string label = fmt::format("Go back to before push {}", *safe + 1);
        const Rect row = next_row(control_height(), px(10));
        if (button(row, label,
                   {SDLK_b, "Go back to where the game can still be won", true, Look::primary})) {
            play.go_back_to_winnable();
        }
        draw_key_on_button(row, SDLK_b);
    }
    if (!pinned && play.thinking()) {
        paragraph("Looking for the push that lost it…", {.colour = theme().muted});
    } else if (!pinned) {
        draw_try_harder(play);
    }
}

void draw_light(Play& play, Workspace& workspace) {
    const Advice& advice = play.advice();
    const Game& game = play.game();
    if (game.is_won()) {
        draw_win(play, workspace);
    } else if (!play.shows_advice()) {
        verdict_card(Lamp::off, "Light off", "Nothing is given away until you ask for a hint.");
    } else if (advice.outlook == Outlook::lost) {
        draw_loss(play);
    } else if (advice.outlook != Outlook::unknown || shows_winnable_position(play)) {
        verdict_card(Lamp::good, "Still winnable",
                     is_solved(game.level().board, game.position())
                         ? "This level starts solved. To win, push a box and solve it again."
                         : "There is a way to win from here.");
    } else {
        const std::string since =
            advice.last_winnable_push > 0
                ? fmt::format(" It could still be won after push {}.", *advice.last_winnable_push)
                : "";
        verdict_card(Lamp::unsure, "Not known yet",
                     (play.thinking() ? "Looking for a way to win…"
                                      : "No win was found, and no proof that there is none.") +
                         since);
        if (!play.thinking()) {
            draw_try_harder(play);
        }
    }
}

void draw_dose_button(Play& play, Rect row, Dose dose, std::string_view label, Action action) {
    const bool active = play.shown_dose() == dose || play.awaited_dose() == dose;
    action.look = active ? Look::selected : Look::plain;
    if (button(row, label, action)) {
        play.ask(dose);
    }
    draw_key_on_button(row, dose == play.next_dose() ? SDLK_h : action.key);
}

// A sheet has them in two rows.
std::array<Rect, 5> places_of_doses(bool is_won) {
    std::array<Rect, 5> places;
    if (compact() && !is_won) {
        Rect first = next_row(control_height());
        const Rect second = next_row(control_height());
        const float width = first.width * 0.3F;
        return {first.cut_left(width, px(6)), first.cut_left(width, px(6)), first,
                second.column(0, 2, px(6)), second.column(1, 2, px(6))};
    }
    if (!is_won) {
        heading("Hints");
        std::generate_n(places.begin(), 4, [] { return next_row(control_height()); });
    }
    if (!compact()) {
        add_space(px(10));
        heading("Stuck in another game?");
    }
    places.back() = next_row(control_height());
    return places;
}

void draw_hint_buttons(Play& play) {
    if (play.shows_advice() && play.advice().outlook == Outlook::lost) {
        return;
    }
    const std::array<Rect, 5> places = places_of_doses(play.game().is_won());
    if (!play.game().is_won()) {
        if (shortcut({SDLK_h}, "A little more help: which box, which way, the push")) {
            play.ask(play.next_dose());
        }
        draw_dose_button(play, places[0], Dose::which_box, "Which box?", {SDLK_1});
        draw_dose_button(play, places[1], Dose::which_way, "Which way?", {SDLK_2});
        draw_dose_button(play, places[2], Dose::one_push, "Make that push", {SDLK_3});
        draw_dose_button(play, places[3], Dose::all, "Show it all", {SDLK_4});
    }
    draw_dose_button(play, places[4], Dose::follow_along, "Follow along",
                     {SDLK_f, "Show the solution in large steps"});
    if (compact()) {
        return;
    }
    paragraph("Large steps to key in, one after another.", {Font::small, theme().muted});
}

}  // namespace

void draw_help_panel(Rect area, Play& play, Workspace& workspace) {
    const Panel panel("help", area);
    const auto draw_switch = [&] {
        toggle(next_row(touchable(26), px(10)), "Live light", workspace.settings.live_light,
               {SDLK_l, "Show whether the game can still be won"});
    };
    // A sheet shows only its first rows without scrolling.
    if (!compact()) {
        draw_switch();
    }
    draw_light(play, workspace);
    draw_hint_buttons(play);
    if (compact()) {
        draw_switch();
    }
    add_space(std::max(px(6), remaining_area().height - control_height() - px(2)));
    if (button(next_row(control_height(), 0), "Watch the search from here")) {
        workspace.send(Mode::watch, route_of(play.game().played()));
    }
}

}  // namespace sokoscope::ui
