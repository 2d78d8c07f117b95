#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "core/grid.h"

namespace sokoscope::test {

struct TextbookResult {
    std::optional<std::string> solution;  // In LURD.
    std::size_t visited = 0;
};

// Breadth-first search by moves as a first course writes it: whole boards as strings in a std::set,
// and each queue entry carrying its path. It prunes nothing and shares no logic with the engine,
// so it is both a check and a baseline for speed.
TextbookResult textbook_bfs(const Grid& grid);

}  // namespace sokoscope::test
