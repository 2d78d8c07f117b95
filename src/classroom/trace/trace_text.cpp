#include "classroom/trace/trace_text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <string>

namespace sokoscope {
namespace {

constexpr std::string_view blanks = " \t\r";

class SymbolSet {
public:
    constexpr explicit SymbolSet(std::string_view symbols) {
        for (const char symbol : symbols) {
            has_[static_cast<unsigned char>(symbol)] = true;
        }
    }

    bool operator()(char symbol) const { return has_[static_cast<unsigned char>(symbol)]; }

private:
    std::array<bool, 256> has_{};
};

// A list is a path too, as Python and Java print one.
constexpr SymbolSet path_symbols("lurdLURD \t,'\"[]()");
constexpr SymbolSet row_symbols("#@+$*. -_");

std::string_view without_last(std::string_view text, std::string_view symbols) {
    return text.substr(0, text.find_last_not_of(symbols) + 1);
}

// Takes one such as "h=4" or "g = 2.5" off the end of the line. Only h is kept.
bool take_named_number(std::string_view& text, PrintedLine& line) {
    const std::size_t equals = text.rfind('=');
    if (equals == std::string_view::npos) {
        return false;
    }
    const std::string digits(text.substr(equals + 1));
    char* end = nullptr;
    const double value = std::strtod(digits.c_str(), &end);
    const std::string_view before = without_last(text.substr(0, equals), blanks);
    const std::string_view name = before.substr(before.find_last_of(" \t,") + 1);
    const bool is_h = name == "h" || name == "H";
    if (digits.empty() || *end != '\0' || std::isnan(value) ||
        !(is_h || name == "g" || name == "f")) {
        return false;
    }
    if (is_h) {
        const std::size_t point = digits.find('.');
        line.h = value;
        line.decimals =
            point == std::string::npos ? 0 : static_cast<int>(digits.size() - point - 1);
    }
    text = without_last(before.substr(0, before.size() - 1), " \t,");
    return true;
}

}  // namespace

PrintedLine take_printed_line(std::string_view& text) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    std::string_view body = without_last(text.substr(0, end), blanks);
    text.remove_prefix(std::min(end + 1, text.size()));

    PrintedLine line;
    bool has_numbers = false;
    while (take_named_number(body, line)) {
        has_numbers = true;
    }
    line.body = body;
    const std::string_view core =
        body.substr(std::min(body.find_first_not_of(blanks), body.size()));
    if (core.empty()) {
        line.kind = has_numbers ? PrintedLine::Kind::numbers : PrintedLine::Kind::blank;
    } else if (core == "..." || core == "…") {
        line.kind = PrintedLine::Kind::dots;
    } else if (core == "-" || core == "[]" ||
               (std::ranges::all_of(core, path_symbols) &&
                core.find_first_of("lurdLURD") != std::string_view::npos)) {
        line.kind = PrintedLine::Kind::path;
    } else if (std::ranges::all_of(core, row_symbols)) {
        line.kind = core.find_first_not_of("-_ ") != std::string_view::npos
                        ? PrintedLine::Kind::row
                        : PrintedLine::Kind::ruler;
    }
    return line;
}

}  // namespace sokoscope
