#include <algorithm>
#include <set>
#include <utility>

#include "formats/grids/cells.h"
#include "formats/grids/sheet.h"
#include "text/strings.h"

// A grid in plain text is a run of lines that resemble each other.
namespace sokoscope::formats {
namespace {

constexpr std::size_t longest_line_of_a_grid = 4096;

struct BareLine : TextRow {
    Wrapping wrapping = Wrapping::none;
    std::u32string symbols;  // Less the indentation.
};

// Takes off what a program puts around a line: the mark of a comment, or of a long string.
class LineBarer {
public:
    BareLine bare(const Line& line) {
        const std::string typed = as_typed(line.text.substr(0, longest_line_of_a_grid));
        std::string_view text = typed;
        const Wrapping wrapping = cut_quotes(text)    ? Wrapping::code
                                  : cut_comment(text) ? Wrapping::comment
                                                      : Wrapping::none;
        return {{std::string(trimmed_right(text)), line.number},
                wrapping,
                characters_of(trimmed(text))};
    }

private:
    bool cut_quotes(std::string_view& text) {
        const std::size_t length = text.size();
        for (const std::string_view end : {"\\", "\\n"}) {
            text.remove_suffix(text.ends_with(end) ? end.size() : 0);
        }
        const std::size_t marks = count_of(text, "\"`") + (text.find("'''") != text.npos ? 3 : 0);
        if (marks % 2 == 1) {
            const std::string_view after = text.substr(text.find_last_of("\"`'") + 1);
            // A string that ends here, and is followed by another, is still open.
            text = in_string_ ? text.substr(0, text.find_first_of("\"`'")) : after;
            text.remove_prefix(!in_string_ && text.starts_with('(') ? 1 : 0);
            text.remove_suffix(in_string_ && text.ends_with(')') ? 1 : 0);
            in_string_ = !in_string_;
        } else if (marks > 0 && in_string_) {
            text = text.substr(0, text.find_first_of("\"`'"));
        }
        return text.size() < length;
    }

    bool cut_comment(std::string_view& text) {
        const std::string_view start = trimmed(text);
        const bool opens = start.starts_with("/*");
        const bool continues = in_comment_ && start.starts_with('*');
        in_comment_ = (in_comment_ || opens) && start.find("*/") == start.npos;
        std::size_t mark = continues ? 1 : 0;
        if (opens || start.starts_with("//") || (start.starts_with(';') && !start.ends_with(';'))) {
            mark =
                std::min(start.find_first_not_of(opens ? "/*" : start.substr(0, 1)), start.size());
        }
        if (mark > 0) {
            text = start.substr(mark);
            text = text.substr(0, opens || continues ? text.find("*/") : text.npos);
        }
        return mark > 0;
    }

    bool in_string_ = false;
    bool in_comment_ = false;
};

// "Level 3", "# my yard", or a size such as "6 7".
bool is_caption(const BareLine& line) {
    const std::vector<std::string_view> words = words_of(line.text, " \t");
    const auto is_size = [](std::string_view word) {
        return word.size() <= 4 && whole_number_in(word);
    };
    const std::size_t numbers = std::ranges::all_of(words, is_size) ? words.size() : 0;
    const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
    bool has_syllable = false;
    for (std::size_t at = 2; at < line.text.size(); ++at) {
        const std::string_view three = std::string_view(line.text).substr(at - 2, 3);
        has_syllable = has_syllable ||
                       (is_letter(three[0]) && is_small(three[1]) && is_small(three[2]) &&
                        three[0] != three[1] && three[0] != three[2] && has_any_of(three, "aeiou"));
    }
    return numbers == 2 || numbers == 3 ||
           (has_syllable && line.symbols.front() != line.symbols.back());
}

bool is_ruler(const BareLine& line) {
    return line.symbols.find_first_not_of(U"=~") == line.symbols.npos;
}

// A title, or a ruler beside a wall, may happen to be as long as a row.
bool stands_apart(const BareLine& line, const BareLine& beside) {
    const bool is_wall = beside.symbols.find_first_not_of(beside.symbols[0]) == beside.symbols.npos;
    return line.symbols.find_first_of(beside.symbols) == line.symbols.npos && is_wall &&
           (is_ruler(line) || is_caption(line));
}

// Rows are as long as each other, or end in the wall that both have.
bool belong_together(const BareLine& above, const BareLine& below) {
    const auto ends_within = [](const std::u32string& row, const std::u32string& other) {
        return other.find(row.front()) != other.npos || other.find(row.back()) != other.npos;
    };
    if (below.line != above.line + 1 || std::min(above.symbols.size(), below.symbols.size()) < 3 ||
        (above.wrapping == Wrapping::comment) != (below.wrapping == Wrapping::comment) ||
        stands_apart(above, below) || stands_apart(below, above)) {
        return false;
    }
    return above.symbols.size() == below.symbols.size() ||
           (!is_caption(above) && !is_caption(below) && ends_within(above.symbols, below.symbols) &&
            ends_within(below.symbols, above.symbols));
}

// A title or a ruler at one end of a run is mostly of symbols that the rest does not have.
bool is_stranger(const BareLine& end, const BareLine& next, std::span<const BareLine> rest) {
    std::set<Symbol> known;
    for (const BareLine& line : rest) {
        known.insert(line.symbols.begin(), line.symbols.end());
    }
    const std::size_t strange =
        std::ranges::count_if(end.symbols, [&](Symbol symbol) { return !known.contains(symbol); });
    const bool fits = end.symbols.size() == next.symbols.size() && !is_caption(end);
    return fits ? strange == end.symbols.size() : strange * 2 >= end.symbols.size();
}

std::span<const BareLine> without_strangers(std::span<const BareLine> run) {
    for (int turn = 0; turn < 2 && run.size() > 2; ++turn) {
        if (is_stranger(run[0], run[1], run.subspan(1))) {
            run = run.subspan(1);
        }
        if (const auto rest = run.first(run.size() - 1);
            is_stranger(run.back(), rest.back(), rest)) {
            run = rest;
        }
    }
    return run;
}

}  // namespace

std::vector<SymbolGrid> grids_in_lines(std::span<const Line> lines, SymbolTable& table) {
    std::vector<SymbolGrid> grids;
    std::vector<BareLine> run;
    const auto end_run = [&] {
        if (run.size() > 1 ||
            (run.size() == 1 && run[0].symbols.size() > 3 && !is_caption(run[0]))) {
            const std::span<const BareLine> rows = without_strangers(run);
            SymbolGrid& grid = grids.emplace_back(grid_of_cells({rows.begin(), rows.end()}, table));
            grid.wrapping = std::max({grid.wrapping, rows.front().wrapping, rows.back().wrapping});
        }
        run.clear();
    };
    LineBarer barer;
    for (const Line& line : lines) {
        BareLine bare = barer.bare(line);
        if (!run.empty() && !belong_together(run.back(), bare)) {
            end_run();
        }
        run.push_back(std::move(bare));
    }
    end_run();
    return grids;
}

}  // namespace sokoscope::formats
