#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/direction.h"

// What the lines of a trace say, before they are played on a level.
namespace sokoscope {

struct PrintedLine {
    enum class Form : std::uint8_t {
        blank,
        path,         // Moves, or a sign such as "-" for none.
        coordinates,  // Four whole numbers or more.
        values,       // Only such as "h=4". They belong to a board, or to an empty path.
        row,          // Of a board.
        ruler,        // Dashes alone.
        dots,
        other,
    };

    Form form = Form::other;
    int number = 0;
    std::string_view text;  // Without values such as "h=4".
    std::string label;      // The letters of what stands before a path, as in "Expanding: ud".
    Route route;
    std::vector<int> numbers;
    std::optional<double> h;
    int decimals = 0;  // Of h.
};

// Goes through a text line by line. It refers to the text.
class PrintedLines {
public:
    // `keys` are other letters for up, down, left and right.
    PrintedLines(std::string_view text, std::string_view keys, int first_number = 1);

    // Null at the end. The line is valid until the next call.
    const PrintedLine* next();
    // The text from the next line on.
    std::string_view rest() const { return rest_; }

private:
    std::string_view without_values(std::string_view text);
    bool read_path(std::string_view text);
    bool add_word(std::string_view word);

    std::string_view rest_;
    std::string keys_;
    PrintedLine line_;
    std::string scratch_;
    std::map<std::string, std::optional<Route>, std::less<>> words_;  // What each has meant so far.
};

// What most of the first lines are. A trace of paths may open with the level, and one of boards may
// close with the solution.
struct TraceCensus {
    PrintedLine::Form form = PrintedLine::Form::path;  // Or `row`, or `coordinates`.
    std::string label;                                 // The commonest one before a path.
    std::size_t paths = 0;
    std::size_t boards = 0;

    TraceCensus(std::string_view text, std::string_view keys);
};

}  // namespace sokoscope
