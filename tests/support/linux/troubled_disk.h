#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>

namespace sokoscope::test {

// These change the whole process for good: call them inside in_child_process().

// From now on a write fails part-way, as on a full disk, once its file has this many bytes.
void fill_disk_after(std::size_t bytes);

// From now on the process dies by SIGKILL in the middle of a write, at this many bytes.
void die_in_write_after(std::size_t bytes);

// Root may write anywhere, so root hands the folder to an ordinary user and becomes that user.
void become_ordinary_owner_of(const std::filesystem::path& folder);

enum class ChildEnd { succeeded, failed, killed };

// The child succeeds if `work` returns true.
ChildEnd in_child_process(const std::function<bool()>& work);

}  // namespace sokoscope::test
