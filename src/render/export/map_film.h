#pragma once

#include <stop_token>

#include "atlas/map_look.h"
#include "render/export/film.h"

namespace sokoscope {

// The film of a search, with its map in each slide. The search must be at its furthest expansion.
Film with_map(Film film, const Record& search, const MapLook& look, int board_pixels,
              const Theme& theme, const std::stop_token& stop = {});

}  // namespace sokoscope
