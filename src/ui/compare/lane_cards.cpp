#include <fmt/format.h>

#include <array>

#include "core/words.h"
#include "model/compare/lineup.h"
#include "ui/compare/race_views.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"
#include "ui/kit/text.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

enum class LaneRequest : std::uint8_t { nothing, watch, swap_pictures, remove };

void draw_lane_settings(const Level& level, SearchOptions& options) {
    choose_algorithm(options.algorithm, px(6));
    choose_heuristic(options, touchable(30), px(6));
    choose_metric(next_row(touchable(30)), level, options.metric);
    heading("Throw away");
    bool drops_duplicates = !options.keep_duplicates;
    toggle(next_row(touchable(26), 0), "Duplicate", drops_duplicates);
    options.keep_duplicates = !drops_duplicates;
    for (const Rule rule : all_rules) {
        bool on = options.rules.contains(rule);
        toggle(next_row(touchable(26), 0), title_of(rule), on);
        options.rules.set(rule, on);
    }
    add_space(px(6));
}

// The solver has no settings.
LaneRequest draw_lane_menu(Rect area, const Level& level, SearchOptions* options, bool can_remove) {
    Menu menu{area,
              "Edit",
              px(256),
              {.help = "Change this configuration", .look = compact() ? Look::bare : Look::quiet}};
    if (!menu) {
        return LaneRequest::nothing;
    }
    if (options != nullptr) {
        draw_lane_settings(level, *options);
    }
    if (menu.item("Open in Watch")) {
        return LaneRequest::watch;
    }
    if (menu.item("Maps or boards", true, "X")) {
        return LaneRequest::swap_pictures;
    }
    return menu.item("Remove", can_remove) ? LaneRequest::remove : LaneRequest::nothing;
}

constexpr std::array<std::string_view, Race::most_lanes> race_places{"1st", "2nd", "3rd",
                                                                     "4th", "5th", "6th"};

// In a low card, the place alone stands in the corner of the picture.
void draw_lane_place(const Race& race, std::size_t lane, Rect picture) {
    if (const auto place = race.place_of(lane)) {
        const std::string_view words = race_places[*place - 1];
        const Rect badge =
            picture.cut_bottom(px(20)).cut_right(text_width(words, Font::label) + px(8));
        const bool is_solved = race.standing_of(lane).status == Status::solved;
        draw_box(badge, theme().raised, px(5));
        draw_text(badge, words,
                  {Font::label, is_solved ? theme().good : theme().bad, Align::centre});
    }
}

// "depth 12", or as much as that is for the search.
std::string how_far(const Race& race, std::size_t lane) {
    if (lane == race.lanes().size()) {
        const Board& board = race.lanes()[0].search.level().board;
        return fmt::format("{} of {} on goals",
                           boxes_on_goals(board, race.solver_page().best[0]->position),
                           board.boxes_to_place());
    }
    const Record& search = race.lanes()[lane].search;
    return search.rounds().empty() ? "depth " + with_commas(search.counters().depth)
                                   : (search.has_two_waves() ? "depths add to " : "bound ") +
                                         with_commas(search.rounds().back().bound);
}

void draw_lane_standing(const Race& race, std::size_t lane, Rect area) {
    const Status status = race.standing_of(lane).status;
    if (const auto place = race.place_of(lane)) {
        const bool is_solved = status == Status::solved;
        draw_text(
            area,
            fmt::format("{} · {}", race_places[*place - 1], is_solved ? "solved" : "no solution"),
            {Font::strong, is_solved ? theme().good : theme().bad, Align::centre});
    } else if (status == Status::running) {
        draw_text(area, how_far(race, lane), muted_style(Align::centre));
    } else {
        const std::string words = "gave out: " + how_far(race, lane);
        draw_text(area, text_width(words, Font::label) <= area.width ? words : "gave out",
                  {Font::label, theme().frontier, Align::centre});
    }
}

// Going back in time may have taken the state away.
StateId shown_state(const Race::Lane& lane) {
    return lane.shown < lane.search.counters().visited ? lane.shown : 0;
}

BoardScene lane_scene(const Race::Lane& lane, bool shows_dead_cells) {
    const Board& board = lane.search.level().board;
    BoardScene scene = scene_of(board, lane.search.position(shown_state(lane)));
    if (shows_dead_cells) {
        mark_dead(scene, board, lane.search.dead_cells());
    }
    return scene;
}

