#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sokoscope {

// A file in a folder or a zip, which is read only when it is needed.
struct LazyFile {
    std::string name;  // With "/" between folders. It is only text, never a path to write to.
    // Throws FormatError, also if the file has more bytes than the limit.
    std::function<std::string(std::size_t limit)> read;
};

struct TextFile {
    std::string name;
    std::string text;
};

bool is_zip(std::string_view bytes);

// A folder may be listed too, with a name that ends in "/". Throws FormatError if the zip is
// damaged.
std::vector<LazyFile> files_in_zip(std::string bytes);

std::string zip_of(std::span<const TextFile> files);

}  // namespace sokoscope
