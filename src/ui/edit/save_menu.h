#pragma once

#include "model/edit/editor.h"
#include "ui/kit/file_browser.h"

namespace sokoscope::ui {

// Saving the draft: back into its file, or into any other in a format of the user's choice.
class SaveMenu {
public:
    void draw(Rect button_area, Editor& editor);

private:
    void ask_for_file(Format format, const Editor& editor);

    FileBrowser browser_;
    Format format_ = Format::xsb;
};

}  // namespace sokoscope::ui
