#include "host/storage.h"

#include <cerrno>
#include <fstream>
#include <system_error>
#include <utility>

#include "host/atomic_file.h"

namespace sokoscope {
namespace {

std::filesystem::path made_folder(const std::filesystem::path& folder) {
    std::error_code error;
    if (std::filesystem::create_directories(folder, error); error) {
        throw std::system_error(error, "cannot make " + folder.string());
    }
    return folder;
}

}  // namespace

bool paths_last() {
    return true;
}

bool StoredText::exists(const std::filesystem::path& name) {
    return std::filesystem::exists(name);
}

StoredText::StoredText(std::filesystem::path name)
    : name_(std::move(name)), lock_(made_folder(name_.parent_path())) {}

std::optional<std::string> StoredText::read() const {
    if (!exists(name_)) {
        return std::nullopt;
    }
    std::error_code error;
    const auto size = std::filesystem::file_size(name_, error);
    std::string text(error ? 0 : size, '\0');
    if (!error && !std::ifstream(name_, std::ios::binary).read(text.data(), std::ssize(text))) {
        error.assign(errno, std::generic_category());
    }
    if (error) {
        throw std::system_error(error, "cannot read " + name_.string());
    }
    return text;
}

void StoredText::write(std::string_view text) const {
    remove_unfinished_writes(name_);
    write_file_atomically(name_, text);
}

void StoredText::remove() const {
    std::filesystem::remove(name_);
}

void StoredText::move_to(const std::filesystem::path& other_name) const {
    std::error_code error;
    if (std::filesystem::rename(name_, other_name, error); error) {
        throw std::system_error(error, "cannot move " + name_.string());
    }
}

}  // namespace sokoscope
