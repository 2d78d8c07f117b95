#include "host/paths.h"

namespace sokoscope {

std::filesystem::path absolute_path(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::absolute(path, error);
    return error ? path : whole;
}

std::filesystem::path spelled_like(const std::filesystem::path& /*folder*/,
                                   const std::filesystem::path& found) {
    return found;
}

std::vector<std::string> paths_matching(const std::string& word) {
    return {word};
}

}  // namespace sokoscope
