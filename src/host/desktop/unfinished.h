#pragma once

#include <filesystem>

namespace sokoscope::host {

std::filesystem::path folder_holding(const std::filesystem::path& file);

// A hidden name beside the file, for its new bytes. Each call gives another.
std::filesystem::path unfinished_name(const std::filesystem::path& file, unsigned long process);

}  // namespace sokoscope::host
