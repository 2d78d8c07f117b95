#include "formats/lines.h"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/limits.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

template <typename Visit>
void for_each_filled_line(std::string_view text, Visit visit) {
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        if (const std::string_view line = trimmed_right(text.substr(0, end)); !line.empty()) {
            visit(Line{line, number});
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
}

// The space after the last '>' stays, because in a board it may be floor.
std::string_view unquoted(std::string_view line) {
    const std::size_t mark = line.substr(0, line.find_first_not_of("> \t")).rfind('>');
    return mark == line.npos ? line : line.substr(mark + 1);
}

std::string_view without_markup(std::string_view line) {
    constexpr std::array<std::string_view, 7> openers{"[code]", "[pre]",  "[tt]", "[quote]",
                                                      "<pre>",  "<code>", "```"};
    constexpr std::array<std::string_view, 10> closers{"[/quote]", "[/code]", "[/pre]", "[/tt]",
                                                       "</pre>",   "</code>", "<br>",   "<br/>",
                                                       "<br />",   "```"};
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

bool is_blank(std::string_view line) {
    line = trimmed(line);
    return line.empty() || (!is_ascii(line.front()) && trimmed(as_typed(line)).empty());
}

}  // namespace

std::vector<Line> content_lines(std::string_view text) {
    std::size_t count = 0;
    std::size_t marked = 0;
    bool quoted = false;
    RowCounter rows;
    int previous = 0;
    for_each_filled_line(text, [&](const Line& line) {
        check_part_count(++count, "lines");
        if (line.number > std::exchange(previous, line.number) + 1) {
            rows.end_run();
        }
        rows.add_if_row(line.text, line.number);
        if (trimmed(line.text).starts_with('>')) {
            const std::string row = as_typed(trimmed(unquoted(line.text)));
            marked += 1 + count_of(row, "|");
            quoted = quoted || (row.size() >= 3 && has_only(row, "#@+$*.-_ |()0123456789SE"));
        }
    });
    // A '>' on only one of many rows is a typing slip.
    quoted = quoted && (marked > 1 || count == 1);
    std::vector<Line> lines;
    lines.reserve(count);
    for_each_filled_line(text, [&](Line line) {
        line.text = quoted ? unquoted(line.text) : line.text;
        line.text = without_markup(line.text);
        if (!is_blank(line.text)) {
            lines.push_back(line);
        }
    });
    return lines;
}

std::string_view remark_in(std::string_view line) {
    line = trimmed(line);
    return trimmed(line.substr(std::min(line.find_first_not_of(';'), line.size())));
}

}  // namespace sokoscope::formats
