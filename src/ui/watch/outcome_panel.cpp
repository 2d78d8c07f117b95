#include <cmath>

#include "model/watch/narration.h"
#include "ui/kit/draw.h"
#include "ui/kit/exchange.h"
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
    if (button(bar.cut_left(px(88), px(8)),
               playback.playing()     ? "Pause"
               : playback.next_move() ? "Resume"
                                      : "Replay",
               {SDLK_SPACE, "Play or pause the solution", moves > 0, Look::primary})) {
        playback.set_playing(!playback.playing());
    }
    if (button_from_left(bar, "←", {SDLK_LEFT, "One move back"})) {
        playback.step(-1);
    }
    if (button_from_left(bar, "→", {SDLK_RIGHT, "One move on"})) {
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

}  // namespace

float outcome_panel_height(const Watch& watch, float width) {
    const bool is_all_words = watch.trace() != nullptr && watch.playback() == nullptr;
    return is_all_words ? px(58) + paragraph_height(outcome_of(watch)->detail, width - px(32))
                        : px(compact() ? 162 : 140);
}

void draw_outcome_panel(Watch& watch, Workspace& workspace, Rect area) {
    const Outcome outcome = *outcome_of(watch);
    const Colour colour = outcome.status == Status::solved ? theme().good
                          : outcome.status == Status::unsolvable || outcome.is_fault
                              ? theme().bad
                              : theme().frontier;
    draw_box(area, theme().panel, px(10));
    draw_outline(area, colour, px(10));
    area = compact() ? area.inset(px(10)) : area.inset(px(16), px(12));
    Rect bar = area.cut_bottom(
        watch.trace() != nullptr && watch.playback() == nullptr ? 0 : control_height(), px(6));
    Rect top = area.cut_top(watch.solver().active() ? touchable(26) : px(26), px(2));
    const bool dismissed =
        watch.solver().active() && button_from_right(top,
                                                     watch.solver().working() ? "Stop"
                                                     : compact()              ? "Close"
                                                                 : "Back to the search",
                                                     {.key = SDLK_ESCAPE});
    announce(outcome.headline + ". " + outcome.detail);
    draw_text(top, outcome.headline, {compact() ? Font::strong : Font::title, colour});

    if (Playback* playback = watch.playback()) {
        if (compact()) {
            area.cut_top(draw_paragraph(area, outcome.detail, {Font::small, theme().muted}));
        } else {
            draw_text(area.cut_top(px(22)), outcome.detail, {.colour = theme().muted});
        }
        if (area.height >= px(16)) {
            draw_lurd_ribbon(*playback, area);
        }
        draw_playback_controls(*playback, workspace.notices, bar);
    } else {
        draw_paragraph(area, outcome.detail,
                       {.colour = outcome.is_fault ? theme().text : theme().muted});
        if (!watch.solver().active() && watch.looks_hopeless() &&
            button_from_left(bar, "Hand it to the strong solver",
                             {.key = SDLK_s, .look = Look::primary})) {
            watch.start_solver();
        }
    }
    if (dismissed) {
        watch.dismiss_solver();
    }
}

}  // namespace sokoscope::ui
