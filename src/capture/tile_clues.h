#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "capture/skin.h"
#include "capture/tile_groups.h"
#include "legend/clues.h"

namespace sokoscope::capture {

// In every game a goal is a mark on the floor, a box hides the floor, and a player, unlike both, is
// not the same upside down.
class TileClues : public Clues {
public:
    // Each group is a kind.
    TileClues(const TileSampler& sampler, const Lattice& lattice, std::span<const TileGroup> groups,
              std::span<const Skin> skins);

    Surprise of_role(Kind kind, Role role, Kind floor) const override;
    Surprise of_sharing(Kind kind, Kind other, Role role) const override;
    Surprise of_being_boxes(Kind kind, Kind other) const override;
    float unlikeness(Kind kind, Kind other) const override;
    bool has_surroundings() const override { return true; }

    // The skin that the picture is drawn in, if it is one of those given.
    std::optional<std::size_t> skin() const { return skin_; }

private:
    static constexpr int side = 10;
    using Colour = std::array<float, 3>;

    struct Portrait {
        std::array<Colour, side * side> pixels;
        std::array<Colour, 8> palette;  // Each channel's values, from dark to light.
    };

    // How a tile differs from the floor.
    struct Figure {
        float contrast = 0;
        float middle = 0;      // The contrast there alone.
        bool is_tint = false;  // The same change all over, as on a chequered floor.
        float cover = 0;
        float lopsidedness = 0;
        float off_centre = 0;  // To the left or the right, as a part of a larger figure is.
        float corners = 0;     // How much of the floor in them is hidden.
    };

    const Portrait& portrait(Kind kind) const;
    float spread(Kind kind) const;  // From its dark to its light.
    Figure figure(Kind kind, Kind floor) const;
    int parity(int tile) const;
    void find_chequer();
    Kind ground_under(Kind kind, Kind floor) const;
    bool are_twins(Kind kind, Kind other) const;
    bool stands_on_other_ground(Kind kind, Kind floor) const;
    void recognise(std::span<const Skin> skins);

    const TileSampler& sampler_;
    Lattice lattice_;
    std::span<const TileGroup> groups_;
    mutable std::vector<std::optional<Portrait>> portraits_;
    mutable std::map<std::pair<Kind, Kind>, Figure> figures_;
    std::vector<std::optional<Role>> known_roles_;
    std::optional<std::size_t> skin_;
    std::vector<Kind> chequer_;  // The two shades of a chequered floor, by parity; or none.
};

}  // namespace sokoscope::capture
