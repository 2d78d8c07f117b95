#pragma once

#include <string>

namespace sokoscope::formats {

// The text of a file, gzipped or not, as valid UTF-8 with "\n" line ends, plain spaces for no-break
// ones and no byte-order mark. Throws NoLevelError if the bytes are not text, and FormatError past
// the size limit.
std::string decode_text(std::string bytes);

}  // namespace sokoscope::formats
