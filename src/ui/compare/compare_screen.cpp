#include <vector>

#include "model/model.h"
#include "ui/compare/race_views.h"
#include "ui/kit/bottom_bar.h"
#include "ui/kit/deck.h"
#include "ui/kit/keys.h"
#include "ui/kit/style.h"
#include "ui/parts.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

class CompareScreen : public Screen {
public:
    explicit CompareScreen(Model& model)
        : race_(model.race),
          mode_(model.compare_mode),
          watch_(model.watch),
          workspace_(model.workspace) {}

    void update(const Tick& tick) override {
        mode_.follow_workspace();
        if (!mode_.shows_boards && !race_.lanes().empty()) {
            std::vector<const Record*> searches;
            for (const Race::Lane& lane : race_.lanes()) {
                searches.push_back(&lane.search);
            }
            maps_.update(searches, race_.running() ? tick.first_part(0.5) : tick);
        }
        mode_.update(tick);
    }

    bool settled() const override {
        return !race_.heading_for_budget() && (mode_.shows_boards || maps_.is_settled());
    }

    void draw(Rect area) override {
        mode_.follow_workspace();
        Rect lanes = compact() ? draw_deck(area) : draw_panels(area);
        draw_opening_strip(mode_.opening(), workspace_, lanes);
        if (const auto lane = draw_lane_cards(race_, maps_, mode_.shows_boards,
                                              workspace_.settings.overlays.dead_cells, lanes)) {
            if (*lane < race_.entrants().size()) {
                watch_.set_options(race_.entrants()[*lane]);
            } else {
                watch_.start_solver();
            }
            workspace_.send(Mode::watch, mode_.opening());
        }
        if (shortcut({SDLK_x}, "Maps or boards")) {
            mode_.shows_boards = !mode_.shows_boards;
        }
        if (race_.running()) {
            keep_drawing();
        } else if (!settled()) {
            redraw_in(0.02);
        }
    }

private:
    // Both return the area for the lanes.
    Rect draw_panels(Rect area) {
        draw_race_transport(race_, area.cut_bottom(px(sizes::bottom_bar)));
        area = area.inset(px(12));
        if (!presenting()) {
            draw_lineup_bar(race_, area.cut_top(px(44), px(12)));
        }
        Rect results = area.cut_bottom(std::max(area.height * 0.48F, px(200)), px(12));
        draw_race_table(race_, results.cut_right(std::max(results.width * 0.58F, px(600)), px(12)));
        draw_race_chart(race_, plot_, results);
        return area;
    }

    Rect draw_deck(Rect area) {
        return deck_.draw(area,
                          {{"Results", [&](Rect place) { draw_race_table(race_, place); }},
                           {"Chart", [&](Rect place) { draw_race_chart(race_, plot_, place); },
                            px(220), true, px(sizes::least_board)},
                           {"Line-up", [&](Rect place) { draw_lineup_sheet(race_, place); }}},
                          {[&](Rect bar) { draw_race_transport(race_, bar); }, true});
    }

    Race& race_;
    CompareMode& mode_;
    Watch& watch_;
    Workspace& workspace_;
    Deck deck_;
    SmallMaps maps_;
    RacePlot plot_ = RacePlot::layers;
};

}  // namespace

std::unique_ptr<Screen> make_compare_screen(Model& model) {
    return std::make_unique<CompareScreen>(model);
}

}  // namespace sokoscope::ui
