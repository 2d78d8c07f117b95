#include <algorithm>
#include <array>

#include "model/compare/ladder.h"
#include "model/compare/lineup.h"
#include "ui/compare/race_views.h"
#include "ui/kit/draw.h"
#include "ui/kit/text.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {
namespace {

void draw_lineup_button(Race& race, Rect& bar, std::string_view label, Action action,
                        const std::vector<SearchOptions>& entrants) {
    action.look = race.entrants() == entrants ? Look::selected : Look::plain;
    if (button_from_left(bar, label, action)) {
        race.set_entrants(entrants);
        race.set_running(true);
    }
}

// Nothing is lit while the entrants differ in this setting.
template <typename Choice>
void draw_choice_for_all(Race& race, Rect area, std::span<const std::string_view> labels,
                         Choice SearchOptions::* setting) {
    std::vector<SearchOptions> entrants = race.entrants();
    const Choice first = entrants.front().*setting;
    const bool is_shared = std::ranges::count(entrants, first, setting) == std::ssize(entrants);
    if (int chosen = is_shared ? static_cast<int>(first) : -1; segmented(area, labels, chosen)) {
        for (SearchOptions& options : entrants) {
            options.*setting = static_cast<Choice>(chosen);
        }
        race.set_entrants(std::move(entrants));
    }
}

}  // namespace

void draw_lineup_bar(Race& race, Rect area) {
    draw_box(area, theme().panel, px(10));
    area = area.inset(px(6));

    // The foot of the ladder has no rules, which would leave the other races little to show.
    SearchOptions base = race.entrants().front();
    base.rules = base.rules.empty() ? SearchOptions{}.rules : base.rules;

    draw_lineup_button(race, area, "Rule ladder", {SDLK_l, "Race no rules against one more each"},
                       rule_ladder(base));
    draw_lineup_button(race, area, "Algorithms", {SDLK_a, "Race every algorithm"},
                       every_algorithm(base));
    draw_lineup_button(race, area, "Moves or pushes", {SDLK_m, "Race the two kinds of edge"},
                       both_metrics(base));
    if (button_from_left(area, "Add",
                         {SDLK_n, "Add a configuration, up to six",
                          race.entrants().size() < Race::most_lanes})) {
        race.add_entrant();
    }

    constexpr std::array<std::string_view, 2> metrics{"by moves", "by pushes"};
    draw_choice_for_all(race, area.cut_right(px(196), px(8)), metrics, &SearchOptions::metric);
    draw_choice_for_all(race, area.cut_right(px(56) * all_algorithms.size(), px(10)),
                        algorithm_titles(), &SearchOptions::algorithm);
    if (area.width > text_width("For all")) {
        draw_text(area, "For all", {Font::body, theme().muted, Align::right});
    }
}

}  // namespace sokoscope::ui
