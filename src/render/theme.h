#pragma once

#include "render/colour.h"

namespace sokoscope {

// There are few colours, and each has one meaning. A word or a shape always stands beside a colour.
struct Theme {
    Colour background;
    Colour panel;
    Colour well;    // Sunk into a panel: buttons, tracks, cards.
    Colour raised;  // Under the pointer.
    Colour line;
    Colour text;
    Colour muted;
    Colour faint;  // Disabled.
    Colour accent;
    Colour accent_soft;  // Behind what is selected.
    Colour on_accent;

    Colour visited;
    Colour frontier;  // Also "not known yet".
    Colour good;      // New, on a goal, winnable.
    Colour bad;       // Pruned, dead, lost.
    Colour duplicate;

    Colour wall;
    Colour wall_gap;
    Colour floor;
    Colour floor_line;
    Colour dead_floor;
    Colour box;
    Colour player;

    // Tints of the floor: what traps a box, and where the player can walk.
    Colour trap() const { return bad.faded(0.38F); }
    Colour region() const { return player.faded(0.2F); }
};

const Theme& dark_theme();
const Theme& light_theme();

}  // namespace sokoscope
