#include "ui/library/item_dialog.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/edit/reshape.h"
#include "text/printable.h"
#include "text/strings.h"
#include "ui/kit/field.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"
#include "ui/library/level_card.h"

namespace sokoscope::ui {

void ItemDialog::show(const std::string& id) {
    if (const LibraryItem* item = library_.mine.find(id)) {
        id_ = id;
        title_ = printable(item->title);
        open_ = true;
    }
}

void ItemDialog::draw() {
    const LibraryItem* item = library_.mine.find(id_);
    open_ = open_ && item != nullptr;
    const bool is_deleted = item != nullptr && item->deleted;
    if (const Dialog dialog{is_deleted ? "Deleted item" : "Rename or delete",
                            open_,
                            {px(460), px(300) + 2 * control_height()}};
        dialog && item != nullptr) {
        const Rect area = remaining_area();
        const float rows = 2 * control_height() + px(40);
        const Rect picture = next_row(std::max(area.height - rows - px(10), 0.0F), px(10));
        if (picture.height > px(40)) {
            draw_thumbnail(entry_of(cropped(item->level.board)), item, picture);
        }
        is_deleted ? draw_deleted() : draw_kept(*item);
    }
}

void ItemDialog::draw_kept(const LibraryItem& item) {
    const FieldEdit edit = text_field(next_row(control_height(), px(6)), "Name", title_, "Name");
    if (edit.changed && !trimmed(title_).empty()) {
        library_.mine.rename(id_, std::string(trimmed(title_)));
    }
    draw_text(next_row(px(24), px(8)),
              item.file.empty() ? "Type to rename it." : "Deleting it here leaves your file alone.",
              note_style());
    Rect row = next_row(control_height(), 0);
    if (button_from_right(row, "Done", {.look = Look::primary}) || edit.entered) {
        open_ = false;
    }
    if (item.kind == LibraryItem::Kind::level && button_from_right(row, "Edit it")) {
        workspace_.level_to_edit = id_;
        workspace_.mode = Mode::edit;
        workspace_.library_open = open_ = false;
    }
    if (button_from_left(row, "Delete")) {
        delete_item(id_);
        open_ = false;
    }
}

void ItemDialog::draw_deleted() {
    draw_text(next_row(control_height(), px(6)), title_, {Font::strong});
    draw_text(next_row(px(24), px(8)), "Erasing it frees its space, and cannot be undone.",
              note_style());
    Rect row = next_row(control_height(), 0);
    if (button_from_right(row, "Bring it back", {.look = Look::primary})) {
        last_deleted_ = id_;
        undo_delete();
        open_ = false;
    } else if (button_from_left(row, "Erase for good")) {
        library_.mine.erase(id_);
        open_ = false;
    }
}

void ItemDialog::delete_item(const std::string& id) {
    library_.mine.set_deleted(id, true);
    last_deleted_ = id;
    workspace_.notices.tell(fmt::format("Moved “{:.60}” to Deleted, where you can bring it back",
                                        printable(library_.mine.find(id)->title)));
}

bool ItemDialog::can_undo_delete() const {
    const LibraryItem* item = library_.mine.find(last_deleted_);
    return item != nullptr && item->deleted;
}

void ItemDialog::undo_delete() {
    library_.mine.set_deleted(last_deleted_, false);
    workspace_.notices.tell(
        fmt::format("“{:.60}” is back", printable(library_.mine.find(last_deleted_)->title)));
}

}  // namespace sokoscope::ui
