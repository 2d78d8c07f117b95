#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "host/folder_lock.h"

namespace sokoscope {

// One named text that outlasts the program, held against other windows while this object lives. Its
// name lies in one of the user_folders(). Every call may throw std::system_error.
class StoredText {
public:
    static bool exists(const std::filesystem::path& name);

    explicit StoredText(std::filesystem::path name);

    std::optional<std::string> read() const;
    void write(std::string_view text) const;  // All of it or none.
    void move_to(const std::filesystem::path& other_name) const;

private:
    std::filesystem::path name_;
    FolderLock lock_;
};

}  // namespace sokoscope
