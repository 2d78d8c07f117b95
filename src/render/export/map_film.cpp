
#include <fmt/format.h>

#include <memory>
#include <utility>

#include "core/words.h"
#include "render/export/film.h"
#include "render/map/map_raster.h"

namespace sokoscope {
namespace {

std::unique_ptr<Colouring> colouring_to_film(const Record& search, const MapLook& look,
                                             const std::stop_token& stop) {
    const std::shared_ptr<StateMap> map = answer(space_of(search), stop);
    map->narrow_dead_leaves(!look.true_proportions);
    auto on_space = std::make_unique<Colouring>(map, search.options().rules);
    on_space->show_winnable(look.shows_winnable);
    on_space->follow(search);
    if (look.ground == MapGround::whichever ? on_space->is_mostly_beyond_rim()
                                            : look.ground == MapGround::own_tree) {
        return std::make_unique<Colouring>(tree_of(search).run(), RuleSet::none());
    }
    while (!on_space->has_all_shadows() && !stop.stop_requested()) {
        on_space->cast_shadows(Clock::now() + std::chrono::milliseconds(30));
    }
    return on_space;
}

class MapOnSlides {
public:
    MapOnSlides(const Record& search, const MapLook& look, int board_pixels, const Theme& theme,
                const std::stop_token& stop)
        : search_(search),
          theme_(theme),
          colouring_(colouring_to_film(search, look, stop)),
          raster_(camera_for(static_cast<float>(board_pixels), look.viewpoint)) {
        raster_.trace(map().tree);
    }

    // The slide must be the one made last, so that the search stands at the moment that it shows.
    Slide add_to(Slide slide) {
        colouring_->follow(search_);
        raster_.shade(*colouring_, theme_);
        MapMarker marker(map(), raster_.camera(), theme_);
        marker.add_guides(true);
        marker.add_search(search_, path_on_map(map(), search_, search_.latest()), true);
        slide.map = {raster_.image(), marker.marks(), map().coverage()};
        if (map().is_space() && map().narrows_dead_leaves) {
            slide.map->caption +=
                fmt::format(", dead ends {} times thinner", map().live_leaf_shares());
        }
        slide.figures.clear();
        for (const LegendEntry& entry : legend_of(*colouring_, &search_)) {
            const std::optional<Standing> standing = entry.standing;
            // The two dim colours of the map are too faint for text.
            const bool is_dim = !standing || standing < Standing::expanded;
            const Colour colour = standing ? colour_of(*standing, theme_) : theme_.muted;
            slide.figures.push_back({std::string(entry.word), with_commas(entry.count),
                                     is_dim ? colour.mixed(theme_.text, 0.35F) : colour});
        }
        return slide;
    }

private:
    const StateMap& map() const { return colouring_->map(); }

    MapCamera camera_for(float board_pixels, const Viewpoint& viewpoint) const {
        const float side = board_pixels * 1.25F;
        MapCamera camera;
        camera.look_from(viewpoint);
        camera.fit(map().tree, {0, 0, side, side}, board_pixels / 480);
        return camera;
    }

    const Record& search_;
    const Theme& theme_;
    std::unique_ptr<Colouring> colouring_;
    MapRaster raster_;
};

}  // namespace

Film with_map(Film film, const Record& search, const MapLook& look, int board_pixels,
              const Theme& theme, const std::stop_token& stop) {
    const auto map = std::make_shared<MapOnSlides>(search, look, board_pixels, theme, stop);
    return {film.length,
            [map, slide = std::move(film.slide)](int index) { return map->add_to(slide(index)); },
            [map, summary = std::move(film.summary)] { return map->add_to(summary()); }};
}

}  // namespace sokoscope
