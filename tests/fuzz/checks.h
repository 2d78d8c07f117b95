#pragma once

#include <string_view>

// Each reads the input with one reader and aborts if the result breaks a promise.
namespace sokoscope::fuzz {

// "bytes" is the whole way in: gzip, encodings, the choice of a reader, and saving into the file.
void check_reader(std::string_view reader, std::string_view input);

}  // namespace sokoscope::fuzz
