#pragma once

#include "legend/role.h"

namespace sokoscope {

// How surprising something is. Costs add up, and one more is about three times less likely.
using Surprise = float;

// What the look of the kinds says about their roles, before any rule of Sokoban is asked.
class Clues {
public:
    virtual ~Clues() = default;

    // Where plain floor looks like `floor`.
    virtual Surprise of_role(Kind kind, Role role, Kind floor) const = 0;

    // That two kinds both have the role.
    virtual Surprise of_sharing(Kind kind, Kind other, Role role) const = 0;

    // That they are a box on and off a goal.
    virtual Surprise of_being_boxes(Kind kind, Kind other) const = 0;

    // From 0 to 1. Walls come in variants of one material.
    virtual float unlikeness(Kind kind, Kind other) const = 0;

    // A picture holds more than the board, and a grid of text does not.
    virtual bool has_surroundings() const = 0;
};

}  // namespace sokoscope
