#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sokoscope::formats {

// For text that is no Unicode: the encodings to try, by their iconv names, likeliest first.
std::vector<std::string> likely_encodings(std::string_view bytes);

}  // namespace sokoscope::formats
