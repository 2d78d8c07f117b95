#pragma once

#include <optional>

#include "model/edit/editor.h"
#include "ui/kit/touch.h"
#include "ui/kit/viewport.h"

namespace sokoscope::ui {

// The draft, and painting on it with the mouse or the keys.
class EditBoard {
public:
    void draw(Rect area, Editor& editor);

private:
    void obey_mouse(const Touch& pointer, Editor& editor);
    void obey_keys(Editor& editor);

    Viewport viewport_;
    bool dragging_ = false;
    std::optional<GridPoint> cursor_;  // It is there only while the user paints with the keys.
};

}  // namespace sokoscope::ui
