#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "atlas/colouring.h"
#include "render/image.h"
#include "render/map/map_camera.h"
#include "render/map/map_ink.h"
#include "render/theme.h"

namespace sokoscope {

// The picture of a map, made in two passes. Tracing finds the states that pass through each pixel.
// Since no edges cross, those are consecutive states of one ring. It is done once for each camera.
// Shading mixes the colour of each pixel from its states, and is repeated only where a state has
// changed. So the time depends on the number of pixels, and hardly on the number of states.
class MapRaster {
public:
    explicit MapRaster(const MapCamera& camera);

    // Both work in slices, and return true once they are done. Tracing comes first.
    bool trace(const RadialTree& tree, Clock::time_point deadline = Clock::time_point::max());
    bool shade(const Colouring& colouring, const Theme& theme,
               Clock::time_point deadline = Clock::time_point::max());

    bool is_up_with(const Colouring& colouring, const Theme& theme) const {
        return rows_shaded_ == image_.height && version_ == colouring.version() && theme_ == &theme;
    }
    const MapCamera& camera() const { return camera_; }
    const Image& image() const { return image_; }  // Transparent between the edges.
    bool take_change() { return std::exchange(has_changed_, false); }

    // The state that is drawn at the point, or else the nearest one within `reach` pixels.
    std::optional<MapId> state_at(Point point, float reach, const Colouring& colouring) const;

private:
    static constexpr int run_length = 32;

    void begin_shading(const Colouring& colouring, const Theme& theme);
    bool has_news(MapRange states) const;

    MapCamera camera_;
    float pixel_size_;  // In pixels of the window: a very large map is traced more coarsely.
    Image image_;
    std::vector<MapPixel> pixels_;
    std::vector<MapRange> runs_;  // For each run of pixels in a row, all the states that it shows.
    int rows_traced_ = 0;
    float roominess_ = 0;

    const Theme* theme_ = nullptr;
    std::uint64_t version_ = 0;  // The version of the colouring when shading last began.
    // For each block, how many earlier blocks have changed.
    std::vector<std::uint32_t> news_before_;
    int rows_shaded_;
    bool has_changed_ = false;
};

}  // namespace sokoscope
