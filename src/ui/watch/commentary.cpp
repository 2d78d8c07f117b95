#include "ui/watch/commentary.h"

#include <algorithm>

#include "model/watch/narration.h"
#include "ui/kit/panel.h"
#include "ui/kit/widgets.h"
#include "ui/watch/panels.h"

namespace sokoscope::ui {
namespace {

// The height does not follow the words, so that the map holds still.
float caption_height(float width) {
    return compact() ? 4 * line_height(Font::small)
                     : (width < px(600) ? 3.0F : 2.0F) * line_height(Font::body);
}

}  // namespace

void Commentary::update() {
    if (watch_.trace() == nullptr) {
        forecaster_.update(watch_.search());
    }
}

bool Commentary::shows_outcome() const {
    return outcome_of(watch_) && !watch_.inspected() && !watch_.chosen();
}

bool Commentary::shows_forecast() const {
    return forecaster_.forecast(watch_.search()) != nullptr && !watch_.inspected() &&
           !watch_.chosen();
}

bool Commentary::has_caption() const {
    return stage_.map() != nullptr && stage_.map()->has_caption(watch_) && !shows_forecast();
}

void Commentary::draw_caption(Rect area) const {
    const std::string words = stage_.map()->caption(watch_);
    announce(words);
    draw_scrolling_paragraph("caption", area, words,
                             {compact() ? Font::small : sentence_font(words, area)});
}

void Commentary::draw_solver_offer(Rect row) {
    if (button_from_right(row, "Watch the strong solver", {.key = SDLK_s, .look = Look::primary})) {
        watch_.start_solver();
    }
    draw_text(row,
              fitting_label(row, "This search may never finish.",
                            fitting_label(row, "No end in sight.", "")),
              {.colour = theme().frontier});
}

void Commentary::draw_around(Rect& area) {
    if (has_caption()) {
        draw_caption(area.cut_top(caption_height(area.width), px(8)));
    }
    if (shows_outcome()) {
        draw_outcome_panel(watch_, workspace_,
                           area.cut_bottom(outcome_panel_height(watch_, area.width), px(12)));
        return;
    }
    if (shows_forecast()) {
        const float height = forecast_panel_height(watch_, forecaster_, area.width);
        draw_forecast_panel(watch_, forecaster_, area.cut_bottom(height, px(12)));
        return;
    }
    if (watch_.looks_hopeless()) {
        draw_solver_offer(area.cut_bottom(control_height(), px(8)));
    }
    if (view_ == View::board && area.height < px(440) && area.width > px(600)) {
        // The board gains more from the height than it loses in width.
        draw_expansion_row(watch_, workspace_.settings.overlays,
                           area.cut_right(std::min(px(250), area.height - 1), px(12)));
        return;
    }
    if (view_ == View::map) {
        return;
    }
    if (view_ == View::board && area.height > px(420)) {
        draw_queue(watch_, workspace_.settings.overlays, area.cut_bottom(px(sizes::queue), px(8)));
    }
    draw_expansion_row(watch_, workspace_.settings.overlays,
                       area.cut_bottom(px(sizes::successors), px(10)));
}

float Commentary::sheet_height(float width) const {
    return shows_outcome()           ? outcome_panel_height(watch_, width)
           : shows_forecast()        ? forecast_panel_height(watch_, forecaster_, width)
           : watch_.looks_hopeless() ? control_height()
           : has_caption()           ? caption_height(width)
           : view_ == View::board || layout() == Layout::sideways_phone ? px(sizes::successors)
                                                                        : 0;
}

void Commentary::draw_on_sheet(Rect area) {
    if (shows_outcome()) {
        draw_outcome_panel(watch_, workspace_, area);
    } else if (shows_forecast()) {
        draw_forecast_panel(watch_, forecaster_, area);
    } else if (watch_.looks_hopeless()) {
        draw_solver_offer(area.cut_bottom(control_height()));
    } else if (has_caption()) {
        draw_caption(area);
    } else {
        draw_expansion_row(watch_, workspace_.settings.overlays,
                           area.cut_top(sheet_height(area.width) + px(24)));
    }
}

}  // namespace sokoscope::ui
