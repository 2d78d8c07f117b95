#include "render/map/map_raster.h"

#include <algorithm>
#include <cmath>

#include "render/map/map_tracer.h"

namespace sokoscope {
namespace {

constexpr float most_raster_pixels = 1.5e6F;

MapRange range_of(Ink ink) {
    return {ink.first, ink.first + ink.count};
}

MapRange spanning(MapRange one, MapRange other) {
    if (one.size() == 0 || other.size() == 0) {
        return one.size() == 0 ? other : one;
    }
    return {std::min(one.first, other.first), std::max(one.end, other.end)};
}

}  // namespace

MapRaster::MapRaster(const MapCamera& camera)
    : camera_(camera),
      pixel_size_(std::max(
          1.0F, std::sqrt(camera.area().width * camera.area().height / most_raster_pixels))),
      image_{std::max(1, static_cast<int>(camera.area().width / pixel_size_)),
             std::max(1, static_cast<int>(camera.area().height / pixel_size_))},
      rows_shaded_(image_.height) {
    // Rows are added as they are traced, so that no one frame pays for all this memory.
    image_.pixels.reserve(static_cast<std::size_t>(image_.width) * image_.height);
    pixels_.reserve(image_.pixels.capacity());
}

bool MapRaster::trace(const RadialTree& tree, Clock::time_point deadline) {
    MapTracer tracer(tree, camera_, pixel_size_);
    roominess_ = tracer.roominess();
    while (rows_traced_ < image_.height) {
        const auto y = static_cast<float>(rows_traced_++);
        for (int x = 0; x < image_.width; ++x) {
            const Point middle{static_cast<float>(x) + 0.5F, y + 0.5F};
            const MapPixel& pixel =
                pixels_.emplace_back(tracer.at(camera_.area().corner() + middle * pixel_size_));
            MapRange& run = x % run_length == 0 ? runs_.emplace_back() : runs_.back();
            run = spanning(run, spanning(range_of(pixel.edges), range_of(pixel.dots)));
        }
        image_.pixels.resize(pixels_.size(), black.faded(0));
        if (Clock::now() >= deadline) {
            break;
        }
    }
    return rows_traced_ == image_.height;
}

void MapRaster::begin_shading(const Colouring& colouring, const Theme& theme) {
    const std::uint64_t seen = std::exchange(theme_, &theme) == &theme ? version_ : 0;
    version_ = colouring.version();
    news_before_.assign(1, 0);
    for (std::size_t block = 0; block * Colouring::block_size < colouring.standings().size();
         ++block) {
        news_before_.push_back(news_before_.back() +
                               (colouring.version_of_block(block) > seen ? 1 : 0));
    }
    rows_shaded_ = 0;
}

bool MapRaster::has_news(MapRange states) const {
    return states.size() > 0 && news_before_[(states.end - 1) / Colouring::block_size + 1] >
                                    news_before_[states.first / Colouring::block_size];
}

bool MapRaster::shade(const Colouring& colouring, const Theme& theme, Clock::time_point deadline) {
    if (rows_shaded_ == image_.height && !is_up_with(colouring, theme)) {
        begin_shading(colouring, theme);
    }
    const InkMixer mixer(colouring.standings(), theme, roominess_);
    const int runs_in_row = (image_.width - 1) / run_length + 1;
    while (rows_shaded_ < image_.height) {
        const int y = rows_shaded_++;
        for (int run = 0; run < runs_in_row; ++run) {
            if (!has_news(runs_[y * runs_in_row + run])) {
                continue;
            }
            for (int x = run * run_length; x < std::min((run + 1) * run_length, image_.width);
                 ++x) {
                const MapPixel& pixel = pixels_[y * image_.width + x];
                if (has_news(range_of(pixel.edges)) || has_news(range_of(pixel.dots))) {
                    image_.pixels[y * image_.width + x] = mixer.colour(pixel.edges, pixel.dots);
                    has_changed_ = true;
                }
            }
        }
        if (Clock::now() >= deadline) {
            break;
        }
    }
    return rows_shaded_ == image_.height;
}

std::optional<MapId> MapRaster::state_at(Point point, float reach,
                                         const Colouring& colouring) const {
    const Point at = (point - camera_.area().corner()) * (1 / pixel_size_);
    const int column = static_cast<int>(std::floor(at.x));
    const int row = static_cast<int>(std::floor(at.y));
    const int steps = static_cast<int>(reach / pixel_size_);
    std::optional<MapId> best;
    float best_claim = 0;
    for (int y = std::max(row - steps, 0); y <= std::min(row + steps, rows_traced_ - 1); ++y) {
        for (int x = std::max(column - steps, 0); x <= std::min(column + steps, image_.width - 1);
             ++x) {
            const MapPixel& pixel = pixels_[y * image_.width + x];
            const auto apart =
                static_cast<float>((x - column) * (x - column) + (y - row) * (y - row));
            // The most visible state wins, and a dot wins over an edge.
            for (const auto& [ink, boost] :
                 {std::pair(pixel.dots, 8.0F), std::pair(pixel.edges, 1.0F)}) {
                for (MapId state = ink.first; state < ink.first + ink.count; ++state) {
                    const float claim = prominence_of(colouring.standings()[state]) * boost *
                                        static_cast<float>(ink.coverage) /
                                        std::pow(1 + apart, 2.0F);
                    if (claim > best_claim) {
                        best_claim = claim;
                        best = state;
                    }
                }
            }
        }
    }
    return best;
}

}  // namespace sokoscope
