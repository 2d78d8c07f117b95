#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace sokoscope {

enum class Direction : std::uint8_t { up, down, left, right };

inline constexpr std::array all_directions{Direction::up, Direction::down, Direction::left,
                                           Direction::right};

// The player's steps, in order. The position decides which of them push a box.
using Route = std::vector<Direction>;

constexpr int index_of(Direction direction) {
    return static_cast<int>(direction);
}

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(index_of(direction) ^ 1);
}

constexpr std::string_view name_of(Direction direction) {
    constexpr std::array<std::string_view, 4> names{"up", "down", "left", "right"};
    return names[index_of(direction)];
}

// The LURD letter: a capital for a push.
constexpr char letter_of(Direction direction, bool push = false) {
    return (push ? "UDLR" : "udlr")[index_of(direction)];
}

constexpr bool is_push_letter(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

constexpr std::optional<Direction> direction_of(char letter) {
    for (const Direction direction : all_directions) {
        if (letter == letter_of(direction, false) || letter == letter_of(direction, true)) {
            return direction;
        }
    }
    return std::nullopt;
}

}  // namespace sokoscope
