#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "core/grid.h"

namespace sokoscope {

struct LevelRequest {
    std::uint64_t seed = 0;
    int count = 1;
    int width = 8;  // Both count the ring of wall.
    int height = 8;
    int boxes = 2;
    int min_pushes = 6;  // No solution has fewer.
};

struct GeneratedLevel {
    Grid grid;             // Enclosed, of exactly the size asked for.
    std::string solution;  // LURD, replayed. It need not be the shortest.
};

// Why no work is needed to refuse a request: a number out of range, more boxes than fit.
std::optional<std::string> why_impossible(const LevelRequest& request);

// Makes `count` levels, no two alike even when turned or mirrored, and hands over each as it is
// found. Returns why it fell short, if it did; that takes a bounded amount of work.
//
// A request gives the same levels on every machine and in every release, and a larger count only
// adds levels at the end.
std::optional<std::string> generate_levels(const LevelRequest& request,
                                           const std::function<void(const GeneratedLevel&)>& take);

}  // namespace sokoscope
