#pragma once

#include <vector>

#include "atlas/colouring.h"
#include "render/board_scene.h"
#include "render/map/map_camera.h"

namespace sokoscope::ui {

// A state that has room for its board, on a map seen from near by.
struct NearBoard {
    MapId state;
    Rect frame;
};

std::vector<NearBoard> near_boards(const StateMap& map, const MapCamera& camera);

// The edges from a state that are not in the tree: each leads to a duplicate.
void draw_duplicate_edges(const StateMap& map, const MapCamera& camera, MapId state, float opacity);

void draw_near_board(const NearBoard& board, BoardScene scene, Standing standing, bool is_picked);

}  // namespace sokoscope::ui
