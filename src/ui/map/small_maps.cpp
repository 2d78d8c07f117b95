#include "ui/map/small_maps.h"

#include <algorithm>
#include <cmath>

#include "ui/kit/style.h"

namespace sokoscope::ui {

void SmallMaps::update(std::span<const Record* const> searches, const Tick& tick) {
    mapmaker_.update_for(*searches[0]);
    lanes_.resize(searches.size());
    // They take turns to go first, since the last may find the time gone.
    ++first_served_;
    for (std::size_t turn = 0; turn < lanes_.size(); ++turn) {
        const std::size_t index = (first_served_ + turn) % lanes_.size();
        Lane& lane = lanes_[index];
        lane.on_map.ground = MapGround::space;
        lane.on_map.update(*searches[index], mapmaker_.map(), tick);
        lane.canvas.update(lane.on_map.colouring(), tick.deadline);
    }
}

void SmallMaps::draw(std::size_t index, const Record& search, StateId state, Rect area,
                     const Position* fault) {
    if (index >= lanes_.size()) {
        keep_drawing();
        return;
    }
    Lane& lane = lanes_[index];
    // All the maps shrink together, to make room for what lies beyond the rim.
    const Colouring* latest = lane.on_map.colouring().get();
    if (latest != nullptr && latest->stored_beyond_rim() > 0 && outgrown_ != &latest->map()) {
        outgrown_ = &latest->map();
        keep_drawing();
    }
    const bool has_band = latest != nullptr && outgrown_ == &latest->map();
    const float band = has_band ? std::round(0.1F * std::min(area.width, area.height)) : 0;
    const Colouring* colouring = lane.canvas.draw(area.inset(band));
    lane.is_followed = lane.on_map.is_settled(search);
    if (colouring != nullptr && lane.on_map.is_of(search)) {
        MapMarker marker(colouring->map(), lane.canvas.camera(), theme());
        marker.add_guides(false);
        marker.add_search(search, path_on_map(colouring->map(), search, state), false);
        if (const auto faulty = fault != nullptr ? colouring->map().find(*fault) : std::nullopt) {
            marker.add_state(*faulty, theme().bad, "fault");
        }
        draw_map_marks(marker.marks(), area);
        draw_beyond_rim(*colouring, search, lane.canvas.camera(), band + px(4));
    }
    if (!are_painted()) {
        keep_drawing();
    }
}

bool SmallMaps::are_painted() const {
    return std::ranges::all_of(lanes_, [](const Lane& lane) {
        return !lane.on_map.colouring() || (lane.is_followed && lane.canvas.is_settled());
    });
}

}  // namespace sokoscope::ui
