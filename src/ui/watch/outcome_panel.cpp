#include <algorithm>

#include "model/watch/narration.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/widgets.h"
#include "ui/watch/panels.h"
#include "ui/watch/views.h"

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

// Of the row of buttons, with the gap above it.
float outcome_bar_height(const Watch& watch) {
    return watch.playback() != nullptr || watch.looks_hopeless() ? control_height() + px(6) : 0;
}

}  // namespace

float outcome_panel_height(const Watch& watch, float width) {
    const float words = paragraph_height(outcome_of(watch)->detail,
                                         width - 2 * px(sizes::panel_side), sentence_font());
    const float ribbon =
        watch.playback() != nullptr && layout() != Layout::short_phone ? px(24) : 0;
    return 2 * px(sizes::panel_top) + px(sizes::board_title) + words + ribbon +
           outcome_bar_height(watch);
}

void draw_outcome_panel(Watch& watch, Workspace& workspace, Rect area) {
    const Outcome outcome = *outcome_of(watch);
    const Colour colour = outcome.status == Status::solved ? theme().good
                          : outcome.status == Status::unsolvable || outcome.is_fault
                              ? theme().bad
                              : theme().frontier;
    draw_plate(area);
    draw_outline(area, colour, px(10));
    area = area.inset(px(sizes::panel_side), px(sizes::panel_top));
    Rect bar = area.cut_bottom(outcome_bar_height(watch)).cut_bottom(control_height());
    const Rect top = area.cut_top(px(sizes::board_title));
    announce(outcome.headline + ". " + outcome.detail);
    draw_text(top, outcome.headline, {headline_font(), colour});

    Playback* playback = watch.playback();
    if (playback != nullptr &&
        area.height >= paragraph_height(outcome.detail, area.width, sentence_font()) + px(20)) {
        draw_lurd_ribbon(*playback, area.cut_bottom(px(20)));
    }
    draw_scrolling_paragraph("outcome", area, outcome.detail,
                             {sentence_font(), outcome.is_fault ? theme().text : theme().muted});
    if (playback != nullptr) {
        draw_playback_controls(*playback, workspace.notices, bar);
    } else if (watch.looks_hopeless() && button_from_left(bar, "Watch the strong solver",
                                                          {.key = SDLK_s, .look = Look::primary})) {
        watch.start_solver();
    }
}

}  // namespace sokoscope::ui
