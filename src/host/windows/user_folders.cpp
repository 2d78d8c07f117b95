#include "host/user_folders.h"

#include "host/windows/win32.h"

namespace sokoscope {

// What the user chose and made follows a roaming profile. Where they were holds this machine's
// paths.
std::optional<UserFolders> user_folders() {
    const std::filesystem::path roaming = host::environment_value(L"APPDATA");
    const std::filesystem::path local = host::environment_value(L"LOCALAPPDATA");
    if (!roaming.has_root_directory() || !local.has_root_directory()) {
        return std::nullopt;
    }
    return UserFolders{roaming / "Sokoscope", local / "Sokoscope", roaming / "Sokoscope"};
}

std::filesystem::path home_folder() {
    const std::wstring home = host::environment_value(L"USERPROFILE");
    return home.empty() ? L"\\" : home;
}

// There are no packages, but the user can copy the levels here.
std::filesystem::path cavepacker_folder() {
    return user_folders().value_or(UserFolders{}).data / "cavepacker";
}

}  // namespace sokoscope
