#include "ui/fingers.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sokoscope::ui {
namespace {

constexpr double seconds_to_rest = 0.5;
constexpr double seconds_to_coast = 0.3;  // To about a third of the speed.

float length_of(Point way) {
    return std::hypot(way.x, way.y);
}

Pointer finger_at(Point place, bool pressed = false, bool travelling = false) {
    return {.place = place, .buttons = {pressed}, .finger = true, .travelling = travelling};
}

}  // namespace

bool Fingers::add(const SDL_TouchFingerEvent& event, Point place, FrameRecord& frame) {
    place = {std::round(place.x), std::round(place.y)};
    const auto finger = std::ranges::find(down_, event.fingerId, &Finger::id);
    if (finger == down_.end()) {
        if (event.type == SDL_FINGERDOWN && down_.size() < 2) {
            put_down({event.fingerId, place});
        }
    } else if (event.type == SDL_FINGERUP) {
        move(*finger, place, frame);
        down_.erase(finger);
        if (down_.empty()) {
            lift(place);
        }
    } else {
        move(*finger, place, frame);
    }
    return play_pending_step() || event.type == SDL_FINGERUP;
}

bool Fingers::play_pending_step() {
    if (steps_.empty()) {
        return false;
    }
    if (steps_.front().buttons[0] && !ui_.pointer.buttons[0]) {
        ui_.focus.reset();
    }
    ui_.pointer = steps_.front();
    steps_.pop_front();
    return true;
}

void Fingers::cancel() {
    if (!down_.empty()) {
        down_.clear();
        steps_ = {finger_at(Pointer::nowhere)};
        phase_ = Phase::lifted;
        scroll_speed_ = 0;
    }
}

void Fingers::put_down(Finger finger) {
    down_.push_back(finger);
    if (down_.size() == 2) {
        phase_ = Phase::pinching;
        zone_ = zone_at((down_[0].place + down_[1].place) * 0.5F);
        steps_.push_back(finger_at(Pointer::nowhere));
        return;
    }
    origin_ = finger.place;
    seconds_down_ = 0;
    // A finger that stops a fast list does not choose from it.
    phase_ = std::abs(std::exchange(scroll_speed_, 0.0F)) > px(300) ? Phase::scrolling
                                                                    : Phase::undecided;
    if (phase_ == Phase::undecided) {
        zone_ = zone_at(origin_);
        ui_.pointer = finger_at(origin_);
    }
}

void Fingers::move(Finger& finger, Point place, FrameRecord& frame) {
    if (phase_ == Phase::undecided && length_of(place - origin_) > px(10)) {
        decide(place);
    } else if (phase_ == Phase::pressing) {
        ui_.pointer.place = place;
    }
    if (phase_ == Phase::scrolling) {
        frame.finger_scroll += place.y - finger.place.y;
    } else if (down_.size() == 2) {
        pinch(finger, place, frame);
    }
    finger.place = place;
}

void Fingers::decide(Point place) {
    const Point way = place - origin_;
    if (zone_ && zone_->scrolls && std::abs(way.y) > std::abs(way.x)) {
        phase_ = Phase::scrolling;
        ui_.pointer = finger_at(Pointer::nowhere);
    } else {
        phase_ = Phase::pressing;
        steps_ = {finger_at(origin_, true, true), finger_at(place, true, true)};
    }
}

void Fingers::pinch(Finger& finger, Point place, FrameRecord& frame) {
    const Point other = down_[&finger == down_.data() ? 1 : 0].place;
    const auto span = [&](Point end) { return std::max(length_of(end - other), px(10)); };
    const Pinch so_far = frame.pinch.value_or(Pinch{});
    frame.pinch = {(place + other) * 0.5F, so_far.pan + (place - finger.place) * 0.5F,
                   so_far.zoom * span(place) / span(finger.place)};
}

void Fingers::lift(Point place) {
    const bool was_reading = ui_.pointer.resting && ui_.now.has_tooltip;
    if (phase_ == Phase::undecided && !was_reading) {
        steps_ = {finger_at(origin_, true), finger_at(origin_)};
    } else if (phase_ == Phase::pressing) {
        steps_.push_back(finger_at(place, false, true));
    }
    steps_.push_back(finger_at(Pointer::nowhere));
    phase_ = Phase::lifted;
}

void Fingers::pass_time(double seconds, FrameRecord& frame) {
    const auto step = static_cast<float>(seconds);
    if (phase_ == Phase::undecided && !ui_.pointer.resting) {
        seconds_down_ += seconds;
        ui_.pointer.resting = seconds_down_ > seconds_to_rest;
        frame.redraw_in = 0.1;
    } else if (phase_ == Phase::scrolling && step > 0) {
        scroll_speed_ = (scroll_speed_ + frame.finger_scroll / step) / 2;
        frame.redraw_in = 0;
    } else if (phase_ == Phase::lifted && std::abs(scroll_speed_) > px(40) && !ui_.reduced_motion) {
        frame.finger_scroll += std::round(scroll_speed_ * step);
        scroll_speed_ *= static_cast<float>(std::exp(-seconds / seconds_to_coast));
        frame.redraw_in = 0;
    } else {
        scroll_speed_ = 0;
    }
    frame.dragged_zone = zone_;
}

std::optional<DragZone> Fingers::zone_at(Point place) const {
    std::optional<DragZone> innermost;
    for (const DragZone& zone : ui_.now.drag_zones) {
        if (zone.layer == ui_.now.top_layer && zone.area.contains(place)) {
            innermost = zone;
        }
    }
    return innermost;
}

}  // namespace sokoscope::ui
