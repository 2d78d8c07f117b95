#include "support/scratch_folder.h"

#include <fstream>
#include <iterator>
#include <random>
#include <stdexcept>

namespace sokoscope::test {

ScratchFolder::ScratchFolder() {
    do {
        path_ = std::filesystem::temp_directory_path() /
                ("sokoscope-" + std::to_string(std::random_device()()));
    } while (!std::filesystem::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(std::string_view name, std::string_view bytes) const {
    std::filesystem::path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

std::string contents_of(const std::filesystem::path& file) {
    std::ifstream input(file, std::ios::binary);
    if (!input) {
        throw std::runtime_error("cannot open " + file.string());
    }
    return {std::istreambuf_iterator<char>(input), {}};
}

}  // namespace sokoscope::test
