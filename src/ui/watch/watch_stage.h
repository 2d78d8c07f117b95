#pragma once

#include "model/watch/watch.h"
#include "model/watch/watch_mode.h"
#include "model/workspace.h"
#include "ui/kit/pan_zoom.h"
#include "ui/map/map_view.h"
#include "ui/map/trace_maps.h"
#include "ui/watch/dead_squares_view.h"
#include "ui/watch/missed_view.h"
#include "ui/watch/tree_view.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {

// The middle of Watch mode: the tabs of the views, and the view that is chosen.
class WatchStage {
public:
    WatchStage(Watch& watch, WatchMode& mode, Workspace& workspace, bool is_still);

    void update(const Tick& tick);
    bool is_settled() const;
    bool is_plotting() const { return view_ == View::heuristic && watch_.plot() == nullptr; }

    // Cuts the tabs and the title from the top of the area.
    void draw_header(Rect& area);
    void draw(Rect area);

    // Null unless the map of our own search is shown.
    const MapView* map() const;
    // On a phone, the map's card about one state is on a sheet.
    bool has_state_card() const { return map() != nullptr && map_.has_card(watch_); }
    void draw_state_card(Rect area);

private:
    bool shows_trace_maps() const { return view_ == View::map && watch_.trace() != nullptr; }
    void draw_fingered_board(const Overlays& overlays, Rect area);
    void draw_figure(Rect area);
    void play_from(const std::optional<Route>& path);

    Watch& watch_;
    WatchMode& mode_;
    Workspace& workspace_;
    View& view_;
    std::uint64_t starts_;
    PlotPage plot_page_ = PlotPage::admissible;
    MapView map_;
    Magnifier magnifier_;
    TreeView tree_;
    DeadSquaresView dead_squares_;
    MissedView missed_;
    TraceMaps trace_maps_;
};

}  // namespace sokoscope::ui
