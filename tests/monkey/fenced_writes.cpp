// The monkey can wander anywhere in the file browser and press Save. So the linker sends the
// program's writes here (see tests/CMakeLists.txt), and those outside its scratch home fail.

#include <cstdlib>
#include <filesystem>
#include <string_view>
#include <system_error>

namespace sokoscope::test {

void real_write(const std::filesystem::path& file,
                std::string_view bytes) asm("__real_" SOKOSCOPE_WRITE_SYMBOL);
void fenced_write(const std::filesystem::path& file,
                  std::string_view bytes) asm("__wrap_" SOKOSCOPE_WRITE_SYMBOL);

void fenced_write(const std::filesystem::path& file, std::string_view bytes) {
    const char* home = std::getenv("XDG_DATA_HOME");
    if (home == nullptr || !std::filesystem::weakly_canonical(std::filesystem::absolute(file))
                                .string()
                                .starts_with(std::filesystem::canonical(home).string() + "/")) {
        throw std::system_error(std::make_error_code(std::errc::permission_denied),
                                "cannot write " + file.string());
    }
    real_write(file, bytes);
}

}  // namespace sokoscope::test
