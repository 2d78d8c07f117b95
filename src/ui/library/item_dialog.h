#pragma once

#include <string>

#include "model/library/library.h"

namespace sokoscope::ui {

// Renames, deletes or brings back one of the user's own levels, collections or lessons.
class ItemDialog {
public:
    ItemDialog(Library& library, Workspace& workspace) : library_(library), workspace_(workspace) {}

    void show(const std::string& id);
    bool is_open() const { return open_; }
    void draw();  // On every frame of the library.

    // It goes to the shelf "Deleted".
    void delete_item(const std::string& id);
    bool can_undo_delete() const;
    void undo_delete();

private:
    void draw_kept(const LibraryItem& item);
    void draw_deleted();

    Library& library_;
    Workspace& workspace_;
    bool open_ = false;
    std::string id_;
    std::string title_;  // As it is being typed.
    std::string last_deleted_;
};

}  // namespace sokoscope::ui
