#pragma once

#include "model/watch/forecast.h"
#include "ui/watch/watch_stage.h"

namespace sokoscope::ui {

// What stands with the picture of a search and explains it: the outcome, the forecast, the map's
// caption, or the successors of the expansion.
class Commentary {
public:
    Commentary(Watch& watch, Workspace& workspace, const WatchStage& stage, const View& view)
        : watch_(watch), workspace_(workspace), stage_(stage), view_(view) {}

    void update();
    bool is_working() const { return forecaster_.is_working(); }

    // In a window, it cuts its room from the area of the picture.
    void draw_around(Rect& area);

    // On a phone, it lies on a sheet. Its height is zero if there is nothing to say.
    float sheet_height(float width) const;
    void draw_on_sheet(Rect area);
    // Whether it needs the whole of a short sheet.
    bool is_long() const { return shows_outcome() || shows_forecast() || watch_.chosen(); }

private:
    bool shows_outcome() const;
    bool shows_forecast() const;
    bool has_caption() const;
    void draw_caption(Rect area) const;
    void draw_solver_offer(Rect row);

    Watch& watch_;
    Workspace& workspace_;
    const WatchStage& stage_;
    const View& view_;
    Forecaster forecaster_;
};

}  // namespace sokoscope::ui
