#include "host/terminal.h"

#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

namespace sokoscope {
namespace {

// Dying of the signal, where an exit would not, tells a shell to leave its loop too.
void wipe_line_and_die(int signal) {
    [[maybe_unused]] const auto written = write(STDERR_FILENO, wipe_line.data(), wipe_line.size());
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

}  // namespace

bool output_is_terminal() {
    return isatty(STDOUT_FILENO) != 0;
}

bool is_standard_input(const std::string& file) {
    struct stat input{};
    struct stat named{};
    return fstat(STDIN_FILENO, &input) == 0 && stat(file.c_str(), &named) == 0 &&
           input.st_dev == named.st_dev && input.st_ino == named.st_ino;
}

std::optional<int> terminal_columns() {
    const char* kind = std::getenv("TERM");
    if (isatty(STDERR_FILENO) == 0 || (kind != nullptr && std::string_view(kind) == "dumb")) {
        return std::nullopt;
    }
    winsize size{};
    const bool known = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return known ? size.ws_col : 80;
}

void wipe_line_on_interrupt() {
    if (std::signal(SIGINT, wipe_line_and_die) == SIG_IGN) {
        std::signal(SIGINT, SIG_IGN);
    }
}

}  // namespace sokoscope
