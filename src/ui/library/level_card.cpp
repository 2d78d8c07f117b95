#include "ui/library/level_card.h"

#include <fmt/format.h>

#include "core/words.h"
#include "text/printable.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/text.h"

namespace sokoscope::ui {

std::string shown_start_of(std::string_view text) {
    return printable(text.substr(0, 600));
}

void draw_thumbnail(const Entry& entry, const LibraryItem* item, Rect area) {
    if (item != nullptr && item->kind != LibraryItem::Kind::level) {
        draw_text(area, item->kind == LibraryItem::Kind::lesson ? "A lesson" : "A collection",
                  muted_style(Align::centre));
        return;
    }
    if (item == nullptr && !entry.valid()) {
        draw_text(area.cut_top(px(24)), "× Invalid", {Font::strong, theme().bad});
        // The legend in brackets is left to the line of details.
        const Clip clip(area);
        draw_paragraph(area, shown_start_of(entry.problem->substr(0, entry.problem->find(" ("))),
                       note_style());
        return;
    }
    if (!entry.valid()) {
        draw_text(area.cut_bottom(px(18)), "Unfinished",
                  {Font::small, theme().frontier, Align::centre});
    }
    const Grid& grid = entry.grid;
    if (grid.width() > 0 && grid.height() > 0) {
        const auto level = entry.valid() ? std::optional(Level(grid)) : std::nullopt;
        draw_board(level ? scene_of(level->board, level->start) : scene_of(grid),
                   fit_board(grid.width(), grid.height(), area, px(15)), area);
    }
}

void draw_solved_mark(Rect area, Solved how) {
    const bool alone = how == Solved::alone;
    area = area.centred(px(18), px(18));
    if (alone) {
        draw_disc(area.centre(), px(9), theme().good);
    } else {
        draw_outline(area, theme().good, px(9));
    }
    draw_tick(area.inset(px(1)), alone ? theme().panel : theme().good);
}

std::string facts_about(const Entry& entry, Solved how) {
    std::string facts = fmt::format("{} × {} · {}", entry.grid.width(), entry.grid.height(),
                                    counted(entry.grid.count(&Tile::box), "box", "boxes"));
    if (how != Solved::no) {
        facts += how == Solved::alone ? " · solved" : " · solved with help";
    }
    for (const std::string& more :
         {entry.warnings.empty() ? "" : entry.warnings.front(), entry.author}) {
        facts += more.empty() ? "" : " · " + shown_start_of(more);
    }
    return facts;
}

}  // namespace sokoscope::ui
