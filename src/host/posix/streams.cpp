#include "host/streams.h"

#include <cerrno>
#include <cstdio>

namespace sokoscope {

std::vector<std::string> start_program(int argc, char** argv) {
    return {argv + 1, argv + argc};
}

std::error_code write_to(Stream stream, std::string_view text) {
    std::FILE* file = stream == Stream::output ? stdout : stderr;
    const bool written =
        std::fwrite(text.data(), 1, text.size(), file) == text.size() && std::fflush(file) == 0;
    return {written ? 0 : errno, std::generic_category()};
}

void close_own_console() {}

}  // namespace sokoscope
