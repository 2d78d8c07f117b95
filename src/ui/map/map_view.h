#pragma once

#include <memory>
#include <optional>

#include "model/map/map_caption.h"
#include "model/map/mapmaker.h"
#include "model/map/search_on_map.h"
#include "model/settings.h"
#include "model/watch/watch.h"
#include "render/geometry.h"
#include "ui/map/board_of_boards.h"
#include "ui/map/map_canvas.h"
#include "ui/map/state_picker.h"

namespace sokoscope::ui {

// Where the parts of the map view go. The map and the live board take `large` and `small`, either
// way round.
struct MapLayout {
    Rect large;
    Rect disc;  // The part of `large` that a whole map takes.
    Rect small;
    Rect legend;
    Rect caption;  // As much of its height as the words need.
    Rect options;
    bool is_cramped = false;
};

// `is_disc` if the large picture leaves its corners free.
MapLayout lay_out_map_view(Rect area, bool is_disc);

// A watched search on its map, with the legend and the live board. Watch mode and lessons show it.
class MapView {
public:
    // The view follows `look`, and writes the user's choices into it.
    explicit MapView(MapLook& look) : look_(look) {}

    // Before the search has its turn. A running search keeps at least half of the time.
    void update(Watch& watch, const Tick& tick);
    // Returns the route to a state that the user wants to play from.
    std::optional<Route> draw(Watch& watch, const Overlays& overlays, Rect area);
    bool is_settled(const Watch& watch) const;

    // On a phone the card of a chosen state would hide the map, so the screen puts it on a sheet.
    bool has_card(const Watch& watch) const;
    static float card_height() { return StatePicker::card_height(); }
    std::optional<Route> draw_card(Watch& watch, const Overlays& overlays, Rect area);

    // What the map shows at this moment, in a sentence or two. The screen finds a place for it.
    bool has_caption(const Watch& watch) const;
    std::string caption(const Watch& watch) const;

    // A lesson has words of its own, no counters beside the map, and nothing to play from.
    bool is_in_lesson = false;

private:
    void work(Watch& watch, const Tick& tick);
    void follow_viewpoint(const Watch& watch);
    bool shows_array(const Watch& watch) const;
    const Colouring* draw_rings(const Watch& watch, const Overlays& overlays, Rect area,
                                bool is_large);
    const Colouring* colouring_of(const Watch& watch) const;
    void draw_coverage(const Watch& watch, const Colouring* colouring, Rect area) const;
    void draw_controls(const Watch& watch, const MapLayout& layout);
    void draw_options(Rect button_area, bool offers_array);
    void draw_legend(const Watch& watch, const Colouring* colouring, Rect area) const;

    MapLook& look_;
    Viewpoint seen_from_;  // The look's, when we last wrote it or followed it.
    bool holds_viewpoint_ = false;
    Mapmaker mapmaker_;
    SearchOnMap on_map_;
    MapCaptioner captioner_;
    MapCanvas canvas_;
    StatePicker picker_;
    BoardOfBoards array_;
    bool lacks_memory_ = false;
};

// The picture of a bidirectional search, with its live board and what it has shown so far. The
// search must have two waves.
void draw_wave_view(Watch& watch, const Overlays& overlays, Rect area);

}  // namespace sokoscope::ui
