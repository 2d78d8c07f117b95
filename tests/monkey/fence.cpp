// The monkey can wander anywhere in the file browser, and press Save or open a whole folder. So the
// linker sends those two calls here (see tests/CMakeLists.txt), and they work in its scratch home
// only.

#include <cstdlib>
#include <filesystem>
#include <stop_token>
#include <string_view>
#include <system_error>
#include <vector>

#include "support/cavepacker.h"

namespace sokoscope::test {

using std::filesystem::path;

void real_write(const path& file, std::string_view bytes) asm("__real_" SOKOSCOPE_WRITE_SYMBOL);
void fenced_write(const path& file, std::string_view bytes) asm("__wrap_" SOKOSCOPE_WRITE_SYMBOL);
std::vector<path> real_files_in(const path& folder,
                                const std::stop_token& stop) asm("__real_" SOKOSCOPE_LIST_SYMBOL);
std::vector<path> fenced_files_in(const path& folder,
                                  const std::stop_token& stop) asm("__wrap_" SOKOSCOPE_LIST_SYMBOL);

namespace {

bool is_at_home(const path& place) {
    const char* home = std::getenv("XDG_DATA_HOME");
    const std::string full = std::filesystem::weakly_canonical(std::filesystem::absolute(place));
    return home != nullptr &&
           (full + "/").starts_with(std::filesystem::canonical(home).string() + "/");
}

}  // namespace

void fenced_write(const path& file, std::string_view bytes) {
    if (!is_at_home(file)) {
        throw std::system_error(std::make_error_code(std::errc::permission_denied),
                                "cannot write " + file.string());
    }
    real_write(file, bytes);
}

std::vector<path> fenced_files_in(const path& folder, const std::stop_token& stop) {
    return is_at_home(folder) || folder == cavepacker_folder() ? real_files_in(folder, stop)
                                                               : std::vector<path>{};
}

}  // namespace sokoscope::test
