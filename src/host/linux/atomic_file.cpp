#include "host/atomic_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

#include "host/desktop/unfinished.h"

namespace sokoscope {
namespace {

using host::folder_holding;

// Each helper here returns 0 or the number of the error.
int error_unless(bool succeeded) {
    return succeeded ? 0 : errno;
}

int write_every_byte(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

int write_to_device(const std::filesystem::path& file, std::string_view bytes) {
    const int descriptor = open(file.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    const int error = write_every_byte(descriptor, bytes);
    close(descriptor);
    return error;
}

// A rename lasts through a power cut only once its folder has reached the disk.
void flush_folder(const std::filesystem::path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

// The room is reserved first, so that a full disk cannot stop this half-way.
int overwrite(const std::filesystem::path& file, std::string_view bytes, off_t old_size) {
    const int descriptor = open(file.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    const auto size = static_cast<off_t>(bytes.size());
    int error = size > old_size ? posix_fallocate(descriptor, old_size, size - old_size) : 0;
    const off_t final_size = error == 0 ? size : old_size;
    error = error != 0 ? error : write_every_byte(descriptor, bytes);
    const int end_error =
        error_unless(ftruncate(descriptor, final_size) == 0 && fsync(descriptor) == 0);
    close(descriptor);
    return error != 0 ? error : end_error;
}

// Whether the new file can take the old one's place with nothing lost.
bool make_like(int descriptor, const struct stat& old) {
    fchmod(descriptor, old.st_mode & 0777);
    return old.st_nlink == 1 && fchown(descriptor, old.st_uid, old.st_gid) == 0;
}

int write_beside_then_replace(const std::filesystem::path& file, std::string_view bytes,
                              const struct stat* old) {
    std::filesystem::path fresh;
    int descriptor = -1;
    while (descriptor < 0) {
        fresh = host::unfinished_name(file, getpid());
        descriptor = open(fresh.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor < 0 && errno != EEXIST) {
            return errno;
        }
    }
    const bool may_rename = old == nullptr || make_like(descriptor, *old);
    int error = write_every_byte(descriptor, bytes);
    error = error != 0 ? error : error_unless(fsync(descriptor) == 0);
    const int close_error = error_unless(close(descriptor) == 0);
    error = error != 0 ? error : close_error;
    if (error == 0) {
        error = may_rename ? error_unless(std::rename(fresh.c_str(), file.c_str()) == 0)
                           : overwrite(file, bytes, old->st_size);
    }
    if (error == 0 && may_rename) {
        flush_folder(folder_holding(file));
    } else {
        unlink(fresh.c_str());
    }
    return error;
}

// /dev/stdout and /dev/fd/1 both lead to /proc/self/fd/1.
bool names_a_descriptor(const std::filesystem::path& link) {
    std::error_code ignored;
    return std::filesystem::equivalent(folder_holding(link), "/proc/self/fd", ignored);
}

int write_by_kind(std::filesystem::path file, std::string_view bytes) {
    constexpr int most_links = 40;
    std::error_code error;
    for (int links = 0; std::filesystem::is_symlink(file, error); ++links) {
        if (names_a_descriptor(file)) {
            // The shell has opened it, and has said whether to append.
            std::fflush(nullptr);
            return write_every_byte(std::stoi(file.filename().string()), bytes);
        }
        if (links == most_links) {
            return ELOOP;
        }
        file = folder_holding(file) / std::filesystem::read_symlink(file, error);
    }
    struct stat old{};
    if (stat(file.c_str(), &old) != 0) {
        return write_beside_then_replace(file, bytes, nullptr);
    }
    if (!S_ISREG(old.st_mode)) {
        return write_to_device(file, bytes);
    }
    // A rename would replace a write-protected file without complaint.
    return access(file.c_str(), W_OK) != 0 ? errno : write_beside_then_replace(file, bytes, &old);
}

}  // namespace

void write_file_atomically(const std::filesystem::path& file, std::string_view bytes) {
    if (const int error = write_by_kind(file, bytes); error != 0) {
        throw std::system_error(error, std::generic_category(), "cannot write " + file.string());
    }
}

}  // namespace sokoscope
