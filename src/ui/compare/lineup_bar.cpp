#include <algorithm>
#include <array>

#include "model/compare/lineup.h"
#include "ui/compare/race_views.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"
#include "ui/kit/text.h"
#include "ui/kit/widgets.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

void draw_lineup_button(Race& race, Rect& bar, int others, std::string_view label, Action action,
                        const Lineup& lineup) {
    action.look = race.lineup() == lineup ? Look::selected : Look::plain;
    if (button(share_of_row(bar, label, others), label, action)) {
        race.set_lineup(lineup);
        // The solver's rivals may need millions of expansions to finish, or to give out.
        lineup.has_solver ? race.run_to(Search::unbounded) : race.set_running(true);
    }
}

// It is empty while the entrants differ in this setting.
template <typename Choice>
std::optional<Choice> choice_of_all(const Race& race, Choice SearchOptions::* setting) {
    const std::vector<SearchOptions>& entrants = race.entrants();
    const Choice first = entrants.front().*setting;
    const bool is_shared = std::ranges::count(entrants, first, setting) == std::ssize(entrants);
    return is_shared ? std::optional(first) : std::nullopt;
}

template <typename Choice>
void choose_for_all(Race& race, Choice SearchOptions::* setting, Choice choice) {
    std::vector<SearchOptions> entrants = race.entrants();
    for (SearchOptions& options : entrants) {
        options.*setting = choice;
    }
    race.set_entrants(std::move(entrants));
}

// It takes rows of the panel, and returns true if the user chose.
bool draw_algorithm_for_all(Race& race) {
    std::optional<Algorithm> algorithm = choice_of_all(race, &SearchOptions::algorithm);
    const bool is_chosen = choose_algorithm(algorithm, px(6));
    if (is_chosen) {
        choose_for_all(race, &SearchOptions::algorithm, *algorithm);
    }
    return is_chosen;
}

// Cost is offered where there are weights to count.
std::span<const std::string_view> lineup_metrics(const Race& race) {
    static constexpr std::array<std::string_view, 3> metrics{"by moves", "by pushes", "by cost"};
    const Record& first = race.lanes().front().search;
    const bool has_cost =
        first.options().metric == Metric::cost || !first.level().start.weights.empty();
    return std::span(metrics).first(has_cost ? 3 : 2);
}

void draw_metric_for_all(Race& race, Rect area) {
    const std::optional<Metric> metric = choice_of_all(race, &SearchOptions::metric);
    if (int chosen = metric ? static_cast<int>(*metric) : -1;
        segmented(area, lineup_metrics(race), chosen)) {
        choose_for_all(race, &SearchOptions::metric, static_cast<Metric>(chosen));
    }
}

// They are cut from the left of the rows.
void draw_lineup_buttons(Race& race, Rect& first, Rect& second, Rect& third) {
    // The foot of the ladder has no rules, which would leave the other races little to show.
    SearchOptions base = race.entrants().front();
    base.rules = base.rules.empty() ? SearchOptions{}.rules : base.rules;
    base.heuristic = race.entrants().back().heuristic;

    draw_lineup_button(race, first, 2, "Rule ladder",
                       {SDLK_l, "Race no rules against one more each"}, {rule_ladder(base)});
    draw_lineup_button(race, first, 1, "Algorithms",
                       {SDLK_a, "Race BFS, DFS, greedy search and A*"}, {every_algorithm(base)});
    draw_lineup_button(race, first, 0, "Heuristics", {SDLK_h, "Race every heuristic"},
                       {every_heuristic(base)});
    draw_lineup_button(race, second, 1, "Shortest",
                       {SDLK_s, "Race the searches that find a shortest solution"},
                       {every_shortest_search(base)});
    draw_lineup_button(race, second, 0, "Moves or pushes", {SDLK_m, "Race the two kinds of edge"},
                       {both_metrics(base)});
    draw_lineup_button(
        race, third, 1,
        compact() || third.width > px(400) ? "From BFS to the solver" : "To the solver",
        {SDLK_b, "From BFS to the solver: race each idea of the lessons in turn"},
        from_bfs_to_solver(base.order));
    if (button(
            share_of_row(third, "Add", 0), "Add",
            {SDLK_n, "Add a configuration, up to six", race.lineup().size() < Race::most_lanes})) {
        race.add_entrant();
    }
}

}  // namespace

void draw_lineup_bar(Race& race, Rect area) {
    area = draw_plate(area).inset(px(6));

    draw_lineup_buttons(race, area, area, area);
    // In a narrow window, the metric joins the algorithm in its menu.
    const float metric_width = px(lineup_metrics(race).size() > 2 ? 256 : 186);
    const bool has_room = area.width >= metric_width + px(140);
    if (has_room) {
        draw_metric_for_all(race, area.cut_right(metric_width, px(8)));
    }
    const Rect chooser = area.cut_right(px(128), px(10));
    const std::optional<Algorithm> algorithm = choice_of_all(race, &SearchOptions::algorithm);
    draw_box(chooser, theme().well, px(8));
    draw_choice_face(chooser, algorithm ? title_of(*algorithm) : "Mixed");
    if (Menu menu{chooser, "Algorithm for all", px(280), {.look = Look::bare}}) {
        if (draw_algorithm_for_all(race)) {
            menu.close();
        }
        if (!has_room) {
            draw_metric_for_all(race, next_row(control_height(), 0));
        }
    }
    if (area.width > text_width("For all")) {
        draw_text(area, "For all", muted_style(Align::right));
    }
}

void draw_lineup_sheet(Race& race, Rect area) {
    const Panel panel("line-up", area);
    Rect first = next_row(control_height());
    Rect second = next_row(control_height());
    Rect third = next_row(control_height());
    draw_lineup_buttons(race, first, second, third);
    heading("For all; tap a card to change one");
    draw_algorithm_for_all(race);
    draw_metric_for_all(race, next_row(control_height()));
    heading("Pace");
    draw_pace_slider(race.pace, next_row(control_height(), 0));
}

}  // namespace sokoscope::ui
