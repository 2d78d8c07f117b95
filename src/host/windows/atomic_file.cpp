#include "host/atomic_file.h"

#include <vector>

#include "host/desktop/unfinished.h"
#include "host/windows/win32.h"

namespace sokoscope {
namespace {

using host::error_unless;

// Makes the file end after these bytes, and puts it on the disk.
std::error_code fill_file(HANDLE file, std::string_view bytes) {
    const std::error_code error = host::write_every_byte(file, bytes);
    return error ? error : error_unless(SetEndOfFile(file) && FlushFileBuffers(file));
}

// Who may use the file. Empty if it is new, or its file system keeps no such list.
std::vector<char> access_list_of(const std::filesystem::path& file) {
    DWORD size = 0;
    GetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<char> list(size);
    if (GetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, list.data(), size, &size) == 0) {
        list.clear();
    }
    return list;
}

std::error_code write_new_file(const std::filesystem::path& fresh, std::string_view bytes,
                               std::vector<char> access_list) {
    SECURITY_ATTRIBUTES security{sizeof security,
                                 access_list.empty() ? nullptr : access_list.data()};
    // Only a dead process can have had this name, since it holds the number of ours.
    HANDLE file = CreateFileW(fresh.c_str(), GENERIC_WRITE, 0, &security, CREATE_ALWAYS,
                              FILE_ATTRIBUTE_NORMAL, nullptr);
    return file == INVALID_HANDLE_VALUE ? host::last_error()
                                        : fill_file(host::Handle(file).get(), bytes);
}

// ReplaceFile takes several steps, and between them no file has the name. A file that is open
// cannot be replaced, and virus scanners open every new one for a moment.
std::error_code move_over(const std::filesystem::path& fresh, const std::filesystem::path& file) {
    for (int tries = 1;; ++tries) {
        const std::error_code error = error_unless(MoveFileExW(
            fresh.c_str(), file.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
        if (tries == 50 ||
            (error.value() != ERROR_SHARING_VIOLATION && error.value() != ERROR_ACCESS_DENIED)) {
            return error;
        }
        Sleep(20);
    }
}

// The file is lengthened first, so that a full disk cannot stop this half-way.
std::error_code overwrite(HANDLE file, std::string_view bytes) {
    LARGE_INTEGER old_size{};
    FILE_END_OF_FILE_INFO room{{.QuadPart = std::ssize(bytes)}};
    const std::error_code error =
        error_unless(GetFileSizeEx(file, &old_size) &&
                     (old_size.QuadPart >= std::ssize(bytes) ||
                      SetFileInformationByHandle(file, FileEndOfFileInfo, &room, sizeof room)));
    return error ? error : fill_file(file, bytes);
}

std::error_code write_by_kind(std::filesystem::path file, std::string_view bytes) {
    // A move would replace a file that we may not write, so it is opened for that first.
    host::Handle old = host::open_file(file, GENERIC_WRITE | FILE_READ_ATTRIBUTES);
    if (!old && GetLastError() != ERROR_FILE_NOT_FOUND) {
        return host::last_error();
    }
    BY_HANDLE_FILE_INFORMATION facts{};
    if (old) {
        if (GetFileType(old.get()) != FILE_TYPE_DISK) {
            return host::write_every_byte(old.get(), bytes);
        }
        GetFileInformationByHandle(old.get(), &facts);
        const std::wstring behind_links = host::text_from([&](wchar_t* out, DWORD room) {
            return GetFinalPathNameByHandleW(old.get(), out, room, FILE_NAME_NORMALIZED);
        });
        file = behind_links.empty() ? file.native() : behind_links;
    }
    const std::filesystem::path fresh = host::unfinished_name(file, GetCurrentProcessId());
    std::error_code error = write_new_file(fresh, bytes, access_list_of(file));
    if (!error && facts.nNumberOfLinks > 1) {
        error = overwrite(old.get(), bytes);
    } else if (!error) {
        old.reset();
        error = move_over(fresh, file);
    }
    DeleteFileW(fresh.c_str());
    return error;
}

}  // namespace

void write_file_atomically(const std::filesystem::path& file, std::string_view bytes) {
    if (const std::error_code error = write_by_kind(file, bytes)) {
        throw std::system_error(error, "cannot write " + file.string());
    }
}

}  // namespace sokoscope
