#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>

#include "core/replay.h"
#include "core/words.h"
#include "model/library/my_solutions.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"
#include "ui/kit/widgets.h"
#include "ui/play/panels.h"

namespace sokoscope::ui {
namespace {

void draw_score_row(std::string_view name, std::string_view moves, std::string_view pushes,
                    TextStyle style) {
    Rect row = next_row(px(24), px(2));
    style.align = Align::right;
    draw_text(row.cut_right(px(62)), pushes, style);
    draw_text(row.cut_right(px(62)), moves, style);
    draw_text(row, name, muted_style());
}

void draw_best_row(std::string_view name, const BestSolutions& best) {
    draw_score_row(name, best.empty() ? "–" : with_commas(best.fewest_moves.size()),
                   best.empty() ? "–" : with_commas(pushes_in(best.fewest_pushes)), {Font::strong});
}

void draw_record_buttons(Rect row, Play& play, Workspace& workspace) {
    Logbook& logbook = play.logbook();
    if (button(row.column(0, 2, px(8)), "Solutions…",
               {SDLK_o, "List this level's solutions and bookmarks"})) {
        logbook.list_open = true;
    }
    // Two buttons share this place, because only one of them is useful at a time.
    const Rect place = row.column(1, 2, px(8));
    const bool under_way = play.can_bookmark();
    const bool marked = logbook.has_bookmark(play.game().played());
    if (under_way && button(place, marked ? "Bookmarked" : "Bookmark",
                            {SDLK_k, "Keep this position in the level's list", !marked})) {
        play.bookmark();
    }
    if (button(under_way ? Rect() : place, "Next unsolved",
               {SDLK_n, "Go to the next level that you have not won"})) {
        play_next_unsolved(workspace, workspace.collection(), logbook.records());
    }
}

void draw_best_scores(Play& play) {
    const auto optimum = [&](Metric metric) {
        const auto fewest = play.optima().fewest(metric);
        return fewest ? with_commas(*fewest) : "–";
    };
    draw_score_row("", "moves", "pushes", note_style());
    if (compact()) {
        draw_score_row("This game", with_commas(play.game().moves()),
                       with_commas(play.game().pushes().size()), {Font::strong});
    }
    draw_best_row("Your best", play.best());
    if (const BestSolutions& helped = play.logbook().best_with_help(); !helped.empty()) {
        draw_best_row("With help", helped);
    }
    if (const BestSolutions& known = play.logbook().best_known(); !known.empty()) {
        draw_best_row("Best known", known);
    }
    draw_score_row("Best possible", optimum(Metric::moves), optimum(Metric::pushes),
                   {Font::strong});
    add_space(px(4));
}

// In a backward game, a box is in place on a square where a box starts.
std::string boxes_in_place(const Game& game, std::string_view joint) {
    const Level& level = game.level();
    const auto placed = std::ranges::count_if(game.position().boxes, [&](Cell box) {
        return game.is_backward() ? level.start.has_box(box) : level.board.is_goal(box);
    });
    return fmt::format("{}{}{}", placed, joint, level.board.boxes_to_place());
}

void draw_counts(const Game& game) {
    const Rect cards = next_row(px(64), px(10));
    const auto card = [&](int column, std::string_view name, const std::string& value) {
        stat_card(cards.column(column, 3, px(8)), name, value, theme().text);
    };
    card(0, "Moves", with_commas(game.moves()));
    card(1, game.is_backward() ? "Pulls" : "Pushes", with_commas(game.pushes().size()));
    card(2, game.is_backward() ? "On rings" : "On goals", boxes_in_place(game, "/"));
}

// Fills this height. It lists the keys if there is room for them.
void draw_keys_or_space(float height) {
    const float height_of_keys = px(176);
    if (height < height_of_keys + px(12) || presenting() || by_finger()) {
        add_space(std::max(px(4), height));
        return;
    }
    const float end = remaining_area().y + height;
    add_space(height - height_of_keys);
    heading("Keys");
    key_row({"←", "↑", "↓", "→"}, "or WASD: move");
    key_row({"Backspace", key_name(ctrl(SDLK_y))}, "undo, redo");
    key_row({"R"}, "restart");
    key_row({"PageUp", "PageDown"}, "levels");
    if (const std::string key = key_name(SDLK_F8); !key.empty()) {
        key_row({key}, "row and column numbers");
    }
    add_space(end - remaining_area().y);
}

constexpr std::array<std::string_view, 3> light_names{"Off", "Plain deadlocks only", "Everything"};

void draw_light_menu(Rect area, Settings& settings) {
    constexpr std::array<std::string_view, 3> faces{"Light: off", "Light: plain", "Light: all"};
    draw_choice_face(area, faces[static_cast<int>(settings.light)]);
    if (Menu menu{area,
                  "Light",
                  px(260),
                  {.help = "Choose how much the light tells you (L)", .look = Look::bare}}) {
        heading("The light shows");
        for (const Light light : {Light::everything, Light::plain_deadlocks, Light::off}) {
            if (menu.item(light_names[static_cast<int>(light)], true,
                          light == settings.light ? "chosen" : "")) {
                settings.light = light;
            }
        }
        add_space(px(6));
        toggle(next_row(touchable(30), 0), "Show dead squares", settings.dead_squares_in_play, {},
               by_finger() ? "" : key_name(SDLK_e));
    }
}

void draw_ways_to_look(Play& play, Workspace& workspace) {
    Rect row = next_row(control_height(), 0);
    if (button(row.cut_left(row.width * 0.4F, px(6)), "Play backward",
               {.help = "Pull the boxes away from the solved board (P)",
                .look = play.is_backward() ? Look::selected : Look::plain})) {
        play.turn_round();
    }
    if (button(row, "Watch from here",
               {.help = "Watch a search that starts from this position",
                .enabled = !play.is_backward()})) {
        workspace.send(Mode::watch, route_of(play.game().played()));
    }
}

}  // namespace

void read_switch_keys(Play& play, Settings& settings) {
    if (shortcut({SDLK_l}, "Change the light: everything, plain deadlocks only, off")) {
        settings.light = settings.light == Light::everything        ? Light::plain_deadlocks
                         : settings.light == Light::plain_deadlocks ? Light::off
                                                                    : Light::everything;
    }
    if (shortcut({SDLK_e}, "Show or hide the dead squares")) {
        settings.dead_squares_in_play = !settings.dead_squares_in_play;
    }
    if (shortcut({SDLK_p}, play.is_backward() ? "Play forward" : "Play backward")) {
        play.turn_round();
    }
}

void draw_side_panel(Rect area, Play& play, Workspace& workspace, TrailPanel& trail) {
    const Panel panel("side", area);
    draw_counts(play.game());
    draw_light_rows(play, workspace);
    draw_more_help_rows(play);
    if (!presenting()) {
        add_space(px(6));
        // In a low window, a hint takes the place of the table, so that the buttons stay in sight.
        const float table_and_buttons = px(150) + 3 * control_height();
        if (!play.hints().shows_card() || remaining_area().height >= table_and_buttons) {
            draw_best_scores(play);
        }
        draw_record_buttons(next_row(control_height()), play, workspace);
    }
    draw_keys_or_space(remaining_area().height - 2 * control_height() - px(6));
    Rect switches = next_row(control_height(), px(4));
    draw_light_menu(switches.cut_left(text_width("Light: plain") + px(40), px(8)),
                    workspace.settings);
    trail.draw_switch(switches);
    draw_ways_to_look(play, workspace);
}

float draw_help_sheet(Rect area, Play& play, Workspace& workspace) {
    const Panel panel("help", area);
    draw_light_rows(play, workspace);
    const float height = panel.height_needed();
    draw_more_help_rows(play);
    draw_light_menu(next_row(control_height()), workspace.settings);
    draw_ways_to_look(play, workspace);
    return height;
}

void draw_score_sheet(Rect area, Play& play, Workspace& workspace, TrailPanel& trail) {
    const Panel panel("score", area);
    draw_best_scores(play);
    draw_record_buttons(next_row(control_height()), play, workspace);
    add_space(px(6));
    fact_row(play.is_backward() ? "Boxes on rings" : "Boxes on goals",
             boxes_in_place(play.game(), " of "));
    if (play.map_offer().is_made()) {
        trail.draw_switch(next_row(control_height(), px(2)));
    }
    trail.draw_map_row();
    add_space(px(6));
    draw_replay_buttons(next_row(control_height()), play);
    draw_clipboard_buttons(next_row(control_height(), 0), play, workspace);
}

}  // namespace sokoscope::ui
