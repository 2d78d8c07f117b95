#include "host/shell.h"

#include "host/windows/win32.h"
// It needs windows.h first.
#include <tlhelp32.h>

namespace sokoscope {
namespace {

// Blank if the process has gone.
PROCESSENTRY32W process_numbered(DWORD number) {
    const host::Handle all(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0));
    PROCESSENTRY32W process{.dwSize = sizeof process};
    for (BOOL more = Process32FirstW(all.get(), &process); more != FALSE;
         more = Process32NextW(all.get(), &process)) {
        if (process.th32ProcessID == number) {
            return process;
        }
    }
    return {};
}

}  // namespace

ShellKind users_shell() {
    const auto parent =
        process_numbered(process_numbered(GetCurrentProcessId()).th32ParentProcessID);
    const auto is = [&](const wchar_t* name) { return _wcsicmp(parent.szExeFile, name) == 0; };
    return is(L"cmd.exe")    ? ShellKind::cmd
           : is(L"pwsh.exe") ? ShellKind::powershell
           : is(L"bash.exe") ? ShellKind::posix
                             : ShellKind::windows_powershell;
}

std::string program_for_shell() {
    const std::wstring folders = host::environment_value(L"PATH");
    if (SearchPathW(folders.c_str(), L"sokoscope.exe", nullptr, 0, nullptr, nullptr) > 0) {
        return "sokoscope";
    }
    return host::narrow(host::text_from(
        [](wchar_t* out, DWORD room) { return GetModuleFileNameW(nullptr, out, room); }));
}

}  // namespace sokoscope
