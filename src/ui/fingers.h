#pragma once

#include <SDL_events.h>

#include <cstdint>
#include <deque>
#include <vector>

#include "ui/kit/context.h"

namespace sokoscope::ui {

// Turns fingers into the pointer, a scroll or a pinch. A finger presses nothing until it is lifted
// or moves off, so the start of a scroll or a pinch is never taken for a tap.
class Fingers {
public:
    explicit Fingers(Context& ui) : ui_(ui) {}

    // True if the events after this one must wait for the next frame.
    bool add(const SDL_TouchFingerEvent& event, Point place, FrameRecord& frame);

    // A tap takes a frame to press, one to let go and one to leave. True if this frame has one of
    // those, and so no room for events.
    bool play_pending_step();
    bool has_pending_step() const { return !steps_.empty(); }

    // The system has taken the fingers for a gesture of its own. They press and swipe nothing.
    void cancel();

    // Once a frame, after its events.
    void pass_time(double seconds, FrameRecord& frame);

private:
    enum class Phase : std::uint8_t { lifted, undecided, pressing, scrolling, pinching };
    struct Finger {
        SDL_FingerID id;
        Point place;
    };

    void put_down(Finger finger);
    void move(Finger& finger, Point place, FrameRecord& frame);
    void lift(Point place);
    void decide(Point place);
    void pinch(Finger& finger, Point place, FrameRecord& frame);
    std::optional<DragZone> zone_at(Point place) const;

    Context& ui_;
    std::vector<Finger> down_;  // Two at most.
    Phase phase_ = Phase::lifted;
    Point origin_;
    double seconds_down_ = 0;
    std::optional<DragZone> zone_;
    float scroll_speed_ = 0;  // In pixels a second. It outlasts the finger.
    std::deque<Pointer> steps_;
};

}  // namespace sokoscope::ui
