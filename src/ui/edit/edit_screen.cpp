#include "formats/write.h"
#include "ui/edit/edit_board.h"
#include "ui/edit/panels.h"
#include "ui/edit/save_menu.h"
#include "ui/kit/bottom_bar.h"
#include "ui/kit/deck.h"
#include "ui/kit/draw.h"
#include "ui/kit/exchange.h"
#include "ui/kit/panel.h"
#include "ui/kit/widgets.h"
#include "ui/parts.h"

namespace sokoscope::ui {
namespace {

class EditScreen : public Screen {
public:
    EditScreen(Editor& editor, Workspace& workspace) : editor_(editor), workspace_(workspace) {}

    bool settled() const override { return !editor_.checker().busy(); }

    void draw(Rect area) override {
        if (compact()) {
            board_.draw(draw_deck(area), editor_);
        } else {
            const Rect bar = area.cut_bottom(px(sizes::bottom_bar));
            area = area.inset(px(12));
            draw_palette_panel(area.cut_left(px(232), px(12)), editor_);
            const Rect side = area.cut_right(px(300), px(12));
            draw_bar(bar);
            board_.draw(area, editor_);
            const Panel panel("check", side);
            draw_check_rows(editor_);
        }
        if (editor_.checker().busy()) {
            redraw_in(0.03);
        }
    }

private:
    Rect draw_deck(Rect area) {
        const float height = px(sizes::sheet) + px(44);
        return deck_.draw(area,
                          {{"Paint", [&](Rect place) { draw_paint_sheet(place, editor_); }, height},
                           {"Shape", [&](Rect place) { draw_shape_sheet(place); }, height},
                           {"Level", [&](Rect place) { draw_level_sheet(place); }, height}},
                          {[&](Rect bar) { draw_bar(bar); }});
    }

    void draw_shape_sheet(Rect area) {
        const Panel panel("shape", area);
        draw_shape_rows(editor_);
    }

    void draw_level_sheet(Rect area) {
        const Panel panel("level", area);
        draw_check_rows(editor_);
        const MainAction action;
        Rect row = action.row();
        draw_take_button(row.cut_left(row.width * 0.48F, px(6)));
        const bool asked = button(share_of_row(row, "Paste", 1), "Paste");
        if (clipboard_is_ready("Paste a board", asked)) {
            workspace_.bring_paste(clipboard_text_or_picture());
        }
        draw_copy_button(row);
    }

    void draw_take_button(Rect area) {
        if (button(area, fitting_label(area, "Take the current level", "Current level"),
                   {.help = "Put the level named in the top bar into the editor",
                    .enabled = editor_.draft.grid() != workspace_.entry().grid})) {
            editor_.take_current_level();
        }
    }

    void draw_copy_button(Rect area) {
        if (button(area, fitting_label(area, "Copy as text", "Copy"),
                   {ctrl(SDLK_c), "Copy the draft as XSB"})) {
            copy_to_clipboard(to_xsb(editor_.draft.grid()));
            workspace_.notices.tell("Copied the level as text");
        }
    }

    void draw_bar(Rect area) {
        BottomBar bar(area, 5);
        Draft& draft = editor_.draft;
        if (bar.button("New", {ctrl(SDLK_n), "Start a new level. This one stays in My levels"})) {
            editor_.take_blank_sheet();
        }
        if (bar.button("Undo", {.enabled = draft.can_undo()}) ||
            shortcut({ctrl(SDLK_z), SDLK_BACKSPACE}, "Undo")) {
            draft.undo();
        }
        if (bar.button("Redo", {.enabled = draft.can_redo()}) ||
            shortcut({ctrl(SDLK_y), ctrl(shift(SDLK_z))}, "Redo")) {
            draft.redo();
        }
        if (!compact()) {
            bar.rest().cut_left(px(16));
            draw_take_button(bar.next_place(button_width("Take the current level")));
        }
        if (bar.button(compact() ? "Import" : "Import a screenshot",
                       {ctrl(SDLK_i), "Read a level from a picture of another game"})) {
            workspace_.choosing_screenshot = true;
        }
        if (compact()) {
            save_menu_.draw(bar.next_place(0), editor_);
        } else {
            save_menu_.draw(bar.rest().cut_right(button_width("Save"), px(8)), editor_);
            draw_copy_button(bar.rest().cut_right(button_width("Copy as text")));
        }
    }

    Editor& editor_;
    Workspace& workspace_;
    EditBoard board_;
    SaveMenu save_menu_;
    Deck deck_;
};

}  // namespace

std::unique_ptr<Screen> make_edit_screen(Editor& editor, Workspace& workspace) {
    return std::make_unique<EditScreen>(editor, workspace);
}

}  // namespace sokoscope::ui
