#pragma once

#include <filesystem>
#include <string_view>

namespace sokoscope {

// Whatever happens, even a kill or a power cut, the file holds all its old bytes or all the new.
// It keeps its permissions, on Linux its owner, and links keep pointing to it. Where only the same
// file can keep those (it has hard links, or is someone else's), it is overwritten, and a whole
// copy of the new bytes stays beside it until that is done. Devices, pipes and open descriptors
// such as /dev/stdout are simply written to. In a page, the user also gets the file as a download.
// Throws std::system_error, with words such as "cannot write a.sok: No space left on device".
void write_file_atomically(const std::filesystem::path& file, std::string_view bytes);

// True in a frame whose sandbox may drop that download, with no error that we could see.
bool writes_may_be_dropped();

// Removes what killed writers of this file left beside it. No other writer may be at work.
void remove_unfinished_writes(const std::filesystem::path& file);

}  // namespace sokoscope
