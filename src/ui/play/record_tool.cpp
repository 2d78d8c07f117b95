#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "core/words.h"
#include "formats/reverse_moves.h"
#include "model/play/play.h"
#include "text/printable.h"
#include "ui/kit/draw.h"
#include "ui/kit/exchange.h"
#include "ui/kit/field.h"
#include "ui/kit/item_grid.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"
#include "ui/parts.h"

namespace sokoscope::ui {
namespace {

std::string title_of_line(const KeptLine& line) {
    if (!line.title.empty()) {
        return printable(line.title.substr(0, 300));
    }
    if (line.kind == KeptLine::Kind::bookmark) {
        return "After " + counted(line.played.moves, "move", "moves");
    }
    return line.wins() ? "Solution" : "Snapshot";
}

std::string facts_of_line(const KeptLine& line) {
    if (line.is_backward) {
        return fmt::format("Backward game in the file · {}",
                           counted(line.played.pushes, "pull", "pulls"));
    }
    const std::string_view kind = line.kind == KeptLine::Kind::bookmark    ? "Bookmark · "
                                  : line.kind != KeptLine::Kind::from_file ? ""
                                  : line.wins() ? "Solution in the file · "
                                                : "Snapshot in the file · ";
    return fmt::format("{}{}", kind, moves_and_pushes(line.played.moves, line.played.pushes, ", "));
}

class RecordTool : public Tool {
public:
    RecordTool(Play& play, Workspace& workspace)
        : play_(play), logbook_(play.logbook()), workspace_(workspace) {}

    void update(const Tick& /*tick*/) override { logbook_.update(workspace_.notices); }

    void draw(Rect& /*bar*/) override {
        logbook_.list_open = logbook_.list_open && workspace_.mode == Mode::play;
        if (const Dialog dialog{
                "Solutions and bookmarks", logbook_.list_open, {px(860), px(520)}}) {
            Rect area = remaining_area();
            draw_footer(area.cut_bottom(control_height(), px(12)));
            draw_list_and_choice(area);
        }
        if (logbook_.shortening().running()) {
            redraw_in(0.05);
        }
    }

private:
    void draw_list_and_choice(Rect area) {
        const std::vector<KeptLine>& lines = logbook_.lines();
        if (lines.empty()) {
            draw_paragraph(area.centred(std::min(area.width, px(420)), px(80)),
                           "Nothing here yet. Your best wins of this level will be listed, with "
                           "your bookmarks and any solutions in its file.",
                           muted_style(Align::centre));
            return;
        }
        const ItemGrid::Shape rows{0, px(54), px(4)};
        const float list_height = static_cast<float>(lines.size()) * (rows.height + rows.gap);
        const Rect list = area.width > area.height
                              ? area.cut_left(area.width / 2, px(12))
                              : area.cut_top(std::min(list_height, area.height * 0.45F), px(8));
        follow_shortening(lines);
        list_.draw(list, "Lines", lines.size(), rows,
                   [&](std::size_t index, Rect row) { draw_row(lines[index], index, row); });
        if (list_.follow_keys() && !context().last.typing) {
            context().focus.reset();  // So that Enter is for the line, not for a button.
        }
        // This is a copy, because the buttons change the list.
        const KeptLine line = lines[list_.selected()];
        draw_choice(area, line);
        if (line.played.moves > 0 && shortcut({SDLK_RETURN}, "")) {
            load(line);
        }
    }

    void load(const KeptLine& line) {
        play_.load(line);
        logbook_.list_open = false;
    }

    void follow_shortening(const std::vector<KeptLine>& lines) {
        const std::string& best = logbook_.shortening().best().lurd;
        if (best == followed_) {
            return;
        }
        followed_ = best;
        const auto found = std::ranges::find_if(
            lines, [&](const KeptLine& line) { return line.played.lurd == best; });
        if (found != lines.end()) {
            list_.select(found - lines.begin());
        }
    }

