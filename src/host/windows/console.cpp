// host/streams.h and host/terminal.h, which on Windows are both about the console.

#include <fcntl.h>
#include <io.h>

#include <atomic>
#include <cstdio>
#include <tuple>

#include "host/streams.h"
#include "host/terminal.h"
#include "host/windows/win32.h"

namespace sokoscope {
namespace {

bool errors_go_to_message_box = false;
// Windows calls the handler on a thread of its own.
std::atomic<bool> holds_interrupt = false;
std::atomic<bool> interrupt_came = false;

bool is_console(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != FALSE;
}

// In UTF-16, since the console's code page is the shell's too, and so not ours to change.
std::error_code write_to_console(HANDLE console, std::wstring_view text) {
    for (DWORD written = 0; !text.empty(); text.remove_prefix(written)) {
        if (WriteConsoleW(console, text.data(), static_cast<DWORD>(text.size()), &written,
                          nullptr) == FALSE) {
            return host::last_error();
        }
    }
    return {};
}

// Saying that it was not handled leaves Windows to end the program.
BOOL WINAPI wipe_line_and_pass_on(DWORD event) {
    if (event == CTRL_C_EVENT && holds_interrupt) {
        interrupt_came = true;
        return TRUE;
    }
    if (terminal_columns()) {
        std::ignore = write_to(Stream::errors, wipe_line);
    }
    return FALSE;
}

}  // namespace

std::vector<std::string> start_program(int /*argc*/, char** /*argv*/) {
    // What is typed stays text, so that Ctrl+Z ends it.
    if (!is_console(STD_INPUT_HANDLE)) {
        _setmode(_fileno(stdin), _O_BINARY);
    }
    int count = 0;
    wchar_t** given = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int index = 1; index < count; ++index) {
        words.push_back(host::narrow(given[index]));
    }
    LocalFree(static_cast<void*>(given));
    return words;
}

std::error_code write_to(Stream stream, std::string_view text) {
    if (stream == Stream::errors && errors_go_to_message_box) {
        return host::error_unless(MessageBoxW(nullptr, host::wide(text).c_str(), L"Sokoscope",
                                              MB_ICONERROR | MB_SETFOREGROUND));
    }
    const DWORD which = stream == Stream::output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE;
    const std::error_code error = is_console(which)
                                      ? write_to_console(GetStdHandle(which), host::wide(text))
                                      : host::write_every_byte(GetStdHandle(which), text);
    // The reader has had enough. End quietly, with the status that SIGPIPE gives elsewhere.
    if (error.value() == ERROR_NO_DATA || error.value() == ERROR_BROKEN_PIPE ||
        error.value() == ERROR_PIPE_NOT_CONNECTED) {
        TerminateProcess(GetCurrentProcess(), 141);
    }
    return error;
}

// Since Windows 11 24H2, the manifest keeps such a console from opening at all.
void close_own_console() {
    DWORD user = 0;
    if (!errors_go_to_message_box && GetConsoleProcessList(&user, 1) <= 1) {
        errors_go_to_message_box = is_console(STD_ERROR_HANDLE) ||
                                   GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN;
        FreeConsole();
    }
}

bool output_is_terminal() {
    return is_console(STD_OUTPUT_HANDLE);
}

bool is_standard_input(const std::string& file) {
    const auto identity = [](HANDLE opened) {
        BY_HANDLE_FILE_INFORMATION facts{};
        return GetFileType(opened) == FILE_TYPE_DISK && GetFileInformationByHandle(opened, &facts)
                   ? std::optional(std::tuple(facts.dwVolumeSerialNumber, facts.nFileIndexHigh,
                                              facts.nFileIndexLow))
                   : std::nullopt;
    };
    const auto input = identity(GetStdHandle(STD_INPUT_HANDLE));
    return input &&
           input == identity(host::open_file(host::wide(file), FILE_READ_ATTRIBUTES).get());
}

std::optional<int> terminal_columns() {
    constexpr DWORD escapes = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
    HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (GetConsoleMode(console, &mode) && SetConsoleMode(console, mode | escapes) &&
        GetConsoleScreenBufferInfo(console, &screen)) {
        return screen.dwSize.X;
    }
    return std::nullopt;
}

// Each call would add the handler once more.
void wipe_line_on_interrupt() {
    [[maybe_unused]] static const BOOL added = SetConsoleCtrlHandler(wipe_line_and_pass_on, TRUE);
}

HeldInterrupt::HeldInterrupt() {
    holds_interrupt = true;
    wipe_line_on_interrupt();
}

HeldInterrupt::~HeldInterrupt() {
    holds_interrupt = false;
    if (came()) {
        TerminateProcess(GetCurrentProcess(), CONTROL_C_EXIT);
    }
}

bool HeldInterrupt::came() {
    return interrupt_came;
}

}  // namespace sokoscope
