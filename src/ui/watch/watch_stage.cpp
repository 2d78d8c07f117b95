#include "ui/watch/watch_stage.h"

#include <algorithm>
#include <array>
#include <utility>

#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {

WatchStage::WatchStage(Watch& watch, WatchMode& mode, Workspace& workspace, bool is_still)
    : watch_(watch),
      mode_(mode),
      workspace_(workspace),
      view_(mode.view),
      starts_(mode.starts()),
      map_(mode.map),
      dead_squares_(is_still) {}

void WatchStage::update(const Tick& tick) {
    if (std::exchange(starts_, mode_.starts()) != mode_.starts()) {
        magnifier_ = {};
        tree_ = {};
        dead_squares_ = DeadSquaresView();
        missed_ = {};
    }
    if (view_ == View::dead_squares) {
        dead_squares_.update(tick);
    } else if (view_ == View::missed) {
        watch_.update_misses();
    } else if (shows_trace_maps()) {
        trace_maps_.update(watch_, tick);
    } else if (view_ == View::map) {
        map_.update(watch_, tick);
    } else if (view_ == View::heuristic) {
        watch_.update_plot();
    }
}

bool WatchStage::is_settled() const {
    switch (view_) {
        case View::map:
            return shows_trace_maps() ? trace_maps_.is_settled() : map_.is_settled(watch_);
        case View::missed: return watch_.misses().result() != nullptr;
        default: return !is_plotting();
    }
}

const MapView* WatchStage::map() const {
    return view_ == View::map && !shows_trace_maps() ? &map_ : nullptr;
}

void WatchStage::draw_header(Rect& area) {
    const bool narrow =
        compact() ||
        area.width < px(shows_more() || presenting() || view_ > View::tree ? 700 : 540);
    Rect header = area.cut_top(px(sizes::tabs), std::min(px(8), px(sizes::gap)));
    // The last tab is only for a search that has an h.
    const std::array<std::string_view, view_names.size()> titles{
        "Map", "Board", "Tree", area.width < px(330) ? "Dead" : "Dead squares", "Missed", "h"};
    const bool has_h = uses_heuristic(watch_.options().algorithm) || view_ == View::heuristic;
    const int views = static_cast<int>(titles.size()) - (has_h ? 0 : 1);
    const bool has_all = shows_more() || presenting() || view_ > View::tree;
    int tab = static_cast<int>(view_);
    segmented(narrow ? header
                     : header.cut_right(px(!has_all ? 210
                                           : has_h  ? 410
                                                    : 390),
                                        px(12)),
              std::span(titles).first(has_all ? views : static_cast<int>(View::tree) + 1), tab);
    if (shortcut({SDLK_v}, "Next view: map, board, tree, dead squares, missed, h")) {
        tab = (tab + 1) % views;
    }
    view_ = static_cast<View>(tab);
    if (view_ <= View::tree && !narrow) {
        draw_board_title(watch_, header);
    } else if (view_ <= View::tree) {
        const bool has_room = area.height >= px(sizes::least_board) + px(sizes::board_title);
        draw_board_title(watch_, has_room ? area.cut_top(px(sizes::board_title)) : Rect{});
    } else if (!narrow) {
        draw_text(header,
                  view_ == View::heuristic ? "How good is h?"
                  : view_ == View::missed  ? "What the rules miss"
                                           : "Finding the dead squares",
                  {Font::title});
    }
}

void WatchStage::draw(Rect area) {
    const Overlays& overlays = workspace_.settings.overlays;
    if (view_ > View::tree) {
        draw_figure(area);
    } else if (shows_trace_maps()) {
        trace_maps_.draw(watch_, overlays, area);
    } else if (view_ == View::map) {
        play_from(map_.draw(watch_, overlays, area));
    } else if (view_ == View::tree) {
        tree_.draw(watch_, overlays, area);
    } else {
        draw_fingered_board(overlays, area);
    }
}

// A pinch zooms the board, and a swipe turns it like a page: to the next expansion or move of the
// solution, or back.
void WatchStage::draw_fingered_board(const Overlays& overlays, Rect area) {
    {
        const Clip clip(area);
        // A successor's reason must stay in sight. A sideways phone has it on the sheet.
        draw_search_board(watch_, overlays, watch_.chosen() ? area : magnifier_.enlarged(area),
                          layout() != Layout::sideways_phone);
    }
    const std::optional<Direction> swipe = touch(area, "Search board", Control::Kind::area).swipe;
    if (swipe != Direction::left && swipe != Direction::right) {
        return;
    }
    const bool onward = swipe == Direction::left;
    if (Playback* playback = watch_.playback()) {
        playback->step(onward ? 1 : -1);
    } else if (onward && !watch_.ended()) {
        watch_.step();
    } else if (!onward && watch_.search().counters().expanded > 0) {
        watch_.step_back();
    }
}

// These views do not shrink well, so on a small phone they scroll.
void WatchStage::draw_figure(Rect area) {
    std::optional<Panel> scrolled;
    if (compact()) {
        scrolled.emplace(view_names[static_cast<int>(view_)].data(), area, Panel::Look::bare);
        const float least = px(sizes::least_figure) + (view_ == View::missed         ? px(110)
                                                       : view_ == View::dead_squares ? -px(50)
                                                                                     : px(46));
        area = next_row(std::max(remaining_area().height, least), 0);
    }
    if (view_ == View::dead_squares) {
        dead_squares_.draw(watch_.board(), area);
    } else if (view_ == View::missed) {
        missed_.draw(watch_, area);
    } else {
        segmented(area.cut_top(px(sizes::tabs), px(6)), {"Is it admissible?", "Is it consistent?"},
                  plot_page_);
        draw_heuristic_plot(watch_, area, plot_page_);
    }
}

void WatchStage::draw_state_card(Rect area) {
    play_from(map_.draw_card(watch_, workspace_.settings.overlays, area));
}

void WatchStage::play_from(const std::optional<Route>& path) {
    if (path) {
        workspace_.send(Mode::play, watch_.after_opening(*path));
    }
}

}  // namespace sokoscope::ui
