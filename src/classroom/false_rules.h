#pragma once

#include <span>
#include <string_view>

#include "core/position.h"

namespace sokoscope {

// A deadlock rule that students write, and that is not sound.
struct FalseRule {
    std::string_view name;      // As in `likely_cause`.
    std::string_view sentence;  // About a push that it refuses wrongly.
    bool (*catches)(const Board&, const Position&, Cell box);
};

// The narrowest come first.
std::span<const FalseRule> false_rules();

}  // namespace sokoscope
