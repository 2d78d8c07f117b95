#pragma once

#include <memory>
#include <optional>

#include "render/map/map_marks.h"
#include "render/map/map_raster.h"
#include "ui/kit/texture.h"

namespace sokoscope::ui {

// A colouring on the screen. After a zoom the old picture is stretched until the new one is traced.
class MapCanvas {
public:
    // Null for none.
    void update(const std::shared_ptr<const Colouring>& colouring, Clock::time_point deadline);

    // Returns what it drew, which for a few frames may be an older map than it was given, or null.
    const Colouring* draw(Rect area);
    bool is_settled() const { return is_settled_; }

    MapCamera& camera() { return camera_; }
    bool is_zoomed() const { return camera_.is_zoomed(); }
    std::optional<MapId> state_at(Point point, float reach) const;

private:
    struct Plate {
        std::shared_ptr<const Colouring> colouring;
        bool narrows_dead_leaves;
        MapRaster raster;

        bool has_layout_of(const StateMap& map) const;
    };

    std::optional<Rect> area_;
    MapCamera camera_;
    std::optional<Plate> shown_;
    std::optional<Plate> coming_;
    std::optional<Texture> texture_;
    bool is_settled_ = false;
};

void draw_map_marks(const MapMarks& marks, Rect area);

// A band around the whole map, for the states that the search has stored beyond its rim. The
// greater their share, the more of `room` it takes. It is amber if the frontier is out there too.
void draw_beyond_rim(const Colouring& colouring, const Record& search, const MapCamera& camera,
                     float room);

// In as many columns as fit. Where the search's counters are on screen already, they are left out.
void draw_map_legend(std::span<const LegendEntry> legend, Rect area, bool has_counters = true);
float map_legend_height(std::size_t entries, float width);

}  // namespace sokoscope::ui
