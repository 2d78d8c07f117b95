#pragma once

#include <filesystem>
#include <optional>

namespace sokoscope {

// The program's own folders, by the XDG Base Directory rules or in AppData. They need not exist
// yet.
struct UserFolders {
    std::filesystem::path config;  // What the user chose.
    std::filesystem::path state;   // Where the user was.
    std::filesystem::path data;    // What the user made.
};

// Nothing if the environment names no home.
std::optional<UserFolders> user_folders();

// The root if the environment names no home.
std::filesystem::path home_folder();

// Where the package cavepacker-data keeps its levels, one to a file. It need not exist.
std::filesystem::path cavepacker_folder();

}  // namespace sokoscope
