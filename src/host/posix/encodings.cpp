#include "host/encodings.h"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>

namespace sokoscope {

std::optional<std::string> converted_to_utf8(std::string_view bytes, const std::string& encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding.empty() ? "none" : encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    const std::unique_ptr<void, int (*)(iconv_t)> closer(converter, iconv_close);
    char* input = const_cast<char*>(bytes.data());
    std::size_t input_left = bytes.size();
    std::string text;
    std::array<char, 1 << 14> piece;
    while (input_left > 0) {
        char* output = piece.data();
        std::size_t room = piece.size();
        const std::size_t result = iconv(converter, &input, &input_left, &output, &room);
        text.append(piece.data(), output);
        if (result == static_cast<std::size_t>(-1) && errno != E2BIG) {
            text += "\uFFFD";
            ++input;
            --input_left;
        }
    }
    return text;
}

}  // namespace sokoscope
