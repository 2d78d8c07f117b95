#include "host/encodings.h"

#include <utf8.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdint>
#include <map>

#include "host/windows/win32.h"

namespace sokoscope {
namespace {

// "Shift_JIS" and "shift-jis" are one name.
std::string letters_and_digits(std::string_view name) {
    std::string kept;
    for (const unsigned char letter : name) {
        kept.append(std::isalnum(letter) != 0 ? 1 : 0, static_cast<char>(std::tolower(letter)));
    }
    return kept;
}

// 0 for a name that is not known.
UINT code_page_named(std::string_view name) {
    const UINT gb18030 = IsValidCodePage(54936) != FALSE ? 54936 : 936;  // Wine has only GBK.
    static const std::map<std::string_view, UINT> pages{
        {"utf8", CP_UTF8}, {"ascii", 20127},     {"usascii", 20127},
        {"latin1", 28591}, {"latin2", 28592},    {"latin9", 28605},
        {"tis620", 874},   {"iso885911", 874},   {"koi8r", 20866},
        {"koi8u", 21866},  {"macintosh", 10000}, {"maccyrillic", 10007},
        {"shiftjis", 932}, {"sjis", 932},        {"maccentraleurope", 10029},
        {"eucjp", 20932},  {"iso2022jp", 50220}, {"gb2312", 936},
        {"gbk", 936},      {"gb18030", gb18030}, {"big5", 950},
        {"euckr", 949},    {"uhc", 949}};
    if (const auto found = pages.find(name); found != pages.end()) {
        return found->second;
    }
    for (const auto& [prefix, first_page] : std::map<std::string_view, UINT>{
             {"windows", 0}, {"cp", 0}, {"ibm", 0}, {"iso8859", 28590}}) {
        const char* end = std::to_address(name.end());
        UINT number = 0;
        if (name.starts_with(prefix) &&
            std::from_chars(name.data() + prefix.size(), end, number).ptr == end) {
            return first_page + number;
        }
    }
    return 0;
}

// Windows has no code page for these. With no order in the name, a byte-order mark gives it.
std::string from_wide_units(std::string_view bytes, std::size_t width, std::string_view order) {
    const std::string_view big_mark = std::string_view("\0\0\xFE\xFF", 4).substr(4 - width);
    const bool is_big = order == "be" || (order.empty() && bytes.starts_with(big_mark));
    std::u16string text;
    for (; bytes.size() >= width; bytes.remove_prefix(width)) {
        std::uint32_t unit = 0;
        for (std::size_t at = 0; at < width; ++at) {
            unit = unit << 8 | static_cast<std::uint8_t>(bytes[is_big ? at : width - 1 - at]);
        }
        text += unit <= 0xFFFF    ? std::u16string(1, static_cast<char16_t>(unit))
                : unit > 0x10FFFF ? u"\uFFFD"
                                  : utf8::utf8to16(utf8::utf32to8(std::u32string(1, unit)));
    }
    text.append(bytes.empty() ? 0 : 1, u'\uFFFD');
    return host::narrow(std::wstring(text.begin(), text.end()));
}

}  // namespace

std::optional<std::string> converted_to_utf8(std::string_view bytes, const std::string& encoding) {
    const std::string name = letters_and_digits(encoding);
    for (const std::string order : {"", "le", "be"}) {
        if (name == "utf16" + order || name == "utf32" + order) {
            return from_wide_units(bytes, name.starts_with("utf16") ? 2 : 4, order);
        }
    }
    const UINT page = code_page_named(name);
    if (page == 0 || IsValidCodePage(page) == FALSE) {
        return std::nullopt;
    }
    return host::narrow(host::wide(bytes, page));
}

}  // namespace sokoscope
