#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

// Repeat counts, as boards and move lists share them: "4#" is "####", and "2(#2-)" is "#--#--".
namespace sokoscope::formats {

inline constexpr std::string_view count_marks = "0123456789()|";  // A bar ends a row of a board.

enum class RunFault : std::uint8_t { none, stray_count, stray_bracket, too_deep };

struct RunSize {
    std::uint64_t symbols = 0;  // Stops growing far past every limit.
    RunFault fault = RunFault::none;
};

// Works the size out without expanding, so a huge count costs nothing.
RunSize measure_runs(std::string_view text);

std::string describe(RunFault fault);

// Only for text that measures small enough and has no fault.
std::string expand_runs(std::string_view text);

}  // namespace sokoscope::formats
