#include "formats/digits.h"

#include <algorithm>

#include "formats/alphabet.h"
#include "formats/limits.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

constexpr std::size_t rows_worth_reading = 2 * max_board_side;
constexpr std::string_view digit_separators = " \t,";

// A row with a slip in it still counts, so that the slip is named and the grid is not cut in two.
bool resembles_digit_rows(const Line& line) {
    const std::string text = as_typed(remark_in(line.text).substr(0, 4 * max_board_side));
    if (std::ranges::none_of(text, is_digit)) {
        return false;
    }
    const std::size_t others = text.size() - count_of(text, digit_separators);
    const std::size_t digits = count_of(text, "0123456789");
    const bool is_date = count_of(text, "-/.:") >= 2;
    const bool is_remark = is_one_of(trimmed(line.text).front(), ";#");
    return !is_remark && !is_date &&
           (digits == others || (others >= 3 && digits * 3 >= others * 2));
}

std::vector<Row> words_in(const Line& line) {
    const auto is_separator = [](char c) { return is_one_of(c, digit_separators); };
    const std::string text = as_typed(line.text);
    std::vector<Row> words;
    auto start = std::ranges::find_if_not(text, is_separator);
    // More words than this are past the limit either way, as rows or as squares.
    while (start != text.end() && words.size() <= rows_worth_reading) {
        const auto end = std::find_if(start, text.end(), is_separator);
        words.push_back({std::string(start, end), line.number});
        start = std::find_if_not(end, text.end(), is_separator);
    }
    return words;
}

// Each word is a row, unless several lines hold single digits only: then each line is one.
std::vector<Row> digit_rows(std::span<const Line> lines) {
    std::vector<Row> by_word;
    std::vector<Row> by_line;
    for (const Line& line : lines.first(std::min(lines.size(), rows_worth_reading))) {
        by_line.push_back({"", line.number});
        for (Row& word : words_in(line)) {
            by_line.back().symbols += word.symbols;
            by_word.push_back(std::move(word));
        }
    }
    const bool spaced =
        std::ranges::all_of(by_word, [](const Row& row) { return row.symbols.size() == 1; });
    return std::move(spaced && lines.size() > 1 ? by_line : by_word);
}

// A level number or a size above the rows is no row.
bool is_digit_heading(const Line& first, const std::vector<Row>& rest) {
    const std::vector<Row> words = words_in(first);
    if (rest.size() < 2 || words.empty() || words.size() > 2) {
        return false;
    }
    const std::size_t width = rest.front().symbols.size();
    if (words.size() == 1) {
        return words[0].symbols.size() <= 2 && width > 2 && has_only(rest.front().symbols, "4");
    }
    const std::vector<std::string> size{std::to_string(rest.size()), std::to_string(width)};
    const std::vector<std::string> given{words[0].symbols, words[1].symbols};
    return width > 2 && std::ranges::is_permutation(given, size);
}

// Numbers in prose, such as a year or a level's number, are no grid.
bool is_digit_grid(const std::vector<Row>& rows) {
    std::string all;
    for (const Row& row : rows) {
        all += row.symbols;
    }
    const bool complete = has_any_of(all, "16") && has_any_of(all, "27") && has_any_of(all, "367");
    const std::size_t known = count_of(all, "1234567");
    if (rows.size() == 1) {
        return known == all.size() &&
               (all.size() > 4 || has_only(all, "45") ? all.size() > 2 : complete);
    }
    return complete || (all.size() > 5 && known * 2 > all.size());
}

}  // namespace

Collection read_digits(std::span<const Line> lines) {
    EntryList entries;
    const Line* title = nullptr;
    for (std::size_t begin = 0, end = 0; begin < lines.size(); begin = end) {
        end = begin + 1;
        if (!resembles_digit_rows(lines[begin])) {
            title = &lines[begin];
            continue;
        }
        while (end < lines.size() && lines[end].number == lines[end - 1].number + 1 &&
               resembles_digit_rows(lines[end])) {
            ++end;
        }
        std::span<const Line> block = lines.subspan(begin, end - begin);
        if (is_digit_heading(block.front(), digit_rows(block.subspan(1)))) {
            title = words_in(block.front()).size() == 1 ? &block.front() : title;
            block = block.subspan(1);
        }
        const std::vector<Row> rows = digit_rows(block);
        if (!is_digit_grid(rows)) {
            title = &block.back();
            continue;
        }
        Entry entry =
            block.size() > rows_worth_reading
                ? oversized_entry(rows.front().symbols.size(), block.size(), rows.front().line)
                : entry_from_equal_rows(rows, digit_alphabet);
        entry.source = {block.front().number, block.back().number};
        if (title != nullptr) {
            entry.title = remark_in(title->text);
            entry.source.title = title->number;
        }
        entries.add(std::move(entry));
        title = nullptr;
    }
    return {.format = Format::digits, .entries = entries.take()};
}

std::string digits_text(const Grid& grid) {
    std::string text;
    for (const std::string& row : digit_alphabet.rows_of(grid)) {
        text += row + '\n';
    }
    return text;
}

}  // namespace sokoscope::formats
