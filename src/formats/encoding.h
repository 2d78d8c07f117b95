#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "formats/limits.h"

namespace sokoscope::formats {

// Returns the text of a file, which may be gzipped, as valid UTF-8. Lines end with "\n", no-break
// spaces become spaces, and NUL and a byte-order mark are dropped. If the text is not UTF-8 and no
// encoding is named, one is detected, and `detected` gets its name. Throws NoLevelError if the
// bytes are not text, and FormatError past the size limit.
std::string decode_text(std::string bytes, const std::string& encoding = {},
                        std::size_t limit = max_file_bytes, std::string* detected = nullptr);

bool is_gzip(std::string_view bytes);
std::string gzip(std::string_view bytes);
std::string gunzip(std::string_view bytes);  // Throws FormatError if damaged, or past the limit.

void replace_all(std::string& text, std::string_view part, char with);

}  // namespace sokoscope::formats
