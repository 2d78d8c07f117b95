#include "ui/import/grid_step.h"

#include <fmt/format.h>

#include <cmath>

#include "core/words.h"
#include "ui/edit/panels.h"
#include "ui/kit/draw.h"
#include "ui/kit/pan_zoom.h"
#include "ui/kit/panel.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {
namespace {

// Light on dark, to show over any game's colours.
void draw_lattice_lines(Rect board, const capture::Lattice& lattice) {
    for (const auto& [colour, thickness] :
         {std::pair{black.faded(0.55F), px(3)}, std::pair{white.faded(0.9F), px(1)}}) {
        for (int line = 0; line <= lattice.columns.tiles; ++line) {
            const float x = std::round(board.column(line, lattice.columns.tiles).x);
            draw_line({x, board.y}, {x, board.bottom()}, colour, thickness);
        }
        for (int line = 0; line <= lattice.rows.tiles; ++line) {
            const float y = std::round(board.row(line, lattice.rows.tiles).y);
            draw_line({board.x, y}, {board.right(), y}, colour, thickness);
        }
    }
}

void draw_corner_handle(bool right, bool bottom, const ScreenshotView& view, Importer& importer) {
    capture::Lattice lattice = importer.lattice();
    const Rect board = view.on_screen(rect_of(lattice));
    const Point corner{right ? board.right() : board.x, bottom ? board.bottom() : board.y};
    const Touch handle =
        touch(Rect{corner.x, corner.y}.centred(touchable(24), touchable(24)),
              fmt::format("{} {} corner", bottom ? "Bottom" : "Top", right ? "right" : "left"),
              Control::Kind::area);
    draw_disc(corner, px(handle.hovered || handle.held ? 10 : 8), white);
    draw_disc(corner, px(handle.hovered || handle.held ? 8 : 6), theme().accent);
    if (handle.held && !handle.pressed && handle.motion != Point{}) {
        const Point place = view.in_picture(handle.pointer);
        (right ? lattice.columns.end : lattice.columns.start) = place.x;
        (bottom ? lattice.rows.end : lattice.rows.start) = place.y;
        importer.adjust(lattice);
    }
}

void nudge_lattice_by_keys(capture::Lattice& lattice) {
    const auto nudge = [](capture::Ruling& ruling, SDL_Keycode arrow, int pixels) {
        ruling.start += shortcut({arrow}, "") ? pixels : 0;
        ruling.end += shortcut({shift(arrow)}, "") ? pixels : 0;
    };
    nudge(lattice.columns, SDLK_LEFT, -1);
    nudge(lattice.columns, SDLK_RIGHT, 1);
    nudge(lattice.rows, SDLK_UP, -1);
    nudge(lattice.rows, SDLK_DOWN, 1);
}

void draw_fit_verdict(const Importer& importer) {
    const std::size_t kinds = importer.choice.roles().size();
    if (importer.busy()) {
        paragraph("Fitting the grid…", muted_style());
    } else if (importer.choice.empty()) {
        paragraph("Hardly any two tiles look alike, so the grid does not fit yet.",
                  {.colour = theme().bad});
    } else if (importer.is_doubtful()) {
        paragraph(counted(kinds, "kind", "kinds") +
                      " of tile, which make no sure level: check that the grid fits.",
                  {.colour = theme().frontier});
    } else {
        paragraph(fmt::format("{} kinds of tile.", kinds), {Font::strong, theme().good});
    }
}

void draw_grid_controls(Importer& importer) {
    heading("The grid");
    if (compact()) {
        draw_fit_verdict(importer);
    }
    paragraph(
        "The lines should run between the tiles. If they do not, drag from one corner of the "
        "board to the opposite one.");
    paragraph(
        by_finger()
            ? "To fine-tune, pinch to zoom and drag a blue corner."
            : "To fine-tune, drag a blue corner. Arrow keys move the top left one; with Shift, the "
              "bottom right one.",
        note_style());
    add_space(px(8));
    capture::Lattice lattice = importer.lattice();
    lattice.columns.tiles = draw_side_length("Columns", lattice.columns.tiles);
    lattice.rows.tiles = draw_side_length("Rows", lattice.rows.tiles);
    nudge_lattice_by_keys(lattice);
    importer.adjust(lattice);
    if (button(next_row(control_height()), "Guess again",
               {SDLK_g, "Count the tiles between these corners"})) {
        importer.mark_corners(importer.lattice());
    }
    if (!compact()) {
        add_space(px(8));
        draw_fit_verdict(importer);
    }
}

}  // namespace

void GridStep::draw(Rect area, Rect side, Importer& importer, const Texture& texture) {
    if (!compact()) {
        Rect bar = area.cut_top(control_height() + px(8)).inset(px(4));
        view_.draw_buttons(bar);
    }
    const auto picture = importer.picture();
    const Rect whole{0, 0, static_cast<float>(picture->width), static_cast<float>(picture->height)};
    {
        const Clip clip(area);
        view_.draw(texture, whole, area.inset(px(14)));
        if (!first_corner_) {
            draw_lattice_lines(view_.on_screen(rect_of(importer.lattice())), importer.lattice());
            for (int corner = 0; corner < 4; ++corner) {
                draw_corner_handle(corner % 2 == 1, corner >= 2, view_, importer);
            }
        }
        mark_corners(area, importer);
    }

    if (button(side.cut_bottom(touchable(40), px(8)), "On to the roles",
               {SDLK_RETURN, {}, !importer.choice.empty() && !importer.busy(), Look::primary})) {
        importer.stage = Importer::Stage::roles;
    }
    const Panel panel("grid controls", side, Panel::Look::bare);
    draw_grid_controls(importer);
}

void GridStep::mark_corners(Rect area, Importer& importer) {
    const Touch pointer = touch(area, "Screenshot", Control::Kind::area);
    view_.zoom_by(std::pow(1.2F, pointer.wheel), pointer.pointer);
    view_.pan_by(pointer.right_held ? pointer.motion : Point());
    if (const auto pinch = pinch_in(area)) {
        view_.pan_by(pinch->pan);
        view_.zoom_by(pinch->zoom, pinch->centre);
    }
    const Point here = view_.in_picture(pointer.pointer);
    if (pointer.pressed) {
        first_corner_ = here;
    }
    if (!first_corner_) {
        return;
    }
    const capture::Lattice outline{
        {std::min(first_corner_->x, here.x), std::max(first_corner_->x, here.x)},
        {std::min(first_corner_->y, here.y), std::max(first_corner_->y, here.y)}};
    if (pointer.held) {
        draw_box(view_.on_screen(rect_of(outline)), theme().accent.faded(0.2F));
        draw_lattice_lines(view_.on_screen(rect_of(outline)), outline);
    } else {
        // A second finger takes the pointer away: that is a pinch, and no choice of corners.
        if (pointer.pointer != Pointer::nowhere) {
            importer.mark_corners(outline);
        }
        first_corner_.reset();
    }
}

}  // namespace sokoscope::ui
