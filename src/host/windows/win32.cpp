#include "host/windows/win32.h"

#include <algorithm>

namespace sokoscope::host {

Handle open_file(const std::wstring& name, DWORD access, DWORD flags) {
    HANDLE file =
        CreateFileW(name.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_EXISTING, flags, nullptr);
    return Handle(file == INVALID_HANDLE_VALUE ? nullptr : file);
}

std::error_code last_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

std::error_code error_unless(BOOL succeeded) {
    return succeeded != FALSE ? std::error_code() : last_error();
}

std::error_code write_every_byte(HANDLE file, std::string_view bytes) {
    constexpr std::size_t most_at_once = 1 << 24;
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        const auto size = static_cast<DWORD>(std::min(bytes.size(), most_at_once));
        if (WriteFile(file, bytes.data(), size, &written, nullptr) == FALSE) {
            return last_error();
        }
    }
    return {};
}

std::wstring wide(std::string_view bytes, UINT code_page) {
    const auto convert = [&](wchar_t* out, int room) {
        return MultiByteToWideChar(code_page, 0, bytes.data(), static_cast<int>(bytes.size()), out,
                                   room);
    };
    std::wstring text(convert(nullptr, 0), L'\0');
    convert(text.data(), static_cast<int>(text.size()));
    return text;
}

std::string narrow(std::wstring_view text) {
    const auto convert = [&](char* out, int room) {
        return WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), out,
                                   room, nullptr, nullptr);
    };
    std::string bytes(convert(nullptr, 0), '\0');
    convert(bytes.data(), static_cast<int>(bytes.size()));
    return bytes;
}

std::wstring environment_value(const wchar_t* name) {
    return text_from(
        [&](wchar_t* out, DWORD room) { return GetEnvironmentVariableW(name, out, room); });
}

}  // namespace sokoscope::host
