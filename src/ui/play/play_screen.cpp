#include <algorithm>

#include "ui/kit/bottom_bar.h"
#include "ui/kit/deck.h"
#include "ui/kit/keys.h"
#include "ui/kit/panel.h"
#include "ui/kit/style.h"
#include "ui/parts.h"
#include "ui/play/panels.h"
#include "ui/play/play_board.h"

namespace sokoscope::ui {
namespace {

class PlayScreen : public Screen {
public:
    PlayScreen(Play& play, Workspace& workspace) : play_(play), workspace_(workspace) {}

    void update(const Tick& tick) override {
        play_.update(tick);
        trail_.update(play_.plan() ? play_.game() : play_.own_game(), tick,
                      play_.map_offer().is_made());
    }
    bool settled() const override {
        return !play_.hints().thinking() && !play_.optima().thinking() &&
               !play_.map_offer().thinking() &&
               play_.pull_hint().state() != PullHint::State::thinking;
    }

    void draw(Rect area) override {
        if (!play_.plan()) {
            read_move_keys();
            read_switch_keys(play_, workspace_.settings);
        }
        board_.draw(compact() ? draw_deck(area) : draw_panels(area), play_);

        const bool showing = play_.selection() || play_.hints().shows_card() ||
                             play_.hints().awaited_dose() != Dose::none || play_.plan() ||
                             play_.pull_hint().state() != PullHint::State::hidden ||
                             play_.trial() || !play_.hints().goal_order().empty();
        if (showing && shortcut({SDLK_ESCAPE}, "")) {
            play_.dismiss();
        }
        if (play_.replaying() || !play_.glide().has_arrived(play_.game())) {
            keep_drawing();
        } else if (!settled()) {
            redraw_in(0.02);
        } else if (play_.hints().polishing()) {
            redraw_in(0.2);
        }
    }

private:
    // Both return the board's area.
    Rect draw_panels(Rect area) {
        const Rect bar = area.cut_bottom(px(sizes::bottom_bar));
        area = area.inset(px(12));
        if (play_.plan()) {
            draw_follow_panel(area.cut_right(px(480), px(12)), play_);
        } else if (play_.trial()) {
            draw_trial_panel(area.cut_right(px(360), px(12)), play_);
        } else {
            draw_side_panel(area.cut_right(px(360), px(12)), play_, workspace_, trail_);
            if (trail_.is_open()) {
                const Panel panel("map",
                                  area.cut_left(std::min(area.width * 0.45F, px(460)), px(12)));
                trail_.draw_map_row();
            }
        }
        draw_history_bar(bar, play_, workspace_);
        return area;
    }

    Rect draw_deck(Rect area) {
        if (play_.plan()) {
            return deck_.draw(area, {{"Plan", [&](Rect sheet) { draw_follow_panel(sheet, play_); },
                                      px(sizes::long_sheet) - px(30)}});
        }
        const DeckBar bar{[&](Rect place) { draw_history_bar(place, play_, workspace_); },
                          layout() == Layout::tall_phone};
        if (play_.trial()) {
            return deck_.draw(area,
                              {{"Trial", [&](Rect sheet) { draw_trial_panel(sheet, play_); },
                                px(sizes::long_sheet)}},
                              bar);
        }
        // The board keeps its size during play. It makes room only for a hint or for a loss.
        const bool explains = play_.hints().shows_card() || shows_loss(play_) ||
                              play_.pull_hint().state() != PullHint::State::hidden ||
                              play_.shown_plain_deadlock() != nullptr;
        const auto draw_help = [&](Rect sheet) {
            help_height_ = draw_help_sheet(sheet, play_, workspace_);
        };
        return deck_.draw(
            area,
            {{"Hints", draw_help, std::max(px(sizes::sheet), explains ? help_height_ : 0)},
             {"Score", [&](Rect sheet) { draw_score_sheet(sheet, play_, workspace_, trail_); }}},
            bar);
    }

    void read_move_keys() {
        const auto read = [&](Key arrow, Key letter, Direction direction) {
            if (shortcut({arrow, letter}, "Move " + std::string(name_of(direction)))) {
                play_.step(direction);
            } else if (play_.is_backward() &&
                       shortcut({shift(arrow), shift(letter)},
                                "Move " + std::string(name_of(direction)) + " without pulling")) {
                play_.step(direction, false);
            }
        };
        read(SDLK_UP, SDLK_w, Direction::up);
        read(SDLK_LEFT, SDLK_a, Direction::left);
        read(SDLK_DOWN, SDLK_s, Direction::down);
        read(SDLK_RIGHT, SDLK_d, Direction::right);
    }

    Play& play_;
    Workspace& workspace_;
    PlayBoard board_;
    TrailPanel trail_;
    Deck deck_;
    float help_height_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_play_screen(Play& play, Workspace& workspace) {
    return std::make_unique<PlayScreen>(play, workspace);
}

}  // namespace sokoscope::ui
