#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "model/settings.h"
#include "model/watch/watch.h"
#include "ui/map/map_canvas.h"
#include "ui/map/near_boards.h"

namespace sokoscope::ui {

// The single states of a watched map: their boards from near by, the one under the pointer, and the
// one that was chosen.
class StatePicker {
public:
    void update(Watch& watch, const Colouring* colouring);
    void draw_on_map(const Watch& watch, const Overlays& overlays, const Colouring& colouring,
                     const MapCamera& camera);
    // Also pans and zooms. Returns the route to a state that the user wants to play from.
    std::optional<Route> take_input(Watch& watch, const Overlays& overlays,
                                    const Colouring& colouring, MapCanvas& canvas, Rect area,
                                    bool offers_play);

    bool has_chosen(const Watch& watch, const Colouring& colouring) const;
    // The card of the chosen state, with its buttons. take_input() draws it over a large map.
    static float card_height();
    std::optional<Route> draw_card(Watch& watch, const Overlays& overlays,
                                   const Colouring& colouring, MapCamera& camera, Rect card,
                                   bool offers_play);

    bool card_is_under_pointer() const;

    // Where the chosen state is, or else the search's own.
    Point point_of_interest() const { return point_of_interest_; }

private:
    Rect place_of_card(Rect area, const MapCamera& camera) const;

    std::weak_ptr<const StateMap> map_;  // That the numbers below belong to.
    std::optional<MapId> hovered_;
    std::optional<MapId> chosen_;
    bool is_running_to_chosen_ = false;
    std::vector<NearBoard> boards_;
    Point point_of_interest_;
    Rect card_;  // Where take_input() last drew it.
};

}  // namespace sokoscope::ui
