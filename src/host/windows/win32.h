#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

// The manners that many calls of Windows share.

namespace sokoscope::host {

struct CloseKernelHandle {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseKernelHandle>;

// Null if it cannot be opened, and then last_error() says why. Others may go on using the file.
Handle open_file(const std::wstring& name, DWORD access, DWORD flags = FILE_ATTRIBUTE_NORMAL);

std::error_code last_error();
std::error_code error_unless(BOOL succeeded);
std::error_code write_every_byte(HANDLE file, std::string_view bytes);

// What cannot be converted becomes a replacement character.
std::wstring wide(std::string_view bytes, UINT code_page = CP_UTF8);
std::string narrow(std::wstring_view text);

// From a call that fills a buffer of the given size and returns the length. Empty if it fails.
template <typename Fill>
std::wstring text_from(Fill fill) {
    constexpr DWORD longest_path = 32768;
    std::wstring text(longest_path, L'\0');
    const DWORD length = fill(text.data(), longest_path);
    return text.substr(0, length < longest_path ? length : 0);
}

std::wstring environment_value(const wchar_t* name);

}  // namespace sokoscope::host
