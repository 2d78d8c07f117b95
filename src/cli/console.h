#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "limits/limits.h"

namespace sokoscope::cli {

// The program's exit status. Where several apply, the highest wins.
enum class Exit : std::uint8_t {
    answered = 0,    // "Unsolvable" is an answer too.
    fell_short = 1,  // A limit was hit, or a check failed.
    bad_input = 2,
};

// All that a subcommand tells the world: results on standard output, the rest on standard error.
class Console {
public:
    ~Console() { hide_progress(); }

    // Flushed at once, so a result outlives a later Ctrl+C. Throws if it cannot be written.
    void print(std::string_view text);

    // A whole file: exact into a file or a pipe, and with no escapes on a terminal.
    void print_document(std::string_view text);

    // These two make their text safe for a terminal.
    void warn(std::string_view text);
    void fail(std::string_view text, Exit exit = Exit::bad_input);

    void raise(Exit exit);
    Exit exit() const { return exit_; }

    // A bar, on a terminal only and only for work that takes a while. Cheap to call often.
    void show_progress(double share, std::string_view label);

private:
    void hide_progress();
    void tell(std::string_view kind, std::string_view text);

    Exit exit_ = Exit::answered;
    Clock::time_point next_progress_ = Clock::now() + std::chrono::milliseconds(300);
    bool progress_showing_ = false;
};

}  // namespace sokoscope::cli
