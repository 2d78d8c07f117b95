#include "ui/watch/fingered_board.h"

#include "ui/kit/draw.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {

void FingeredBoard::draw(Watch& watch, const Overlays& overlays, Rect area) {
    {
        const Clip clip(area);
        // A successor's reason must stay in sight. A sideways phone has it on the sheet.
        draw_search_board(watch, overlays, watch.chosen() ? area : magnifier_.enlarged(area),
                          layout() != Layout::sideways_phone);
    }
    const std::optional<Direction> swipe = touch(area, "Search board", Control::Kind::area).swipe;
    if (swipe != Direction::left && swipe != Direction::right) {
        return;
    }
    const bool onward = swipe == Direction::left;
    if (Playback* playback = watch.playback()) {
        playback->step(onward ? 1 : -1);
    } else if (onward && !watch.ended()) {
        watch.step();
    } else if (!onward && watch.search().counters().expanded > 0) {
        watch.step_back();
    }
}

}  // namespace sokoscope::ui
