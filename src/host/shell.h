#pragma once

#include <cstdint>
#include <string>

namespace sokoscope {

// Windows PowerShell, which comes with Windows, passes quotes on in another way than its successor.
enum class ShellKind : std::uint8_t { posix, cmd, windows_powershell, powershell };

// The one that started the program, or else the system's usual one.
ShellKind users_shell();

// "sokoscope", or its whole path where a shell would not find that.
std::string program_for_shell();

}  // namespace sokoscope
