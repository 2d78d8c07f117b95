#pragma once

#include <string_view>

#include "ui/kit/touch.h"

namespace sokoscope::ui {

// How the user moved a picture in this frame: first by `pan`, then scaled about `anchor`.
struct PanZoom {
    Touch touch;  // A drag does not end in a click.
    Point pan;
    float zoom = 1;
    Point anchor;

    bool moved() const { return pan != Point() || zoom != 1; }
};

// A drag with any button or a finger pans; the wheel and a pinch zoom.
PanZoom pan_zoom(Rect area, std::string_view name);

// Lets two fingers enlarge anything that is fitted to an area.
class Magnifier {
public:
    // On every frame: the area to fit it to instead. Clip it to the real one.
    Rect enlarged(Rect area);

private:
    float zoom_ = 1;
    Point offset_;  // Of the enlarged area's corner from the real one's.
};

}  // namespace sokoscope::ui
