#pragma once

#include <filesystem>
#include <string_view>

#include "core/level.h"

namespace sokoscope::test {

// From rows of XSB symbols, parted by newlines.
Level level_of(std::string_view rows);

// The two examples whose counts stand in docs/counting.md.
Level seven_box_example();
Level one_box_example();

// The level of the last lesson. It has a room of goals, and is too hard for A*.
Level goal_room_example();

// A file of the checkout, as in source_path("tests/data/bfs-layers.tsv").
std::filesystem::path source_path(std::string_view relative);

}  // namespace sokoscope::test
