#pragma once

#include <optional>

#include "model/import/importer.h"
#include "ui/import/screenshot_view.h"

namespace sokoscope::ui {

// Where the guess was wrong: laying the grid over the board.
class GridStep {
public:
    void draw(Rect area, Rect side, Importer& importer, const Texture& texture);

private:
    void mark_corners(Rect area, Importer& importer);

    ScreenshotView view_;
    std::optional<Point> first_corner_;  // In the picture, while the second is being dragged to.
};

}  // namespace sokoscope::ui
