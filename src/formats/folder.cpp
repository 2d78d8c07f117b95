#include "formats/folder.h"

#include <algorithm>
#include <cstdint>
#include <map>

#include "formats/read.h"
#include "host/paths.h"
#include "text/strings.h"

namespace sokoscope {
std::string natural_order_key(std::string_view name) {
    constexpr std::size_t number_width = 20;
    std::string key;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t end = std::min(name.find_first_not_of("0123456789", at), name.size());
        if (end > at) {
            key.append(number_width - std::min(end - at, number_width), '0');
        }
        const std::size_t length = std::max<std::size_t>(end - at, 1);
        key += lower_case(name.substr(at, length));
        at += length;
    }
    return key.append(1, '\0').append(name);
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            const std::stop_token& stop) {
    namespace fs = std::filesystem;
    std::map<std::string, fs::path> found;
    std::error_code error;
    fs::recursive_directory_iterator walk(folder, fs::directory_options::skip_permission_denied,
                                          error);
    for (; !error && walk != fs::end(walk); walk.increment(error)) {
        if (stop.stop_requested()) {
            return {};
        }
        std::error_code ignored;
        if (walk->path().filename().string().starts_with('.')) {
            walk.disable_recursion_pending();
        } else if (walk->is_regular_file(ignored) && walk->file_size(ignored) > 0) {
            // Empty files are left out, since some in /proc only claim to be, and block for ever.
            found.emplace(natural_order_key(walk->path().generic_string()),
                          spelled_like(folder, walk->path()));
        }
    }
    std::vector<fs::path> files(found.size());
    std::ranges::transform(found, files.begin(),
                           [](auto& named) { return std::move(named.second); });
    return files;
}

std::vector<std::string> texts_beside(const std::filesystem::path& file,
                                      const ReadOptions& options) {
    namespace fs = std::filesystem;
    constexpr std::size_t most_neighbours = 8;
    constexpr std::uintmax_t largest_neighbour = 1 << 16;
    const auto pattern_of = [&](const fs::path& path) {
        std::string name = (options.is_in_folder ? path.extension() : path.filename()).string();
        std::erase_if(name, is_digit);
        return name;
    };
    std::map<std::string, fs::path> found;
    std::error_code error;
    for (fs::directory_iterator walk(file.has_parent_path() ? file.parent_path() : ".", error);
         !file.empty() && !error && walk != fs::end(walk); walk.increment(error)) {
        std::error_code ignored;
        const fs::path& other = walk->path();
        if (other.filename() != file.filename() && pattern_of(other) == pattern_of(file) &&
            walk->is_regular_file(ignored) && walk->file_size(ignored) > 0 &&
            walk->file_size(ignored) <= largest_neighbour) {
            found.emplace(natural_order_key(other.filename().string()), other);
        }
    }
    std::vector<std::string> texts;
    for (auto one = found.begin(); one != found.end() && texts.size() < most_neighbours; ++one) {
        try {
            texts.push_back(read_text_file(one->second, options.encoding));
        } catch (const FormatError&) {
            texts.emplace_back();
        }
    }
    return texts;
}

std::vector<Reading> read_path(const std::filesystem::path& path, const ReadOptions& options) {
    std::error_code error;
    const bool is_folder = path != "-" && std::filesystem::is_directory(path, error);
    ReadOptions for_each_file = options;
    for_each_file.is_in_folder = is_folder;
    std::vector<Reading> readings;
    for (const std::filesystem::path& file : is_folder ? files_in(path) : std::vector{path}) {
        try {
            readings.push_back({.collection = read_file(file, for_each_file)});
        } catch (const NoLevelError& fault) {
            if (!is_folder || fault.points_at_a_grid()) {
                readings.push_back({.error = fault});
            }
        } catch (const FormatError& fault) {
            readings.push_back({.error = fault});
        }
    }
    if (readings.empty()) {
        readings.push_back(
            {.error = FormatError("no level found in the folder", 0, path.string())});
    }
    return readings;
}

}  // namespace sokoscope
