#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sokoscope {

// Goes back to the start of the terminal's line and blanks it.
inline constexpr std::string_view wipe_line = "\r\x1b[K";

bool output_is_terminal();

// Whether standard input was redirected from this file.
bool is_standard_input(const std::string& file);

// Nothing unless standard error is a terminal that can redraw a line.
std::optional<int> terminal_columns();

// Ctrl+C still ends the program at once, but leaves no half-drawn line behind.
void wipe_line_on_interrupt();

// While it lives, Ctrl+C is only noted, so that work can stop and give what it has. The program
// ends by that signal afterwards.
class HeldInterrupt {
public:
    HeldInterrupt();
    ~HeldInterrupt();
    HeldInterrupt(const HeldInterrupt&) = delete;
    HeldInterrupt& operator=(const HeldInterrupt&) = delete;

    static bool came();
};

}  // namespace sokoscope
