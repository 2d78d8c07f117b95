#include "host/terminal.h"

#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

namespace sokoscope {
namespace {

volatile std::sig_atomic_t holds_interrupt = 0;
volatile std::sig_atomic_t interrupt_came = 0;

// Dying of the signal, where an exit would not, tells a shell to leave its loop too.
void wipe_line_and_die(int signal) {
    if (holds_interrupt != 0) {
        interrupt_came = 1;
        return;
    }
    if (isatty(STDERR_FILENO) != 0) {
        [[maybe_unused]] const auto done = write(STDERR_FILENO, wipe_line.data(), wipe_line.size());
    }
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

HeldInterrupt::HeldInterrupt() {
    holds_interrupt = 1;
    wipe_line_on_interrupt();
}

HeldInterrupt::~HeldInterrupt() {
    holds_interrupt = 0;
    if (came()) {
        std::raise(SIGINT);
    }
}

bool HeldInterrupt::came() {
    return interrupt_came != 0;
}

}  // namespace sokoscope
