#pragma once

#include "model/map/game_trail.h"
#include "ui/map/map_canvas.h"

namespace sokoscope::ui {

// The player's own game on the map of all that can and cannot still be won.
class TrailPanel {
public:
    // Unless it is offered, it has no switch and shows nothing.
    void update(const Game& game, const Tick& tick, bool is_offered);
    void draw_switch(Rect area);
    void draw_map_row();  // Into the current panel, if it is open.
    bool is_open() const { return is_open_ && is_offered_; }
    bool is_settled() const { return !is_open() || (!trail_.is_working() && canvas_.is_settled()); }

private:
    void draw(Rect area);

    bool is_open_ = false;  // It is a spoiler.
    bool is_offered_ = false;
    GameTrail trail_;
    MapCanvas canvas_;
};

}  // namespace sokoscope::ui
