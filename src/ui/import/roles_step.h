#pragma once

#include "model/import/importer.h"
#include "ui/import/screenshot_view.h"

namespace sokoscope::ui {

// The kinds of a text or a picture, each with its role, beside the board that results.
class RolesStep {
public:
    // A text has no texture.
    void draw(Rect area, Rect side, Importer& importer, const Texture* texture);

private:
    void draw_picture(Rect area, Importer& importer, const Texture& texture);
    void draw_controls(Importer& importer);

    ScreenshotView view_;
    bool one_tile_only_ = false;
};

}  // namespace sokoscope::ui
