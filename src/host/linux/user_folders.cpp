#include "host/user_folders.h"

#include <cstdlib>

namespace sokoscope {
namespace {

std::filesystem::path path_in_environment(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : "";
}

// The XDG rules say to ignore a relative path.
std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
    const std::filesystem::path named = path_in_environment(variable);
    return (named.is_absolute() ? named : path_in_environment("HOME") / under_home) / "sokoscope";
}

}  // namespace

std::optional<UserFolders> user_folders() {
    UserFolders folders{xdg_folder("XDG_CONFIG_HOME", ".config"),
                        xdg_folder("XDG_STATE_HOME", ".local/state"),
                        xdg_folder("XDG_DATA_HOME", ".local/share")};
    if (folders.config.is_absolute() && folders.state.is_absolute() && folders.data.is_absolute()) {
        return folders;
    }
    return std::nullopt;
}

std::filesystem::path home_folder() {
    const std::filesystem::path home = path_in_environment("HOME");
    return home.empty() ? "/" : home;
}

std::filesystem::path cavepacker_folder() {
    return "/usr/share/games/cavepacker/maps";
}

}  // namespace sokoscope
