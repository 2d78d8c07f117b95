#pragma once

#include <optional>
#include <string_view>

// What the lines of a trace say, before they are played on a level.
namespace sokoscope {

struct PrintedLine {
    enum class Kind : std::uint8_t {
        blank,
        path,     // Moves or "-", perhaps with numbers.
        numbers,  // Only such as "h=4": a board's, or those of an empty path.
        row,
        ruler,  // Dashes alone.
        dots,
        other,
    };

    Kind kind = Kind::other;
    std::string_view body;  // The moves with whatever parts them, or the row.
    std::optional<double> h;
    int decimals = 0;  // Of h.
};

// Takes the first line off the text.
PrintedLine take_printed_line(std::string_view& text);

}  // namespace sokoscope
