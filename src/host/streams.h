#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace sokoscope {

// Returns the arguments, in UTF-8. From now on, standard input gives its bytes unchanged.
std::vector<std::string> start_program(int argc, char** argv);

enum class Stream : std::uint8_t { output, errors };

// At once. A file or a pipe gets these very bytes, and a terminal shows them as UTF-8.
std::error_code write_to(Stream stream, std::string_view text);

// Before a window opens: a console that a double click opened for this program alone goes away.
// Errors that then have nowhere to go are shown in a message box.
void close_own_console();

}  // namespace sokoscope
