#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "host/folder_lock.h"

namespace sokoscope {

// Whether the path of a file that the user opened leads to that file again later. In a page it
// leads to a copy, which does not follow the file and is gone after a reload.
bool paths_last();

// One named text that outlasts the program, held against other windows while this object lives. Its
// name lies in one of the user_folders(). Every call may throw std::runtime_error.
class StoredText {
public:
    static bool exists(const std::filesystem::path& name);

    explicit StoredText(std::filesystem::path name);

    std::optional<std::string> read() const;
    void write(std::string_view text) const;  // All of it or none.
    void move_to(const std::filesystem::path& other_name) const;
    void remove() const;

private:
    std::filesystem::path name_;
    FolderLock lock_;
};

}  // namespace sokoscope
