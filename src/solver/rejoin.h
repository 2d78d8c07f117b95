#pragma once

#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "core/walk.h"

namespace sokoscope {

// Leads from any position of a level back to a known solution, which is given as pushes from the
// level's start. It returns all the pushes that win from the position: those that lead back, and
// then the rest of the solution. They have been replayed.
//
// The search is short, and always does the same. If it finds nothing, that proves nothing.
// `effort` is roughly in milliseconds.
std::optional<std::vector<Push>> rejoin(const Level& level, std::span<const Push> solution,
                                        const Position& position, int effort,
                                        const std::stop_token& stop = {});

}  // namespace sokoscope
