#include "embedded/embedded.h"

#include <stdexcept>
#include <string>

namespace sokoscope {

std::vector<EmbeddedFile> embedded_files_under(std::string_view folder) {
    std::vector<EmbeddedFile> files = embedded_files();
    std::erase_if(files, [&](const EmbeddedFile& file) { return !file.path.starts_with(folder); });
    return files;
}

std::string_view embedded_file(std::string_view path) {
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.path == path) {
            return file.bytes;
        }
    }
    throw std::out_of_range("no embedded file " + std::string(path));
}

}  // namespace sokoscope
