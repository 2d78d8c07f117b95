
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/words.h"
#include "ui/kit/exchange.h"
#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {

BoardScene playback_scene(const Board& board, const Playback& playback) {
    const auto move = playback.next_move();
    return move && playback.progress() > 0 && !reduced_motion()
               ? scene_during(board, playback.position(), *move, playback.progress())
               : scene_of(board, playback.position());
}

std::string playback_title(const Playback& playback) {
    return fmt::format("The solution · move {} of {}", with_commas(playback.moves_made()),
                       with_commas(playback.solution().moves));
}

void draw_playback_controls(Playback& playback, Notices& notices, Rect bar, bool has_keys) {
    const auto key = [&](SDL_Keycode code) { return has_keys ? Key(code) : Key(); };
    const int moves = playback.solution().moves;
    if (button(bar.cut_left(px(84), px(6)),
               playback.playing()     ? (has_keys ? "Pause" : "Hold")
               : playback.next_move() ? "Resume"
                                      : "Replay",
               {key(SDLK_SPACE), "Play or pause the solution", moves > 0, Look::primary})) {
        playback.set_playing(!playback.playing());
    }
    if (button(bar.cut_left(px(44), px(6)), "←", {key(SDLK_LEFT), "One move back"})) {
        playback.step(-1);
    }
    if (button(bar.cut_left(px(44), px(6)), "→", {key(SDLK_RIGHT), "One move on"})) {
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

}  // namespace sokoscope::ui
