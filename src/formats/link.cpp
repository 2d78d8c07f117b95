#include "formats/link.h"

#include <fmt/format.h>

#include <algorithm>

#include "formats/error.h"
#include "text/strings.h"

namespace sokoscope {

bool is_link(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n<"), text.size()));
    const std::size_t mark = text.find('#');
    if (mark == text.npos) {
        return false;
    }
    if (const std::string address = lower_case(text.substr(0, mark)); !address.empty()) {
        return !has_any_of(address, "\r\n") &&
               (address.ends_with(".html") ||
                (address.find("://") != address.npos && !has_any_of(address, " ")));
    }
    // A row of a board may also begin with '#', but it has no key.
    const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz-", 1);
    return text.size() > 1 && is_letter(text[1]) &&
           (end == text.npos ? text == "#embed" : is_one_of(text[end], "=&"));
}

std::string fragment_of(std::string_view link) {
    link = link.substr(0, link.find_last_not_of(" \t\r\n") + 1);
    link.remove_suffix(link.starts_with('<') && link.ends_with('>') ? 1 : 0);
    const std::size_t mark = link.find('#');
    std::string fragment(mark == link.npos ? link : link.substr(mark + 1));
    std::erase_if(fragment, [](char c) { return c == '\r' || c == '\n'; });
    return fragment;
}

std::string percent_decoded(std::string_view text) {
    for (std::size_t at = text.find('%'); at != text.npos; at = text.find('%', at + 1)) {
        const std::string_view digits = text.substr(at + 1, 2);
        if (digits.size() < 2 || !has_only(digits, "0123456789abcdefABCDEF")) {
            throw FormatError(fmt::format("\"%{}\" is not the code of a character", digits));
        }
    }
    return loosely_percent_decoded(text);
}

std::string percent_encoded(std::string_view text) {
    std::string encoded;
    for (const char c : text) {
        if (is_letter(c) || is_digit(c) || is_one_of(c, "-.,:/@")) {
            encoded += c;
        } else {
            encoded += fmt::format("%{:02X}", static_cast<unsigned char>(c));
        }
    }
    return encoded;
}

}  // namespace sokoscope
