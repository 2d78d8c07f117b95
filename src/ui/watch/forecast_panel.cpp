
#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "core/words.h"
#include "ui/kit/chart.h"
#include "ui/kit/draw.h"
#include "ui/kit/layout.h"
#include "ui/kit/panel.h"
#include "ui/kit/text.h"
#include "ui/kit/widgets.h"
#include "ui/watch/panels.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

// Counted layers are solid bars. Estimated ones are faint.
void draw_forecast_chart(const Forecast& forecast, Rect area) {
    draw_chart_heading(area, "Each layer (log)", "estimate", theme().frontier);
    const int layers = static_cast<int>(forecast.layers.size());
    std::vector<Bar> bars(std::clamp(static_cast<int>(area.width / px(6)), 1, layers));
    for (int index = 0; Bar & bar : bars) {
        const int depth = index++ * layers / static_cast<int>(bars.size());
        bar = {forecast.layers[depth],
               depth < forecast.known_layers ? theme().visited : theme().frontier.faded(0.45F)};
    }
    bars.front().label = "0";
    bars.back().label = "depth " + with_commas(layers - 1);
    draw_bar_chart(area, "Forecast chart", bars, 1, Scale::logarithmic);
}

// A phone has the chart of layers on another sheet.
float forecast_chart_width(float width) {
    return compact() ? 0 : std::min(px(270), width * 0.36F);
}

float forecast_margin() {
    return px(sizes::panel_top);
}

}  // namespace

float forecast_panel_height(const Watch& watch, const Forecaster& forecaster, float width) {
    const float chart = forecast_chart_width(width);
    const float words_width = width - 2 * forecast_margin() - (chart > 0 ? chart + px(14) : 0);
    const float words =
        paragraph_height(forecaster.explanation(watch.search()), words_width, Font::small);
    // The words change with every layer, and the picture above should keep its size.
    const float least_words = 4 * line_height(Font::small);
    return 2 * forecast_margin() + px(sizes::board_title) + std::max(words, least_words) + px(8) +
           control_height();
}

void draw_forecast_panel(Watch& watch, const Forecaster& forecaster, Rect area) {
    draw_plate(area);
    draw_outline(area, theme().frontier, px(10));
    const float chart = forecast_chart_width(area.width);
    area = area.inset(forecast_margin());
    if (chart > 0) {
        draw_forecast_chart(*forecaster.forecast(watch.search()), area.cut_left(chart, px(14)));
    }
    Rect bar = area.cut_bottom(control_height(), px(8));
    draw_text(area.cut_top(px(sizes::board_title)), "BFS is drowning in positions",
              {Font::strong, theme().frontier});
    const std::string explanation = forecaster.explanation(watch.search());
    announce(explanation);
    draw_scrolling_paragraph("forecast", area, explanation, {Font::small});
    const std::optional<SearchOptions>& better = forecaster.scouting().better_search;
    if (better &&
        button_from_left(bar, "Try " + title_of(*better),
                         {SDLK_n, "Try the search that is suggested", true, Look::primary})) {
        watch.set_options(*better);
        watch.set_running(true);
    }
    const std::string_view label = fitting_label(bar, "Watch the strong solver",
                                                 fitting_label(bar, "Strong solver", "Solver"));
    if (button_from_left(bar, label,
                         {.key = SDLK_s, .look = better ? Look::plain : Look::primary})) {
        watch.start_solver();
    }
}

}  // namespace sokoscope::ui
