#include "ui/watch/clicker.h"

#include <utility>

#include "ui/kit/keys.h"

namespace sokoscope::ui {
namespace {

void advance_scene(Watch& watch, Overlays& overlays, bool shows_board) {
    const Algorithm algorithm = watch.options().algorithm;
    if (shows_board && !overlays.dead_cells && !watch.dead_cells().empty()) {
        overlays.dead_cells = true;
    } else if (shows_board || watch.ended()) {
        watch.step();
    } else if (algorithm == Algorithm::bfs || has_rounds(algorithm)) {
        watch.run_to(next_layer(watch.search()));
    } else {
        watch.set_running(!watch.running());
    }
}

}  // namespace

void Clicker::read_keys(Watch& watch, Overlays& overlays, bool shows_board) {
    const std::uint64_t now = watch.search().now();
    if (std::exchange(search_serial_, watch.search().serial()) != watch.search().serial()) {
        places_.clear();
    }
    // The lecturer may have gone back by other means.
    std::erase_if(places_, [&](const Place& place) { return place.expansion > now; });

    if (shortcut({SDLK_PAGEDOWN}, "The next step of the scene")) {
        if (!watch.running() && !watch.ended()) {
            places_.push_back({now, overlays.dead_cells});
        }
        advance_scene(watch, overlays, shows_board);
    }
    if (shortcut({SDLK_PAGEUP}, "Undo the last step of the scene")) {
        if (places_.empty()) {
            watch.step_back();
        } else {
            watch.seek(places_.back().expansion);
            overlays.dead_cells = places_.back().shows_dead_cells;
            places_.pop_back();
        }
    }
}

}  // namespace sokoscope::ui
