#include "ui/import/roles_step.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>

#include "core/level.h"
#include "core/words.h"
#include "text/printable.h"
#include "ui/edit/panels.h"
#include "ui/kit/draw.h"
#include "ui/kit/pan_zoom.h"
#include "ui/kit/panel.h"
#include "ui/kit/text.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {
namespace {

Rect square_in(Rect board, const KindGrid& grid, int square) {
    return board.column(square % grid.width, grid.width).row(square / grid.width, grid.height);
}

void select_square_at(Point pointer, Rect board, RoleChoice& choice) {
    for (int square = 0; square < std::ssize(choice.kinds().kinds); ++square) {
        if (square_in(board, choice.kinds(), square).contains(pointer)) {
            choice.select_square(square);
        }
    }
}

void outline_selection(Rect board, const RoleChoice& choice, bool one_tile_only) {
    for (int square = 0; square < std::ssize(choice.kinds().kinds); ++square) {
        if (one_tile_only ? square == choice.selected_square()
                          : choice.kinds().kinds[square] == choice.selected()) {
            const Rect lit = square_in(board, choice.kinds(), square);
            const float width = std::min(px(2.5F), lit.width / 6);
            draw_outline(lit.inset(width), black.faded(0.6F), 0, 2 * width);
            draw_outline(lit.inset(width), white, 0, width);
        }
    }
}

// The largest font in which every symbol fits a square. A symbol may be a whole word.
Font symbol_font(const Importer& importer, float side) {
    for (const Font font : {Font::title, Font::body}) {
        const auto fits = [&](const std::string& symbol) {
            return std::max(text_width(printable(symbol), font), line_height(font)) <= 0.8F * side;
        };
        if (std::ranges::all_of(importer.symbols(), fits)) {
            return font;
        }
    }
    return Font::small;
}

void draw_kind_cards(Rect area, Importer& importer, const Texture* texture) {
    RoleChoice& choice = importer.choice;
    const int count = static_cast<int>(choice.roles().size());
    const float least_width = area.height * 0.62F;
    const int places = std::min(count, std::max(1, static_cast<int>(area.width / least_width)));
    const int first = std::clamp(choice.selected() - places / 2, 0, count - places);
    area = area.centred(std::min(area.width, 0.9F * area.height * static_cast<float>(places)),
                        area.height);
    for (Kind kind = first; kind < first + places; ++kind) {
        Rect card = area.column(kind - first, places, px(4));
        const Touch pointer = touch(card, fmt::format("Kind {}", kind + 1), Control::Kind::area);
        if (pointer.clicked) {
            choice.select(kind);
        }
        const bool selected = choice.selected() == kind;
        draw_box(card,
                 selected ? theme().accent_soft : theme().raised.faded(pointer.hovered ? 1 : 0.5F),
                 px(8));
        if (selected) {
            draw_outline(card, theme().accent, px(8), px(2));
        }
        card = card.inset(px(6));
        const auto square_at = [&](int index) {
            const Rect half = card.row(index, 2, px(6));
            return half.centred(half.height, half.height);
        };
        if (texture != nullptr) {
            texture->draw(rect_of(importer.lattice(), choice.samples()[kind]), square_at(0));
        } else {
            const std::string& symbol = importer.symbols()[kind];
            draw_text(card.row(0, 2), symbol == " " ? "space" : printable(symbol),
                      {symbol == " " ? Font::small : symbol_font(importer, card.width),
                       {},
                       Align::centre});
        }
        Grid named(1, 1);
        named.at(0, 0) = tile_of(choice.roles()[kind]);
        draw_board(scene_of(named), square_at(1));
        draw_outline(square_at(1), theme().line, 0, px(1));
        if (pointer.hovered) {
            tooltip(name_of(choice.roles()[kind]));
        }
    }
}

void draw_symbol_grid(Rect area, Importer& importer) {
    RoleChoice& choice = importer.choice;
    const KindGrid& grid = choice.kinds();
    const Point size{static_cast<float>(grid.width), static_cast<float>(grid.height)};
    const float side = std::min({area.width / size.x, area.height / size.y, px(64)});
    const Rect board = area.centred(side * size.x, side * size.y);
    const Font font = symbol_font(importer, side);
    for (int square = 0; square < std::ssize(grid.kinds); ++square) {
        const Rect cell = square_in(board, grid, square);
        const bool selected = grid.kinds[square] == choice.selected();
        draw_box(cell.inset(side / 24), selected ? theme().accent_soft : theme().raised.faded(0.5F),
                 side / 8);
        if (side >= px(12)) {
            draw_text(cell, printable(importer.symbols()[grid.kinds[square]]),
                      {font, selected ? theme().accent : theme().muted, Align::centre});
        }
    }
    if (const Touch pointer = touch(board, "Symbols", Control::Kind::area); pointer.pressed) {
        select_square_at(pointer.pointer, board, choice);
    }
}

void draw_import_verdict(Importer& importer) {
    RoleChoice& choice = importer.choice;
    const Grid board = choice.board();
    const auto problem = why_invalid(board);
    if (const auto doubt = problem ? problem : unequal_counts_warning(board)) {
        paragraph("Check this: " + *doubt,
                  {Font::strong, problem ? theme().bad : theme().frontier});
    } else if (choice.reading_count() > 1) {
        paragraph("Two readings are about as likely. Choose the right board.",
                  {Font::strong, theme().frontier});
    } else if (importer.is_doubtful()) {
        paragraph(importer.picture() ? "This is a doubtful guess. Check the grid and the roles."
                                     : "This is a doubtful guess. Check the roles.",
                  {Font::strong, theme().frontier});
    } else {
        paragraph(
            fmt::format("{} and as many goals{}.", counted(board.count(&Tile::box), "box", "boxes"),
                        importer.is_known_game() ? ", in tiles that you have confirmed" : ""),
            {Font::strong, theme().good});
    }
    if (importer.picture() && std::ranges::count(choice.roles(), Role::player_on_goal) > 0) {
        paragraph("One goal is taken to lie under the player.", note_style());
    }
    if (choice.lacks_one_goal() &&
        button(next_row(control_height()), "Put a goal under the player")) {
        choice.put_goal_under_player();
    }
}

// A click chooses the reading, or a square of the one that is chosen.
void draw_reading(Rect area, int reading, Importer& importer) {
    RoleChoice& choice = importer.choice;
    const bool has_rival = choice.reading_count() > 1;
    const bool is_chosen = reading == choice.chosen_reading();
    const std::string name = has_rival ? fmt::format("Reading {}", reading + 1) : "The level";
    const Touch pointer = touch(area, name, Control::Kind::area);
    if (has_rival) {
        draw_box(area,
                 is_chosen ? theme().accent_soft : theme().raised.faded(pointer.hovered ? 1 : 0.5F),
                 px(8));
        draw_outline(area, is_chosen ? theme().accent : theme().line, px(8), px(is_chosen ? 2 : 1));
        area = area.inset(px(6));
    }
    draw_heading(area.cut_top(px(sizes::import_caption)),
                 has_rival ? name + (is_chosen ? ": chosen" : "")
                 : importer.level_count() > 1
                     ? fmt::format("One of {} levels", with_commas(importer.level_count()))
                     : name);
    const BoardScene scene = scene_of(choice.board_of_reading(reading));
    const Rect board = draw_board(scene, area).rect_of(scene);
    if (pointer.pressed && is_chosen) {
        select_square_at(pointer.pointer, board, choice);
    } else if (pointer.pressed) {
        choice.choose_reading(reading);
    }
}

// The editor's brushes, with the keys that they have there.
std::optional<Role> draw_role_picker(Role chosen) {
    std::array<Role, brush_count> roles{};
    for (int index = 0; index < brush_count; ++index) {
        roles[index] = *std::ranges::find(all_roles, tile_of(static_cast<Brush>(index)),
                                          [](Role any) { return tile_of(any); });
    }
    const auto held = static_cast<Brush>(std::ranges::find(roles, chosen) - roles.begin());
    std::optional<Brush> picked = compact() ? draw_brush_strip(held) : std::nullopt;
    for (int index = 0; !compact() && index < brush_count; ++index) {
        if (const auto brush = static_cast<Brush>(index); draw_brush_row(brush, brush == held)) {
            picked = brush;
        }
    }
    return picked ? std::optional(roles[static_cast<int>(*picked)]) : std::nullopt;
}

void draw_tolerance_slider(Importer& importer) {
    constexpr double least = Importer::least_tolerance;
    constexpr double range = Importer::most_tolerance / least;
    double share = 1 - std::log(importer.tolerance() / least) / std::log(range);
    if (slider(next_row(touchable(24), 0), "Kinds of tile", share)) {
        importer.set_tolerance(static_cast<float>(least * std::pow(range, 1 - share)));
    }
    const Rect ends = next_row(px(20));
    draw_text(ends, "fewer kinds", note_style());
    draw_text(ends, "more kinds", note_style(Align::right));
}

}  // namespace

