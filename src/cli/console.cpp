#include "cli/console.h"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>
#include <tuple>

#include "host/streams.h"
#include "host/terminal.h"
#include "text/printable.h"

namespace sokoscope::cli {

void Console::print(std::string_view text) {
    hide_progress();
    if (const std::error_code error = write_to(Stream::output, text)) {
        throw std::system_error(error, "cannot write to standard output");
    }
}

void Console::print_document(std::string_view text) {
    if (!output_is_terminal()) {
        print(text);
        return;
    }
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        print(printable(line) + '\n');
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
}

void Console::warn(std::string_view text) {
    tell("warning: ", text);
}

void Console::fail(std::string_view text, Exit exit) {
    tell("", text);
    raise(exit);
}

void Console::raise(Exit exit) {
    exit_ = std::max(exit_, exit);
}

void Console::show_progress(double share, std::string_view label) {
    if (Clock::now() < next_progress_) {
        return;
    }
    next_progress_ = Clock::now() + std::chrono::milliseconds(80);
    const std::optional<int> columns = terminal_columns();
    if (!columns) {
        return;
    }
    wipe_line_on_interrupt();
    constexpr int bar_length = 20;
    const auto filled = static_cast<std::size_t>(std::clamp(share, 0.0, 1.0) * bar_length);
    const std::string line =
        fmt::format("[{:.<{}}] {}", std::string(filled, '#'), bar_length, label);
    // A line that wrapped could not be wiped.
    std::ignore = write_to(Stream::errors, std::string(wipe_line) + line.substr(0, *columns - 1));
    progress_showing_ = true;
}

void Console::hide_progress() {
    if (progress_showing_) {
        std::ignore = write_to(Stream::errors, wipe_line);
        progress_showing_ = false;
    }
}

void Console::tell(std::string_view kind, std::string_view text) {
    hide_progress();
    std::ignore = write_to(Stream::errors, fmt::format("sokoscope: {}{}\n", kind, printable(text)));
}

}  // namespace sokoscope::cli