    void draw_row(const KeptLine& line, std::size_t index, Rect row) {
        const std::string title = title_of_line(line);
        const Touch pointer = list_.touch_item(row, title);
        const bool chosen = index == list_.selected();
        draw_box(row,
                 chosen            ? theme().accent_soft
                 : pointer.hovered ? theme().raised
                                   : theme().well,
                 px(8));
        row = row.inset(px(12), px(6));
        draw_text(row.cut_top(px(22)), title, {Font::strong});
        const bool sound = line.trouble.empty();
        draw_text(row, sound ? facts_of_line(line) : printable(line.trouble),
                  {Font::small, sound ? theme().muted : theme().bad});
        if (pointer.clicked) {
            list_.select(index);
        }
    }

    void draw_choice(Rect area, const KeptLine& line) {
        draw_line_buttons(area.cut_bottom(control_height(), px(8)), line);
        if (line.wins()) {
            draw_shorten_buttons(area.cut_bottom(control_height(), px(8)), line);
        } else if (line.kind == KeptLine::Kind::bookmark) {
            std::string title = line.title;
            if (text_field(area.cut_bottom(control_height(), px(8)), "Name", title,
                           "Name this bookmark")
                    .changed) {
                logbook_.set_bookmark(line.played.lurd, {std::move(title), line.helped});
            }
        }
        if (!line.notes.empty()) {
            draw_text(area.cut_bottom(px(20), px(6)), printable(line.notes.substr(0, 300)),
                      note_style(Align::centre));
        }
        if (area.height > px(60)) {
            draw_board(scene_of(play_.own_game().level().board, line.played.end), area);
        }
    }

    void draw_shorten_buttons(Rect row, const KeptLine& line) {
        const bool idle = !logbook_.shortening().running();
        for (const Metric metric : {Metric::moves, Metric::pushes}) {
            if (button(row.column(static_cast<int>(metric), 2, px(8)),
                       fmt::format("Shorten by {}", name_of(metric)),
                       {.help = "Search near this solution for a shorter one", .enabled = idle})) {
                logbook_.shorten(line, metric);
                followed_ = line.played.lurd;
            }
        }
    }

    void draw_line_buttons(Rect row, const KeptLine& line) {
        const bool has_moves = line.played.moves > 0;
        if (button(row.column(0, 3, px(8)), "Load",
                   {{}, "Undo leads back to your game", has_moves, Look::primary})) {
            load(line);
        }
        if (button(row.column(1, 3, px(8)), "Copy", {.help = "As LURD", .enabled = has_moves})) {
            copy_to_clipboard(line.is_backward ? write_reverse_moves(line.played.lurd)
                                               : line.played.lurd);
            workspace_.notices.tell("Copied " + counted(line.played.moves, "move", "moves"));
        }
        if (button(row.column(2, 3, px(8)), "Forget", {.enabled = line.can_be_forgotten()})) {
            logbook_.forget(line);
        }
    }

    void draw_footer(Rect row) {
        const Shortening& shortening = logbook_.shortening();
        if (shortening.running()) {
            if (button_from_right(row, "Stop", {.help = "The shortest solution so far is kept"})) {
                logbook_.stop_shortening(workspace_.notices);
            }
            progress_bar(row.cut_bottom(px(6), px(2)), shortening.share_of_time());
            draw_text(row, shortening.words(), {Font::small});
            return;
        }
        if (logbook_.can_bring_back() &&
            button_from_right(row, "Bring it back",
                              {.help = "Restore the last entry that you forgot"})) {
            logbook_.bring_back();
        }
        if (!by_finger() && !logbook_.lines().empty()) {
            draw_text(row, "Choose with the arrow keys, and load with Enter", note_style());
        }
    }

    Play& play_;
    Logbook& logbook_;
    Workspace& workspace_;
    ItemGrid list_;
    std::string followed_;  // The last shortened solution that the list has selected.
};

}  // namespace

std::unique_ptr<Tool> make_record_tool(Play& play, Workspace& workspace) {
    return std::make_unique<RecordTool>(play, workspace);
}

}  // namespace sokoscope::ui
