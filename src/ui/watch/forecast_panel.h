#pragma once

#include "model/watch/forecast.h"
#include "model/watch/watch.h"
#include "render/geometry.h"

namespace sokoscope::ui {

// Why a BFS is drowning: its layers so far, the forecast, and buttons for what to try instead.
// The forecaster must have a forecast for the watched search.
float forecast_panel_height(const Watch& watch, const Forecaster& forecaster, float width);
void draw_forecast_panel(Watch& watch, const Forecaster& forecaster, Rect area);

}  // namespace sokoscope::ui
