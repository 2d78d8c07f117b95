#pragma once

#include <string_view>
#include <vector>

namespace sokoscope {

// A file of assets/ or levels/, or a font, built into the program so that it runs anywhere.
struct EmbeddedFile {
    std::string_view path;  // From the project's root, as in "assets/themes/dark.json".
    std::string_view bytes;
};

// All of them, those of a folder sorted by path. Defined in a source that the build generates.
std::vector<EmbeddedFile> embedded_files();

std::vector<EmbeddedFile> embedded_files_under(std::string_view folder);

// Throws std::out_of_range if there is no such file.
std::string_view embedded_file(std::string_view path);

}  // namespace sokoscope
