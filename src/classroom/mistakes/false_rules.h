#pragma once

#include <span>
#include <string_view>

#include "core/position.h"

namespace sokoscope {

// A deadlock rule that students write, and that is not sound.
struct FalseRule {
    std::string_view name;  // Of its cause.
    bool (*catches)(const Board&, const Position&, Cell box);
    int rarity = 0;  // As in Mutation.
};

// The narrowest come first.
std::span<const FalseRule> false_rules();

}  // namespace sokoscope
