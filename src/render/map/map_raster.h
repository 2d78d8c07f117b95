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

// The picture of a map. Each pixel is asked, once for a camera, which states pass through it: since
// no edges cross, they are a range of one ring. Its colour is then a mix of their standings, and is
// mixed again only when one of them changes. The cost goes by pixels, and hardly by states.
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
    const Image& image() const { return image_; }  // Of the camera's area; clear between edges.
    bool take_change() { return std::exchange(has_changed_, false); }

    // The state that shows at the point, or else at the nearest one within reach.
    std::optional<MapId> state_at(Point point, float reach, const Colouring& colouring) const;

private:
    static constexpr int run_length = 32;

    void begin_shading(const Colouring& colouring, const Theme& theme);
    bool has_news(MapRange states) const;

    MapCamera camera_;
    float pixel_size_;  // In pixels of the window: a very large map is traced more coarsely.
    Image image_;
    std::vector<MapPixel> pixels_;
    std::vector<MapRange> runs_;  // All that a run of pixels within a row shows.
    int rows_traced_ = 0;
    float roominess_ = 0;

    const Theme* theme_ = nullptr;
    std::uint64_t version_ = 0;               // Of the colouring, when shading last began.
    std::vector<std::uint32_t> news_before_;  // By block: how many before it have changed.
    int rows_shaded_;
    bool has_changed_ = false;
};

}  // namespace sokoscope
