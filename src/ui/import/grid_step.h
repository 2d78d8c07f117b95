#pragma once

#include <optional>

#include "model/import/screenshot_import.h"
#include "ui/import/screenshot_view.h"
#include "ui/kit/pan_zoom.h"

namespace sokoscope::ui {

// The first step of an import: laying the grid over the board.
class GridStep {
public:
    void draw(Rect area, Rect side, ScreenshotImport& importer, const Texture& texture);

private:
    void mark_corners(Rect area, const ScreenshotView& view, ScreenshotImport& importer);

    Magnifier magnifier_;
    std::optional<Point> first_corner_;  // In the picture, while the second is being dragged to.
};

}  // namespace sokoscope::ui
