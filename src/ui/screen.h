#pragma once

#include "model/tick.h"
#include "render/geometry.h"

namespace sokoscope::ui {

// A part of the window that lives from frame to frame.
class Part {
public:
    virtual ~Part() = default;

    // Lets the model work, before anything is drawn.
    virtual void update(const Tick& /*tick*/) {}

    // False while work is under way that a screenshot should wait for.
    virtual bool settled() const { return true; }
};

// What one mode shows below the top bar. Only the current mode's screen is updated and drawn.
class Screen : public Part {
public:
    virtual void draw(Rect area) = 0;

    // A mode that has no level for the top bar may have the bar of a phone for its own title.
    virtual void draw_title(Rect /*area*/) const {}
};

// What is at hand in every mode. It is drawn after the screen, which thus gets keys first.
class Tool : public Part {
public:
    // It may cut buttons from the right of the top bar, and show dialogs.
    virtual void draw(Rect& bar) = 0;
};

}  // namespace sokoscope::ui
