#include "ui/edit/edit_screen.h"

#include "formats/read.h"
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

namespace sokoscope::ui {
namespace {

// A lone board, which unlike a level for the library may be unfinished.
std::optional<Entry> lone_board_in_clipboard() {
    try {
        Collection pasted = read_collection(clipboard_text(), "clipboard");
        if (pasted.entries.size() == 1 && !pasted.needs_legend &&
            pasted.entries[0].grid != Grid()) {
            return std::move(pasted.entries[0]);
        }
        return std::nullopt;
    } catch (const FormatError&) {
        return std::nullopt;
    }
}

class EditScreen : public Screen {
public:
    EditScreen(Editor& editor, Workspace& workspace) : editor_(editor), workspace_(workspace) {}

    bool settled() const override { return !editor_.checking(); }

    void describe(Launch& launch) const override { launch.board = editor_.entry(); }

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
        if (editor_.checking()) {
            redraw_in(0.03);
        }
    }

private:
    Rect draw_deck(Rect area) {
        const float height = px(sizes::sheet) + px(28);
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
        if (clipboard_is_ready("Paste a board", asked) && !paste()) {
            pass_on(ctrl(SDLK_v));  // To the library, as the key goes.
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
        if (bar.button("New", {ctrl(SDLK_n), "Start on a blank sheet"})) {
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
        // Anything else is left for the library, which opens a collection or says what is wrong.
        if (shortcut({ctrl(SDLK_v)}, "Paste a board, even an unfinished one") && !paste()) {
            pass_on(ctrl(SDLK_v));
        }
    }

    bool paste() {
        auto entry = lone_board_in_clipboard();
        if (entry) {
            editor_.take_in(std::move(entry->grid), std::move(entry->title));
        }
        return entry.has_value();
    }

    Editor& editor_;
    Workspace& workspace_;
    EditBoard board_;
    SaveMenu save_menu_;
    Deck deck_;
};

class EditorUpkeep : public Tool {
public:
    explicit EditorUpkeep(Editor& editor) : editor_(editor) {}

    void update(const Tick& /*tick*/) override { editor_.update(); }
    void draw(Rect& /*bar*/) override {}

private:
    Editor& editor_;
};

}  // namespace

void add_edit_mode(Parts& parts, Editor& editor, Workspace& workspace) {
    parts.screens[Mode::edit] = std::make_unique<EditScreen>(editor, workspace);
    parts.tools.push_back(std::make_unique<EditorUpkeep>(editor));
}

}  // namespace sokoscope::ui
