#include "ui/edit/edit_screen.h"

#include "formats/read.h"
#include "formats/write.h"
#include "ui/edit/edit_board.h"
#include "ui/edit/panels.h"
#include "ui/edit/save_menu.h"
#include "ui/kit/draw.h"
#include "ui/kit/exchange.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {
namespace {

// A lone board, which unlike a level for the library may be unfinished.
std::optional<Entry> lone_board_in_clipboard() {
    try {
        Collection pasted = read_collection(clipboard_text(), "clipboard");
        if (pasted.entries.size() == 1 && pasted.entries[0].grid != Grid()) {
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
        const Rect bar = area.cut_bottom(px(64));
        area = area.inset(px(12));
        draw_palette_panel(area.cut_left(px(256), px(12)), editor_);
        const Rect side = area.cut_right(px(300), px(12));
        draw_bar(bar);
        board_.draw(area, editor_);
        draw_check_panel(side, editor_);
        if (editor_.checking()) {
            redraw_in(0.03);
        }
    }

private:
    void draw_bar(Rect area) {
        draw_box(area, theme().panel);
        Rect bar = area.centred(area.width - px(40), px(36));
        Draft& draft = editor_.draft;
        if (button_from_left(bar, "New", {ctrl(SDLK_n), "Start on a blank sheet"})) {
            editor_.take_blank_sheet();
        }
        if (button_from_left(bar, "Undo", {.enabled = draft.can_undo()}) ||
            shortcut({ctrl(SDLK_z), SDLK_BACKSPACE}, "Undo")) {
            draft.undo();
        }
        if (button_from_left(bar, "Redo", {.enabled = draft.can_redo()}) ||
            shortcut({ctrl(SDLK_y), ctrl(shift(SDLK_z))}, "Redo")) {
            draft.redo();
        }
        bar.cut_left(px(16));
        if (button_from_left(bar, "Take the current level",
                             {.help = "Put the level named in the top bar into the editor",
                              .enabled = draft.grid() != workspace_.entry().grid})) {
            editor_.take_current_level();
        }
        if (button_from_left(bar, "Import a screenshot",
                             {ctrl(SDLK_i), "Read a level from a picture of another game"})) {
            workspace_.choosing_screenshot = true;
        }
        save_menu_.draw(bar.cut_right(button_width("Save"), px(8)), editor_);
        if (button_from_right(bar, "Copy as text", {ctrl(SDLK_c), "Copy the draft as XSB"})) {
            copy_to_clipboard(to_xsb(draft.grid()));
            workspace_.notices.tell("Copied the level as text");
        }
        if (shortcut({ctrl(SDLK_v)}, "Paste a board, even an unfinished one")) {
            paste();
        }
    }

    // Anything else is left for the library, which opens a collection or says what is wrong.
    void paste() {
        if (auto entry = lone_board_in_clipboard()) {
            editor_.take_in(std::move(entry->grid), std::move(entry->title));
        } else {
            pass_on(ctrl(SDLK_v));
        }
    }

    Editor& editor_;
    Workspace& workspace_;
    EditBoard board_;
    SaveMenu save_menu_;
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
