#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "model/library/folder_view.h"
#include "ui/kit/exchange.h"
#include "ui/kit/item_grid.h"

namespace sokoscope::ui {

// A dialog that asks for a file to open, or for a name to save under. It reads and writes no file.
//     if (button(...)) { browser_.show({.title = "Export", .save_as = "board.png"}); }
//     if (const auto path = browser_.draw()) { ... }
class FileBrowser {
public:
    void show(FileRequest request);
    bool is_open() const { return open_; }

    // Call it on every frame. Returns the user's choice once, as the dialog closes. A name to save
    // under that has no ending gets the ending of the name that was offered.
    std::optional<std::filesystem::path> draw();

private:
    void draw_place(Rect bar);
    void draw_items(Rect area);
    void draw_item(std::size_t index, Rect row);
    void draw_footer(Rect area);
    void go_to(const std::filesystem::path& folder);
    void confirm();
    void choose(std::filesystem::path path);

    FileRequest request_;
    bool open_ = false;
    FolderView view_;
    ItemGrid list_;
    std::string name_;
    int grab_frames_ = 0;
    bool selection_leads_ = false;  // It was moved since the name was last typed in.
    std::string trouble_;
    std::optional<std::filesystem::path> activated_;
    std::optional<std::filesystem::path> to_replace_;
    std::optional<std::filesystem::path> chosen_;
};

}  // namespace sokoscope::ui
