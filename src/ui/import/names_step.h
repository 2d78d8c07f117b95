#pragma once

#include "model/import/screenshot_import.h"
#include "ui/kit/texture.h"

namespace sokoscope::ui {

// The second step of an import: saying what each group of alike tiles is.
void draw_names_step(Rect area, Rect side, ScreenshotImport& importer, const Texture& texture);

}  // namespace sokoscope::ui
