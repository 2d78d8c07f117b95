#pragma once

#include <cstddef>
#include <string>

#include "formats/limits.h"

namespace sokoscope::formats {

// The text of a file, gzipped or not, as valid UTF-8 with "\n" line ends, plain spaces for no-break
// ones, and no byte-order mark or NUL. The encoding is detected unless it is named or is UTF-8;
// `detected` then gets its name. Throws NoLevelError if the bytes are not text, and FormatError
// past the size limit.
std::string decode_text(std::string bytes, const std::string& encoding = {},
                        std::size_t limit = max_file_bytes, std::string* detected = nullptr);

}  // namespace sokoscope::formats
