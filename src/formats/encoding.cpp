#include "formats/encoding.h"

#include <uchardet.h>
#include <utf8.h>

#include <algorithm>
#include <bitset>
#include <memory>
#include <utility>

#include "host/encodings.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

constexpr std::size_t sample_bytes = 1 << 16;

// XML says what it is in, as in <?xml version="1.0" encoding="ISO-8859-1"?>.
std::string declared_encoding(std::string_view bytes) {
    const std::string_view declaration = bytes.substr(0, bytes.substr(0, 200).find('>') + 1);
    const std::size_t quote = declaration.find_first_of("\"'", declaration.find("encoding"));
    if (!declaration.starts_with("<?xml") || quote == declaration.npos) {
        return {};
    }
    const std::string_view rest = declaration.substr(quote + 1);
    return std::string(rest.substr(0, rest.find_first_of("\"'")));
}

std::string detected_encoding(std::string_view bytes) {
    // Detection is slow, and ASCII tells it nothing.
    const std::size_t first = utf8::find_invalid(bytes.begin(), bytes.end()) - bytes.begin();
    const std::string_view sample =
        bytes.substr(first - std::min(first, sample_bytes / 2), sample_bytes);
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), sample.data(), sample.size());
    uchardet_data_end(detector.get());
    const std::string name = uchardet_get_charset(detector.get());
    return name.empty() ? "WINDOWS-1252" : name;
}

std::string to_utf8(std::string bytes, std::string encoding, std::string* detected) {
    const auto past_ascii = std::ranges::find_if_not(bytes, [](char c) { return is_ascii(c); });
    if (encoding.empty() && utf8::is_valid(past_ascii, bytes.end())) {
        return bytes;
    }
    encoding = encoding.empty() ? declared_encoding(bytes) : encoding;
    if (encoding.empty()) {
        encoding = detected_encoding(bytes);
        if (detected != nullptr) {
            *detected = encoding;
        }
    }
    if (auto text = converted_to_utf8(bytes, encoding)) {
        return std::move(*text);
    }
    throw FormatError("there is no encoding named " + encoding + ": choose one with --encoding");
}

// A text may hold a stray control character or two. Other files hold most of them.
void refuse_binary(std::string_view text) {
    if (text.starts_with("PK\x03\x04")) {
        throw NoLevelError("this is a zip archive: unpack it first");
    }
    std::bitset<' '> controls;
    for (const unsigned char byte : text.substr(0, sample_bytes)) {
        controls[byte < ' ' ? byte : 0] = true;
    }
    if (controls.count() > controls.size() / 2) {
        throw NoLevelError("no level found: this is not a text file");
    }
}

}  // namespace

std::string decode_text(std::string bytes, const std::string& encoding, std::size_t limit,
                        std::string* detected) {
    if (bytes.size() > limit) {
        throw file_too_large("the file is", limit);
    }
    std::string text =
        to_utf8(is_gzip(bytes) ? gunzip(bytes) : std::move(bytes), encoding, detected);
    refuse_binary(text);
    std::erase(text, '\0');  // So ASCII in UTF-16 needs no byte-order mark.
    if (text.starts_with("\xEF\xBB\xBF")) {
        text.erase(0, 3);
    }
    // A file that was converted once too often has CR CR LF, and one from DOS may end with 1A.
    for (const std::string_view end : {"\r\r\n", "\r\n", "\r", "\u2028", "\f", "\v", "\x1A"}) {
        replace_all(text, end, '\n');
    }
    replace_all(text, "\u00A0", ' ');
    return text;
}

void replace_all(std::string& text, std::string_view part, char with) {
    std::size_t kept = std::min(text.find(part), text.size());
    for (std::size_t at = kept; at < text.size(); ++kept) {
        const bool is_part = text[at] == part[0] && text.compare(at, part.size(), part) == 0;
        text[kept] = is_part ? with : text[at];
        at += is_part ? part.size() : 1;
    }
    text.resize(kept);
}

}  // namespace sokoscope::formats
