#include "text/printable.h"

#include "text/strings.h"

namespace sokoscope {
namespace {

bool steers_a_terminal(char32_t code) {
    const bool control = code < ' ' || (code >= 0x7F && code < 0xA0);
    const bool direction = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return control || direction;
}

}  // namespace

std::string printable(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const auto [code, bytes, broken] = first_character(text);
        if (code == '\t' || code == '\n' || code == '\r' || code == 0x2028 || code == 0x2029) {
            safe += ' ';
        } else if (broken || steers_a_terminal(code)) {
            safe += replacement_text;
        } else {
            safe += text.substr(0, bytes);
        }
        text.remove_prefix(bytes);
    }
    return safe;
}

}  // namespace sokoscope
