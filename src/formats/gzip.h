#pragma once

#include <string>
#include <string_view>

namespace sokoscope::formats {

bool is_gzip(std::string_view bytes);

// Throws FormatError if the data is damaged or unpacks past the size limit.
std::string gunzip(std::string_view bytes);

std::string gzip(std::string_view bytes);

}  // namespace sokoscope::formats
