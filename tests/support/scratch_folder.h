#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sokoscope::test {

// A new empty folder, removed with all that it holds when this goes out of scope.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }

    // Returns the path of the new file.
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

// Throws if the file cannot be opened.
std::string contents_of(const std::filesystem::path& file);

}  // namespace sokoscope::test
