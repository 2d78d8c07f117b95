#include <algorithm>
#include <cmath>

#include "model/watch/narration.h"
#include "ui/kit/draw.h"
#include "ui/kit/exchange.h"
#include "ui/kit/panel.h"
#include "ui/kit/widgets.h"
#include "ui/watch/panels.h"

namespace sokoscope::ui {
namespace {

// The letters around the present move, those already played in colour.
void draw_lurd_ribbon(const Playback& playback, Rect area) {
    const std::string_view lurd = playback.solution().lurd;
    const int count = static_cast<int>(lurd.size());
    const int fit = std::max(1, static_cast<int>(area.width / px(13)));
    const int first = std::clamp(playback.moves_made() - fit / 2, 0, std::max(0, count - fit));
    for (int index = first; index < std::min(count, first + fit); ++index) {
        const Colour colour = index < playback.moves_made() ? theme().accent : theme().muted;
        const std::string_view letter = lurd.substr(index, 1);
        draw_text(area.cut_left(text_width(letter, Font::strong), px(2)), letter,
                  {Font::strong, colour});
    }
}

void draw_playback_controls(Playback& playback, Notices& notices, Rect bar) {
    const int moves = playback.solution().moves;
    if (button(bar.cut_left(px(84), px(6)),
               playback.playing()     ? "Pause"
               : playback.next_move() ? "Resume"
                                      : "Replay",
               {SDLK_SPACE, "Play or pause the solution", moves > 0, Look::primary})) {
        playback.set_playing(!playback.playing());
    }
    if (button(bar.cut_left(px(44), px(6)), "←", {SDLK_LEFT, "One move back"})) {
        playback.step(-1);
    }
    if (button(bar.cut_left(px(44), px(6)), "→", {SDLK_RIGHT, "One move on"})) {
        playback.step(1);
    }
    if (button_from_right(bar, compact() ? "Copy" : "Copy LURD",
                          {ctrl(SDLK_l), "Copy the solution"})) {
        copy_to_clipboard(playback.solution().lurd);
        notices.tell("Copied the solution");
    }
    const double length = std::max(moves, 1);
    if (double share = (playback.moves_made() + static_cast<double>(playback.progress())) / length;
        !compact() && slider(bar, "Solution", share, 1 / length)) {
        playback.seek(static_cast<int>(std::lround(share * moves)));
    }
}

bool offers_solver(const Watch& watch) {
    return !watch.solver().active() && watch.looks_hopeless();
}

// Of the row of buttons, with the gap above it.
float outcome_bar_height(const Watch& watch) {
    return watch.playback() != nullptr || offers_solver(watch) ? control_height() + px(6) : 0;
}

float outcome_headline_height(const Watch& watch) {
    return watch.solver().active() ? std::max(px(26), px(sizes::tabs) - px(6))
                                   : px(sizes::board_title);
}

Font outcome_font() {
    return compact() ? Font::small : Font::body;
}

}  // namespace

float outcome_panel_height(const Watch& watch, float width) {
    const float words = paragraph_height(outcome_of(watch)->detail,
                                         width - 2 * px(sizes::panel_side), outcome_font());
    // A solver at work changes its words all the time, and the board should keep its size.
    const float least_words = watch.solver().working() ? 3 * line_height(outcome_font()) : 0;
    const float ribbon =
        watch.playback() != nullptr && layout() != Layout::short_phone ? px(24) : 0;
    return 2 * px(sizes::panel_top) + outcome_headline_height(watch) +
           std::max(words, least_words) + ribbon + outcome_bar_height(watch);
}

void draw_outcome_panel(Watch& watch, Workspace& workspace, Rect area) {
    const Outcome outcome = *outcome_of(watch);
    const Colour colour = outcome.status == Status::solved ? theme().good
                          : outcome.status == Status::unsolvable || outcome.is_fault
                              ? theme().bad
                              : theme().frontier;
    draw_box(area, theme().panel, px(10));
    draw_outline(area, colour, px(10));
    area = area.inset(px(sizes::panel_side), px(sizes::panel_top));
    Rect bar = area.cut_bottom(outcome_bar_height(watch)).cut_bottom(control_height());
    Rect top = area.cut_top(outcome_headline_height(watch));
    const bool dismissed =
        watch.solver().active() && button_from_right(top,
                                                     watch.solver().working() ? "Stop"
                                                     : compact()              ? "Close"
                                                                 : "Back to the search",
                                                     {.key = SDLK_ESCAPE});
    announce(outcome.headline + ". " + outcome.detail);
    draw_text(top, outcome.headline, {headline_font(), colour});

    Playback* playback = watch.playback();
    if (playback != nullptr &&
        area.height >= paragraph_height(outcome.detail, area.width, outcome_font()) + px(20)) {
        draw_lurd_ribbon(*playback, area.cut_bottom(px(20)));
    }
    {
        const Panel words("outcome", area, Panel::Look::bare);
        draw_paragraph(next_row(paragraph_height(outcome.detail, area.width, outcome_font()), 0),
                       outcome.detail,
                       {outcome_font(), outcome.is_fault ? theme().text : theme().muted});
    }
    if (playback != nullptr) {
        draw_playback_controls(*playback, workspace.notices, bar);
    } else if (offers_solver(watch) && button_from_left(bar, "Hand it to the strong solver",
                                                        {.key = SDLK_s, .look = Look::primary})) {
        watch.start_solver();
    }
    if (dismissed) {
        watch.dismiss_solver();
    }
}

}  // namespace sokoscope::ui
