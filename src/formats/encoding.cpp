#include "formats/encoding.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <optional>

#include "formats/gzip.h"
#include "formats/legacy_encodings.h"
#include "formats/limits.h"
#include "formats/text.h"

namespace sokoscope::formats {
namespace {

std::optional<std::string> converted(std::string_view bytes, const std::string& encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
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
        if (result == static_cast<std::size_t>(-1) && errno != E2BIG) {
            return std::nullopt;
        }
        text.append(piece.data(), output);
    }
    return text;
}

// UTF-16 or UTF-32, by the byte-order mark or by the zero half of every ASCII character.
std::optional<std::string> wide_encoding(std::string_view bytes) {
    if (bytes.starts_with(std::string_view("\xFF\xFE\0\0", 4))) {
        return "UTF-32LE";
    }
    if (bytes.starts_with(std::string_view("\0\0\xFE\xFF", 4))) {
        return "UTF-32BE";
    }
    const std::string_view start = bytes.substr(0, 4096);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < start.size(); ++i) {
        zeros[i % 2] += start[i] == '\0' ? 1 : 0;
    }
    const auto leads = [&](int half) {
        return zeros[half] > start.size() / 8 && zeros[half] > 4 * zeros[1 - half];
    };
    if (bytes.starts_with("\xFF\xFE") || (bytes.size() % 2 == 0 && leads(1))) {
        return "UTF-16LE";
    }
    if (bytes.starts_with("\xFE\xFF") || (bytes.size() % 2 == 0 && leads(0))) {
        return "UTF-16BE";
    }
    return std::nullopt;
}

// A few broken bytes among many good characters are damage, not another encoding.
// Returns whether the bytes are UTF-8, which they then are without a fault.
bool mend_utf8(std::string& mended) {
    const std::string_view bytes = mended;
    const bool marked = bytes.starts_with("\xEF\xBB\xBF");
    std::string text;
    std::size_t copied = 0;
    std::size_t good = 0;
    std::size_t broken = 0;
    for (std::size_t at = 0; at < bytes.size();) {
        if (is_ascii(bytes[at])) {
            ++at;
            continue;
        }
        const Character character = first_character(bytes.substr(at));
        ++(character.broken ? broken : good);
        if (character.broken) {
            text.append(bytes.substr(copied, at - copied)).append(replacement_text);
            copied = at + 1;
        }
        at += character.bytes;
    }
    if (!marked && good < 8 * broken) {
        return false;
    }
    if (broken > 0) {
        mended = std::move(text.append(bytes.substr(copied)));
    }
    return true;
}

void refuse_binary(std::string_view bytes) {
    if (bytes.starts_with("PK\x03\x04")) {
        throw NoLevelError("this is a zip archive: unpack it first");
    }
    // A stray zero byte is damage, which the readers name like any other strange character.
    if (const std::size_t zeros = std::ranges::count(bytes, '\0');
        zeros > std::min<std::size_t>(4, bytes.size() / 16)) {
        throw NoLevelError("no level found: this is not a text file");
    }
}

std::string to_utf8(std::string bytes) {
    if (const auto wide = wide_encoding(bytes)) {
        auto text = converted(bytes, *wide);
        if (!text) {
            throw NoLevelError("no level found: this is not a text file, or damaged " + *wide);
        }
        refuse_binary(*text);
        return std::move(*text);
    }
    bytes.resize(bytes.find_last_not_of('\0') + 1);
    refuse_binary(bytes);
    if (mend_utf8(bytes)) {
        return bytes;
    }
    for (const std::string& encoding : likely_encodings(bytes)) {
        if (auto text = converted(bytes, encoding); text) {
            return std::move(*text);
        }
    }
    throw FormatError("the text encoding is unknown: save the file as UTF-8");
}

void unify_white_space(std::string& text) {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    constexpr std::string_view line_separator = "\xE2\x80\xA8";
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        char c = text[at];
        if (c == '\r') {
            // A Windows file that was converted once too often ends its lines with CR CR LF.
            at += text.compare(at, 3, "\r\r\n") == 0 ? 2 : text[at + 1] == '\n' ? 1 : 0;
            c = '\n';
        } else if (c == line_separator[0] && text.compare(at, 3, line_separator) == 0) {
            at += 2;
            c = '\n';
        } else if (c == no_break_space[0] && text[at + 1] == no_break_space[1]) {
            ++at;
            c = ' ';
        } else if (c == '\f' || c == '\v' || c == '\x1A') {  // The last is DOS's end of file.
            c = '\n';
        }
        text[kept++] = c;
    }
    text.resize(kept);
}

}  // namespace

std::string decode_text(std::string bytes) {
    if (bytes.size() > max_file_bytes) {
        throw file_too_large();
    }
    std::string text = to_utf8(is_gzip(bytes) ? gunzip(bytes) : std::move(bytes));
    if (text.starts_with("\xEF\xBB\xBF")) {
        text.erase(0, 3);
    }
    unify_white_space(text);
    return text;
}

}  // namespace sokoscope::formats
