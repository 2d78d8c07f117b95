#pragma once

#include "model/model.h"
#include "ui/parts.h"
#include "ui/window.h"

namespace sokoscope::ui {

// What surrounds the screen of each mode: the top bar, its menus, the notices and the help.
class Shell {
public:
    Shell(Model& model, Window& window, Parts& parts)
        : model_(model), workspace_(model.workspace), window_(window), parts_(parts) {}

    void draw(Screen& screen);
    bool quit_asked() const { return quit_asked_; }

private:
    void draw_top_bar(Rect bar);
    void draw_compact_bar(Rect bar);
    void draw_tools(Rect& bar);
    void draw_mode_tabs(Rect& bar, bool narrow);
    void draw_mode_menu(Rect& bar);
    void draw_level_picker(Rect area);

    Model& model_;
    Workspace& workspace_;
    Window& window_;
    Parts& parts_;
    std::uint64_t level_version_ = 0;
    float second_row_ = 0;  // The height of the tools that do not fit into the first.
    bool tools_showing_ = false;
    bool help_open_ = false;
    bool quit_asked_ = false;
};

}  // namespace sokoscope::ui
