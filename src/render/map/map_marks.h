#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "atlas/colouring.h"
#include "render/map/map_camera.h"
#include "render/theme.h"

namespace sokoscope {

// What is drawn over a map's raster, in pixels, for the window and for exports alike.
struct MapMarks {
    struct Stroke {
        std::vector<Point> points;
        Colour colour;
        float width;
    };
    struct Disc {
        Point centre;
        Colour colour;
        float radius;
    };
    struct Label {
        Point centre;
        std::string text;  // ASCII.
        Colour colour;
    };

    std::vector<Stroke> lines;
    std::vector<Disc> discs;
    std::vector<Label> labels;
};

// The states of a path on a map. A state that lies beyond the rim is empty.
using MapPath = std::vector<std::optional<MapId>>;

// The search's path to one of its states. Of a very long path, only the last few thousand states.
MapPath path_on_map(const StateMap& map, const Record& search, StateId state);

class MapMarker {
public:
    MapMarker(const StateMap& map, const MapCamera& camera, const Theme& theme)
        : map_(map), camera_(camera), theme_(theme) {}

    // A few dashed rings with their depths, and the start.
    void add_guides(bool has_labels);
    void add_path(std::span<const std::optional<MapId>> path, Colour colour, float width = 2);
    void add_state(MapId state, Colour colour, std::string label = {});
    // The path to the search's state, and its solution once it has one. Until then, the nearest
    // goal.
    void add_search(const Record& search, const MapPath& path, bool has_labels);

    Point pixel_of(MapId state) const { return camera_.pixel_of(place_of(map_.tree, state)); }
    const MapMarks& marks() const { return marks_; }

private:
    void add_ring(int ring, bool has_label);
    void add_edge(MapId from, MapId to, Colour colour, float width);
    void add_segment(Point from, Point to, Colour colour, float width);

    const StateMap& map_;
    const MapCamera& camera_;
    const Theme& theme_;
    MapMarks marks_;
};

// For each colour: a word, a count, and what the word means.
struct LegendEntry {
    std::optional<Standing> standing;
    std::string_view word;
    std::uint64_t count;
    std::string_view meaning;
    bool is_counter = false;  // The count is one of the search's own counters.
};
std::vector<LegendEntry> legend_of(const Colouring& colouring, const Record* search);

}  // namespace sokoscope
