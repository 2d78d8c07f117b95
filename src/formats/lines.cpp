#include "formats/lines.h"

#include <algorithm>
#include <array>

#include "formats/limits.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

// The space after the last '>' stays, because in a board it may be floor.
std::string_view unquoted(std::string_view line) {
    const std::size_t mark = line.substr(0, line.find_first_not_of("> \t")).rfind('>');
    return mark == line.npos ? line : line.substr(mark + 1);
}

std::string_view without_markup(std::string_view line) {
    constexpr std::array openers{"[code]", "[pre]", "[tt]", "[quote]", "<pre>", "<code>", "```"};
    constexpr std::array closers{"[/quote]", "[/code]", "[/pre]", "[/tt]",  "</pre>",
                                 "</code>",  "<br>",    "<br/>",  "<br />", "```"};
    const std::string_view inner = trimmed(line);
    if (inner.starts_with("```") && std::ranges::all_of(inner.substr(3), is_letter)) {
        return {};
    }
    // A title or an author may well end in something that looks like a tag.
    if (inner.empty() || !(is_one_of(inner.front(), "[<`") || is_one_of(inner.back(), "]>`")) ||
        has_any_of(inner, ":")) {
        return line;
    }
    for (const std::string_view opener : openers) {
        if (starts_with_any_case(trimmed(line), opener)) {
            line = trimmed(line).substr(opener.size());
        }
    }
    for (const std::string_view closer : closers) {
        if (line.size() >= closer.size() &&
            starts_with_any_case(line.substr(line.size() - closer.size()), closer)) {
            line.remove_suffix(closer.size());
        }
    }
    return line;
}

std::size_t colon_in(std::string_view line) {
    return std::min(line.find(':'), line.find("："));
}

bool is_blank(const Line& line) {
    const std::string_view text = trimmed(line.text);
    return text.empty() || (!is_ascii(text.front()) && trimmed(as_typed(text)).empty());
}

}  // namespace

std::vector<Line> content_lines(std::string_view text) {
    check_part_count(std::ranges::count(text, '\n'), "lines");
    std::vector<Line> lines;
    std::size_t marked = 0;
    bool quoted = false;
    RowCounter rows;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
        const std::string_view line = trimmed_right(text.substr(0, end));
        text.remove_prefix(end);
        if (line.empty()) {
            rows.end_run();
            continue;
        }
        rows.add(line, number);
        lines.push_back({line, number});
        if (trimmed(line).starts_with('>')) {
            const std::string row = as_typed(trimmed(unquoted(line)));
            marked += 1 + count_of(row, "|");
            quoted = quoted || (row.size() >= 3 && has_only(row, "#@+$*.-_ |()0123456789SE"));
        }
    }
    // A '>' on only one of many rows is a typing slip.
    quoted = quoted && (marked > 1 || lines.size() == 1);
    for (Line& line : lines) {
        line.text = without_markup(quoted ? unquoted(line.text) : line.text);
    }
    std::erase_if(lines, is_blank);
    return lines;
}

std::string_view Line::remark() const {
    const std::string_view line = trimmed(text);
    return trimmed(line.substr(std::min(line.find_first_not_of(';'), line.size())));
}

std::string_view Line::label() const {
    return colon_in(text) == text.npos ? "" : trimmed(remark().substr(0, colon_in(remark())));
}

std::string_view Line::value() const {
    const std::string_view rest = text.substr(std::min(colon_in(text), text.size()));
    return trimmed(rest.empty() ? text : rest.substr(first_character(rest).bytes));
}

std::vector<std::uint64_t> size_in(std::string_view line) {
    constexpr std::size_t longest_size_line = 80;
    line = trimmed(line);
    if (line.size() > longest_size_line || line.size() < 3 ||
        (is_ascii(line[0]) && (!is_digit(line[0]) || has_only(line, "0123456789")))) {
        return {};
    }
    const std::string typed = as_typed(line);
    const std::vector<std::string_view> words = words_of(typed, " \t,");
    if (words.size() < 2 || words.size() > 3 || !has_only(typed, "0123456789 \t,")) {
        return {};
    }
    std::vector<std::uint64_t> numbers(words.size());
    std::ranges::transform(words, numbers.begin(), [](std::string_view word) {
        return whole_number_in(word).value_or(UINT64_MAX);
    });
    // "444 123" is two rows of a digit grid, and "1000 3" is too large a size.
    const auto [least, most] = std::ranges::minmax(numbers);
    const bool are_unlike = numbers.size() == 2 && words[0].size() != words[1].size();
    return (are_unlike ? least : most) <= max_grid_side ? numbers : std::vector<std::uint64_t>();
}

}  // namespace sokoscope::formats
