#pragma once

#include <filesystem>
#include <string_view>

namespace sokoscope {

// Whatever happens, even a kill or a power cut, the file holds all its old bytes or all the new.
// It keeps its permissions, and a link keeps pointing to it. Devices and pipes are written in
// place. Throws std::system_error, with words such as "cannot write a.sok: No space left on
// device".
void write_file_atomically(const std::filesystem::path& file, std::string_view bytes);

// Removes what killed writers of this file left beside it. No other writer may be at work.
void remove_unfinished_writes(const std::filesystem::path& file);

}  // namespace sokoscope
