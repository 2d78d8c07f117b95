#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Repeat counts, as boards and move lists share them: "4#" is "####", and "2(#2-)" is "#--#--".
namespace sokoscope::formats {

inline constexpr std::string_view count_marks = "0123456789()|";  // A bar ends a row of a board.

struct RunSize {
    std::uint64_t symbols = 0;  // Stops growing far past every limit.
    std::string fault;          // Empty if the counts and brackets are in order.
};

// Works the size out without expanding, so a huge count costs nothing.
RunSize measure_runs(std::string_view text);

// Only for text that measures small enough and has no fault.
std::string expand_runs(std::string_view text);

// The same for any moves, which messages call `noun`. Throws FormatError.
std::string expanded_moves(std::string_view moves, std::string_view noun);

}  // namespace sokoscope::formats
