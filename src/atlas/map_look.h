#pragma once

#include <cstdint>

namespace sokoscope {

// Where the user looks on a map. It does not depend on the size of the window.
struct Viewpoint {
    double zoom = 1;    // 1 shows the whole map.
    double radius = 0;  // Of the point in the middle of the view, from 0 to 1.
    double turn = 0;    // Of that point, clockwise from the top, from 0 to 1.

    bool operator==(const Viewpoint&) const = default;
};

// What the map is a map of.
enum class MapGround : std::uint8_t { whichever, space, own_tree };

// The user's choices about a map.
struct MapLook {
    Viewpoint viewpoint;
    MapGround ground = MapGround::whichever;
    bool shows_winnable = false;
    bool true_proportions = false;
    bool shows_array = false;     // The visited array in place of the rings.
    bool board_is_large = false;  // The board and the map have changed places.

    bool operator==(const MapLook&) const = default;
};

}  // namespace sokoscope