void RolesStep::draw(Rect area, Rect side, Importer& importer, const Texture* texture) {
    RoleChoice& choice = importer.choice;
    area = area.inset(px(sizes::picture_margin));
    draw_kind_cards(area.cut_bottom(px(sizes::tile_kinds), px(sizes::gap)), importer, texture);
    // Side by side, or one over the other: whichever makes the two boards larger.
    const bool beside =
        static_cast<float>(choice.kinds().width) / static_cast<float>(choice.kinds().height) <
        area.width / area.height;
    const auto half = [&](int index) {
        return beside ? area.column(index, 2, px(14)) : area.row(index, 2, px(8));
    };
    Rect original = half(0);
    const Rect result = half(1);
    Rect caption = original.cut_top(px(sizes::import_caption));
    if (texture != nullptr) {
        if (!compact()) {
            view_.draw_buttons(caption);
        }
        draw_picture(original, importer, *texture);
    } else {
        draw_symbol_grid(original, importer);
    }
    draw_heading(caption, texture != nullptr ? "The picture" : "The text");
    const int readings = choice.reading_count();
    for (int reading = 0; reading < readings; ++reading) {
        draw_reading(
            beside ? result.row(reading, readings, px(8)) : result.column(reading, readings, px(8)),
            reading, importer);
    }
    if (readings > 1 && shortcut({SDLK_o}, "Choose the other reading")) {
        choice.choose_reading(1 - choice.chosen_reading());
    }

    const bool is_level = !why_invalid(choice.board());
    Rect buttons = side.cut_bottom(touchable(40), px(8));
    {
        const Panel panel("role controls", side, Panel::Look::bare);
        draw_controls(importer);
    }
    if (button_from_left(buttons, "Edit", {SDLK_e, "Open it in the editor", !importer.busy()})) {
        importer.open_in_editor();
    } else if (button(buttons, importer.level_count() > 1 ? "Open the levels" : "Open the level",
                      {SDLK_RETURN, {}, is_level && !importer.busy(), Look::primary})) {
        importer.open_levels();
    }
}

