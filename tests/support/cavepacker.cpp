#include "support/cavepacker.h"

#include <algorithm>
#include <fstream>
#include <string>

namespace sokoscope::test {

std::filesystem::path cavepacker_folder() {
    return "/usr/share/games/cavepacker/maps";
}

std::vector<std::filesystem::path> cavepacker_files(std::string_view prefix) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(cavepacker_folder())) {
        if (entry.path().extension() == ".sok" &&
            entry.path().filename().string().starts_with(prefix)) {
            files.push_back(entry.path());
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

Level cavepacker_level(const std::filesystem::path& file) {
    std::ifstream input(cavepacker_folder() / file);
    std::string rows;
    for (std::string line; std::getline(input, line);) {
        std::erase(line, '\r');
        if (line.find('#') != std::string::npos &&
            line.find_first_not_of("# .$*@+") == std::string::npos) {
            rows += line + '\n';
        }
    }
    return Level(Grid::from_symbols(rows));
}

}  // namespace sokoscope::test
