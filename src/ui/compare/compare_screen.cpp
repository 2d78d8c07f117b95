#include "ui/compare/compare_screen.h"

#include <utility>
#include <vector>

#include "model/compare/ladder.h"
#include "model/watch/watch.h"
#include "ui/compare/race_views.h"
#include "ui/kit/bottom_bar.h"
#include "ui/kit/deck.h"
#include "ui/kit/keys.h"
#include "ui/kit/style.h"
#include "ui/launch.h"

namespace sokoscope::ui {
namespace {

class CompareScreen : public Screen {
public:
    CompareScreen(Race& race, Watch& watch, Workspace& workspace, const Launch& launch)
        : race_(race), watch_(watch), workspace_(workspace) {
        race_.set_entrants(launch.race.empty() ? rule_ladder(launch.search) : launch.race);
        if (workspace.mode == Mode::compare && (launch.after || launch.screenshot)) {
            pause_after_ = launch.after.value_or(0);
        }
    }

    void update(const Tick& tick) override {
        follow_workspace();
        if (pictures_.are_maps && !race_.lanes().empty()) {
            pictures_.mapmaker.ask_for_space_of(race_.lanes().front().search);
            pictures_.mapmaker.update();
            std::vector<const Record*> searches;
            for (const Race::Lane& lane : race_.lanes()) {
                searches.push_back(&lane.search);
            }
            pictures_.maps.update(searches, pictures_.mapmaker.map(),
                                  race_.running() ? tick.first_part(0.5) : tick);
        }
        race_.update(tick);
    }

    bool settled() const override {
        return !pause_after_ && !race_.heading_for_budget() &&
               (!pictures_.are_maps ||
                (!pictures_.mapmaker.is_working() && pictures_.maps.is_settled()));
    }

    void draw(Rect area) override {
        follow_workspace();
        if (const auto lane =
                draw_lane_cards(race_, pictures_, workspace_.settings.overlays.dead_cells,
                                compact() ? draw_deck(area) : draw_panels(area))) {
            watch_.set_options(race_.entrants()[*lane]);
            workspace_.send(Mode::watch, opening_);
        }
        if (shortcut({SDLK_x}, "Maps or boards")) {
            pictures_.are_maps = !pictures_.are_maps;
        }
        if (race_.running()) {
            keep_drawing();
        } else if (!settled()) {
            redraw_in(0.02);
        }
    }

    void describe(Launch& launch) const override {
        const SearchOptions& first = race_.entrants().front();
        if (race_.entrants() == rule_ladder(first)) {
            launch.search = first;
        } else {
            launch.search.order = first.order;
            launch.race = race_.entrants();
        }
        launch.after = race_.budget();
        launch.moves = opening_;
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

    void follow_workspace() {
        auto route = workspace_.take_route(Mode::compare);
        if (!route && level_version_ == workspace_.level_version()) {
            return;
        }
        level_version_ = workspace_.level_version();
        opening_ = std::move(route).value_or(Route{});
        const Level& level = workspace_.level();
        race_.load(level.starting_at(replay(level, opening_).end));
        if (const auto budget = std::exchange(pause_after_, std::nullopt)) {
            race_.run_to(*budget);
        } else {
            race_.set_running(true);
        }
    }

    Race& race_;
    Watch& watch_;
    Workspace& workspace_;
    std::uint64_t level_version_ = 0;
    Route opening_;
    std::optional<std::uint64_t> pause_after_;
    Deck deck_;
    LanePictures pictures_;
    RacePlot plot_ = RacePlot::layers;
};

}  // namespace

std::unique_ptr<Screen> make_compare_screen(Race& race, Watch& watch, Workspace& workspace,
                                            const Launch& launch) {
    return std::make_unique<CompareScreen>(race, watch, workspace, launch);
}

}  // namespace sokoscope::ui