void RolesStep::draw_picture(Rect area, Importer& importer, const Texture& texture) {
    const Clip clip(area);
    view_.draw(texture, rect_of(importer.lattice()), area);
    const Rect board = view_.on_screen(rect_of(importer.lattice()));
    outline_selection(board, importer.choice, one_tile_only_ && importer.choice.selected_square());
    const PanZoom motion = pan_zoom(area, "Screenshot");
    view_.pan_by(motion.pan);
    view_.zoom_by(motion.zoom, motion.anchor);
    if (motion.touch.clicked) {
        select_square_at(motion.touch.pointer, board, importer.choice);
    }
}

void RolesStep::draw_controls(Importer& importer) {
    RoleChoice& choice = importer.choice;
    draw_import_verdict(importer);
    add_space(px(4));
    heading(importer.picture() ? "The marked tiles are" : "The marked symbol is");
    if (const auto role = draw_role_picker(choice.roles()[choice.selected()])) {
        one_tile_only_ ? choice.assign_to_square(*role) : choice.assign(*role);
    }
    if (shortcut({SDLK_RIGHT}, "")) {
        choice.select(choice.selected() + 1);
    }
    if (shortcut({SDLK_LEFT}, "")) {
        choice.select(choice.selected() - 1);
    }
    add_space(px(6));
    if (!importer.picture()) {
        paragraph("On the command line:", note_style());
        paragraph("--legend '" + printable(importer.legend()) + "'", {Font::small});
        return;
    }
    toggle(next_row(control_height()), "Only the tile that I click", one_tile_only_, {SDLK_t});
    draw_tolerance_slider(importer);
    if (button(next_row(control_height()), "Correct the grid", {SDLK_g})) {
        importer.stage = Importer::Stage::grid;
    }
}

}  // namespace sokoscope::ui
