#pragma once

#include <array>
#include <span>

#include "atlas/colouring.h"
#include "render/theme.h"

namespace sokoscope {

// Consecutive states, and how much of a pixel they cover.
struct Ink {
    MapId first = 0;
    MapId count : 24 = 0;
    MapId coverage : 8 = 0;
};

struct MapPixel {
    Ink edges;
    Ink dots;
};

Colour colour_of(Standing standing, const Theme& theme);
// How strongly a state shows when it shares a pixel with others.
float prominence_of(Standing standing);

// Mixes the colour of a pixel that many states share. The states that a search has reached are
// painted over the others, so even a narrow search shows on the largest map.
class InkMixer {
public:
    InkMixer(std::span<const Standing> standings, const Theme& theme, float roominess);

    Colour colour(Ink edges, Ink dots) const;

private:
    struct Layer;
    using Opacities = std::array<float, standing_count>;

    std::array<Layer, 2> layers_of(Ink ink, const Opacities& opacities, bool piles_up) const;

    std::span<const Standing> standings_;
    std::array<Colour, standing_count> colours_;
    Opacities of_edges_{};
    Opacities of_dots_{};
};

}  // namespace sokoscope
