#include "ui/import/names_step.h"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "core/words.h"
#include "ui/edit/panels.h"
#include "ui/import/screenshot_view.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {
namespace {

// Each group's most typical tile, with what it has been named below.
void draw_group_cards(Rect area, ScreenshotImport& importer, const Texture& texture) {
    TileNaming& naming = importer.naming;
    const int count = static_cast<int>(naming.groups().size());
    const int places = std::min(count, std::max(1, static_cast<int>(area.width / px(60))));
    const int first =
        std::clamp(static_cast<int>(naming.selected()) - places / 2, 0, count - places);
    area = area.centred(px(60) * static_cast<float>(places), area.height);
    for (int group = first; group < first + places; ++group) {
        Rect card = area.column(group - first, places, px(4));
        const Touch pointer = touch(card, fmt::format("Kind {}", group + 1), Control::Kind::area);
        if (pointer.clicked) {
            naming.select(group);
        }
        if (std::cmp_equal(naming.selected(), group)) {
            draw_box(card, theme().accent_soft, px(8));
            draw_outline(card, theme().accent, px(8), px(2));
        } else if (pointer.hovered) {
            draw_box(card, theme().raised, px(8));
        }
        card = card.inset(px(6));
        const ScreenshotView sample(texture,
                                    rect_of(importer.lattice(), naming.groups()[group].front()),
                                    card.cut_top(card.width, px(4)));
        if (const auto name = naming.name_of(group)) {
            Grid named(1, 1);
            named.at(0, 0) = tile_of(*name);
            draw_board(scene_of(named), card);
            draw_outline(card.centred(card.height, card.height), theme().line, 0, px(1));
        } else {
            draw_text(card, "?", {Font::title, theme().frontier, Align::centre});
        }
    }
}

void draw_selected_tiles(Rect area, ScreenshotImport& importer, const Texture& texture) {
    TileNaming& naming = importer.naming;
    const capture::Lattice& lattice = importer.lattice();
    const ScreenshotView view(texture, rect_of(lattice), area);
    const Rect board = view.on_screen(rect_of(lattice));
    const Touch pointer = touch(board, "Screenshot", Control::Kind::area);
    for (int tile = 0; pointer.pressed && tile < lattice.tile_count(); ++tile) {
        if (view.on_screen(rect_of(lattice, tile)).contains(pointer.pointer)) {
            naming.select(naming.group_of(tile));
        }
    }
    draw_box(board, black.faded(0.5F));
    for (const int tile : naming.groups()[naming.selected()]) {
        const Rect lit = view.on_screen(rect_of(lattice, tile));
        texture.draw(rect_of(lattice, tile), lit);
        // Outlines would hide tiles this small.
        if (lit.width >= px(14)) {
            draw_outline(lit, theme().accent, 0, px(2));
        }
    }
}

void draw_level_so_far(Rect area, const TileNaming& naming) {
    const Grid grid = naming.grid();
    const std::size_t unnamed = naming.unnamed_count();
    const auto problem = why_invalid(grid);
    const auto doubt = problem ? problem : unequal_counts_warning(grid);
    const Rect caption = area.cut_top(px(26), px(4));
    if (unnamed > 0) {
        draw_text(caption, counted(unnamed, "kind", "kinds") + " still to name",
                  {Font::strong, theme().muted, Align::centre});
    } else {
        draw_text(caption, doubt ? "Check this: " + *doubt : "The level",
                  {Font::strong, doubt ? theme().frontier : theme().good, Align::centre});
    }
    draw_board(scene_of(grid), area);
}

void draw_tolerance_slider(ScreenshotImport& importer) {
    constexpr double least = ScreenshotImport::least_tolerance;
    constexpr double range = ScreenshotImport::most_tolerance / least;
    double share = 1 - std::log(importer.tolerance() / least) / std::log(range);
    if (slider(next_row(touchable(24), 0), "Kinds of tile", share)) {
        importer.set_tolerance(static_cast<float>(least * std::pow(range, 1 - share)));
    }
    const Rect ends = next_row(px(20));
    draw_text(ends, "fewer kinds", {Font::small, theme().muted});
    draw_text(ends, "more kinds", {Font::small, theme().muted, Align::right});
}

void draw_naming_controls(ScreenshotImport& importer) {
    TileNaming& naming = importer.naming;
    heading("Step 2 of 2: what are the lit tiles?");
    if (const auto brush =
            compact() ? draw_brush_strip(naming.name_of(naming.selected())) : std::nullopt) {
        naming.name_selected(*brush);
    }
    for (int index = 0; !compact() && index < brush_count; ++index) {
        const auto brush = static_cast<Brush>(index);
        if (draw_brush_row(brush, naming.name_of(naming.selected()) == brush)) {
            naming.name_selected(brush);
        }
    }
    if (shortcut({SDLK_RIGHT}, "")) {
        naming.select(naming.selected() + 1);
    }
    if (shortcut({SDLK_LEFT, SDLK_BACKSPACE}, "")) {
        naming.select(naming.selected() + naming.groups().size() - 1);
    }
    add_space(px(6));
    paragraph(
        "Outside the walls counts as floor. If unlike tiles are lit together, ask for more kinds.",
        {Font::small, theme().muted});
    draw_tolerance_slider(importer);
}

}  // namespace

void draw_names_step(Rect area, Rect side, ScreenshotImport& importer, const Texture& texture) {
    area = area.inset(px(compact() ? 6 : 14));
    draw_group_cards(area.cut_bottom(px(92), px(12)), importer, texture);
    // Side by side, or one over the other: whichever makes the two boards larger.
    const Rect board = rect_of(importer.lattice());
    const bool beside = board.width / board.height < area.width / area.height;
    const auto half = [&](int index) {
        return beside ? area.column(index, 2, px(14)) : area.row(index, 2, px(8));
    };
    Rect original = half(0);
    const std::size_t lit = importer.naming.groups()[importer.naming.selected()].size();
    draw_text(original.cut_top(px(26), px(4)),
              fmt::format("Kind {} of {}: {}", importer.naming.selected() + 1,
                          importer.naming.groups().size(), counted(lit, "tile", "tiles")),
              {Font::strong, {}, Align::centre});
    draw_selected_tiles(original, importer, texture);
    draw_level_so_far(half(1), importer.naming);

    Rect buttons = side.cut_bottom(touchable(40), px(8));
    {
        const Panel panel("naming controls", side, Panel::Look::bare);
        draw_naming_controls(importer);
    }
    if (button_from_left(buttons, "Back")) {
        importer.stage = ScreenshotImport::Stage::grid;
    }
    if (button(buttons, "Open in the editor",
               {SDLK_RETURN, {}, importer.naming.unnamed_count() == 0, Look::primary})) {
        importer.finish();
    }
}

}  // namespace sokoscope::ui
