#include <fmt/format.h>

#include "core/words.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/touch.h"
#include "ui/kit/verdict_card.h"
#include "ui/kit/widgets.h"
#include "ui/play/panels.h"

namespace sokoscope::ui {
namespace {

// Returns true if it was clicked.
bool draw_way_out(const Board& board, const WayOut& way, std::size_t number, bool is_shown) {
    Rect row = next_row(px(48), px(2));
    const bool clicked = list_row(row, fmt::format("Way {}", number), is_shown);
    const Push first = way.pushes.front();
    row = row.inset(px(10), px(4));
    draw_step_arrow(row.cut_left(px(18), px(12)).centred(px(18), px(18)), first.direction,
                    theme().box);
    draw_text(row.row(0, 2), fmt::format("The box in {}", place_name(board, first.box)));
    draw_text(
        row.row(1, 2),
        fmt::format("{} after {}", way.end.title, counted(way.pushes.size(), "push", "pushes")),
        note_style());
    return clicked;
}

// Returns true if the user wants their game back.
bool draw_trial_buttons(Play& play) {
    const MainAction action;
    Rect row = action.row();
    if (const Trial& trial = *play.trial(); !trial.diagnosis().ways_out.empty()) {
        const bool playing = trial.is_playing();
        if (button(row.cut_left(row.width * 0.42F, px(8)), playing ? "Stop" : "Show me",
                   {SDLK_v, "Play each way out, or stop", true, Look::primary})) {
            playing ? play.set_replaying(false) : play.show_way_out(0, true);
        }
    }
    return button(row, "Back to my game", {.key = SDLK_t});
}

}  // namespace

void draw_trial_panel(Rect area, Play& play) {
    const Panel panel("trial", area);
    const Trial& trial = *play.trial();
    const std::vector<WayOut>& ways = trial.diagnosis().ways_out;
    const bool close = draw_trial_buttons(play);

    const float card_top = remaining_area().y;
    if (const std::optional<Deadlock>& deadlock = trial.deadlock()) {
        verdict_card(Lamp::bad, deadlock->title, deadlock->sentence);
    } else {
        verdict_card(Lamp::unsure, "Go on", "No box is plainly stuck yet.");
    }
    if (!ways.empty()) {
        // Room for a long sentence, so that the list stays put as the card changes.
        add_space(compact() ? 0 : card_top + px(160) - remaining_area().y);
        heading(ways.size() == 1 ? "The only push" : "Every push, and where it can end");
    }
    for (std::size_t way = 0; way < ways.size(); ++way) {
        if (draw_way_out(play.game().level().board, ways[way], way + 1, trial.way() == way)) {
            play.show_way_out(way, false);
        }
    }
    add_space(px(10));
    paragraph(
        "Taking boxes off the board can only help. So if these cannot be brought to goals here, "
        "they cannot in your game, which is kept as it was.",
        note_style());
    if (close) {
        play.dismiss();
    }
}

}  // namespace sokoscope::ui