// The solver has no map, because its states are not those of the others. Their boards stand in
// while the map is being made.
void draw_lane_picture(const Race& race, std::size_t lane, SmallMaps* maps, bool shows_dead_cells,
                       Rect area) {
    if (lane == race.lanes().size()) {
        const std::optional<Replay> solution = race.standing_of(lane).solution;
        draw_board(scene_of(race.lanes()[0].search.level().board,
                            solution ? solution->end : race.solver_page().best[0]->position),
                   area);
        return;
    }
    const Race::Lane& racer = race.lanes()[lane];
    if (maps != nullptr && maps->mapmaker().map()) {
        maps->draw(lane, racer.search, shown_state(racer), area.inset(-px(sizes::gap) / 2, -px(2)));
    } else {
        draw_board(lane_scene(racer, shows_dead_cells), area);
    }
}

}  // namespace

Colour lane_colour(std::size_t lane) {
    return std::array{theme().muted, theme().visited,   theme().frontier,
                      theme().good,  theme().duplicate, theme().bad}[lane];
}

Marker lane_marker(std::size_t lane) {
    return static_cast<Marker>(lane);
}

void draw_lane_name(const Race& race, std::size_t lane, Rect area, Font font) {
    draw_marker(area.cut_left(px(11), px(5)).centre(), lane_marker(lane), lane_colour(lane));
    draw_text(area, race.label_of(lane), {font, lane_colour(lane)});
}

std::optional<std::size_t> draw_lane_cards(Race& race, SmallMaps& maps, bool& shows_boards,
                                           bool shows_dead_cells, Rect area) {
    // A panel of its own tells each card's menu from the others.
    constexpr std::array<const char*, Race::most_lanes> panel_ids{"lane 1", "lane 2", "lane 3",
                                                                  "lane 4", "lane 5", "lane 6"};
    std::vector<SearchOptions> entrants = race.entrants();
    const std::size_t lanes = race.lineup().size();
    const auto card_of = [&](std::size_t lane) {
        const int count = static_cast<int>(lanes);
        const int rows = compact() && count > 3 ? 2 : 1;
        const int columns = (count + rows - 1) / rows;
        return area.row(static_cast<int>(lane) / columns, rows, px(6))
            .column(static_cast<int>(lane) % columns, columns, px(sizes::gap));
    };
    const float padding = px(sizes::gap);
    const float words_height = 2 * line_height(Font::small);
    const bool words_fit = std::ranges::all_of(entrants, [&](const SearchOptions& entrant) {
        return paragraph_height(entrant_description(entrant), card_of(0).width - 2 * padding,
                                Font::small) <= words_height;
    });
    std::optional<std::size_t> to_watch;
    std::optional<std::size_t> to_remove;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        const bool is_solver = lane == entrants.size();
        Rect card = card_of(lane);
        const Panel panel(panel_ids[lane], card, Panel::Look::bare);
        card = draw_plate(card).inset(padding, px(sizes::gap) - px(4));
        Rect title = card.cut_top(px(sizes::list_line) - px(2));
        const LaneRequest request = draw_lane_menu(
            compact() ? card : title.cut_right(px(42)), race.lanes()[0].search.level(),
            is_solver ? nullptr : &entrants[lane], lanes > Race::fewest_lanes);
        to_watch = request == LaneRequest::watch ? lane : to_watch;
        to_remove = request == LaneRequest::remove ? lane : to_remove;

        draw_text(title, race.label_of(lane), {Font::strong, lane_colour(lane)});
        if (card.height > px(!shows_boards && lanes > 4 ? 250 : 170) && words_fit) {
            const Rect words = card.cut_top(words_height, px(4));
            draw_paragraph(words,
                           is_solver ? "Several engines, for any solution"
                                     : entrant_description(entrants[lane]),
                           note_style());
        }
        const bool is_low = card.height < px(110);
        if (!is_low) {
            draw_lane_standing(race, lane, card.cut_bottom(px(22), px(4)));
        }
        if (request == LaneRequest::swap_pictures ||
            touch(card, "Maps or boards", Control::Kind::area).clicked) {
            shows_boards = !shows_boards;
        }
        draw_lane_picture(race, lane, shows_boards ? nullptr : &maps, shows_dead_cells, card);
        if (is_low) {
            draw_lane_place(race, lane, card);
        }
    }
    if (to_remove) {
        race.remove_entrant(*to_remove);
    } else if (entrants != race.entrants()) {
        race.set_entrants(std::move(entrants));
    }
    return to_watch;
}

}  // namespace sokoscope::ui
