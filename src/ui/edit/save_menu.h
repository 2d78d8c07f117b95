#pragma once

#include "model/edit/editor.h"
#include "ui/kit/file_browser.h"

namespace sokoscope::ui {

// Saving the draft: as a file of its own, back into its file, or into another collection.
class SaveMenu {
public:
    void draw(Rect button_area, Editor& editor);

private:
    FileBrowser browser_;
    std::optional<Format> format_;  // If it is empty, the level is added to a file that exists.
};

}  // namespace sokoscope::ui
