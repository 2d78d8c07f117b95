#pragma once

#include "model/library/library.h"
#include "ui/kit/file_browser.h"
#include "ui/kit/item_grid.h"
#include "ui/library/item_dialog.h"

namespace sokoscope::ui {

// The shelves on the left, and the levels of one, or of a search, as thumbnails.
class LibraryDialog {
public:
    LibraryDialog(Library& library, Workspace& workspace, const PlayRecords& records)
        : library_(library),
          workspace_(workspace),
          records_(records),
          item_dialog_(library, workspace) {}

    // On every frame; it shows while the workspace says so.
    void draw();

private:
    void read_keys();
    void draw_shelves(Rect area);
    void draw_shelf_menu(Rect area);
    void draw_source_buttons(Rect& bar);
    void draw_search_field(Rect bar);
    void draw_progress(Rect bar);
    void draw_deleted_bar(Rect bar);
    void draw_levels(Rect area);
    void draw_card(std::size_t index, Rect card);
    void draw_details(Rect area);
    void follow_list();
    void open_selected();

    Library& library_;
    Workspace& workspace_;
    const PlayRecords& records_;
    ItemDialog item_dialog_;
    bool was_open_ = false;
    bool asks_to_erase_ = false;
    std::uint64_t list_version_ = 0;
    ItemGrid shelves_;
    std::optional<std::size_t> revealed_shelf_;
    ItemGrid levels_;
    FileBrowser browser_;
    bool exporting_ = false;  // What the browser was last shown for.
};

}  // namespace sokoscope::ui
