#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "formats/grids/sheet.h"
#include "formats/run_length.h"
#include "text/strings.h"

// A grid in plain text is a run of lines that resemble each other.
namespace sokoscope::formats {
namespace {

constexpr std::size_t longest_compared_row = 4096;

// A bit for each customary way to write a row. Rows that are written in one way belong together,
// however unlike they are.
enum Script : std::uint8_t { in_xsb = 1, in_digits = 2, in_onebox = 4 };

bool is_written_in_xsb(std::string_view text) {
    if (has_only(text, "# .$*@+-_\t")) {
        return true;
    }
    if (!has_only(text, "# .$*@+-_\tWpPbB0123456789()|") ||
        (!measure_runs(text).fault.empty() && count_of(text, "#") < 2)) {
        return false;
    }
    // With letters or repeat counts it could be a title, such as "B" or "#1.", but for its walls.
    std::string pieces(text);
    std::erase_if(pieces, [](char c) { return is_one_of(c, " -_\t0123456789()"); });
    const bool is_walled =
        text.size() > 1 && pieces.find_first_of("#W*") == 0 && is_one_of(pieces.back(), "#W*");
    return is_walled || has_any_of(text, pieces.empty() ? "-_" : "|");
}

// As in "0 1 2 3 4", above the columns.
bool numbers_columns(std::string_view text) {
    std::string digits(text.substr(0, text.starts_with('0') ? 20 : 0));
    std::erase(digits, ' ');
    return digits.size() >= 4 && std::string_view("01234567890123456789").starts_with(digits);
}

// As in "#@$.#  the player starts here".
bool is_row_with_remark(std::string_view text) {
    const std::string_view row = trimmed(text.substr(0, text.find_first_not_of("# .$*@+")));
    return row.size() >= 5 && row.front() == '#' && count_of(row, "#") > 1;
}

struct BareLine {
    BareLine(std::string_view bare, const Line& line, Wrapping cut)
        : row{std::string(trimmed_right(bare)), line.number}, wrapping(cut) {
        const std::string_view text = trimmed(bare).substr(0, longest_compared_row);
        const bool is_number = has_only(text, "0123456789");
        numbers = is_number ? 0 : size_in(text).size();
        scripts = (is_written_in_xsb(text) ? in_xsb : 0) | (is_number ? in_digits : 0) |
                  (has_only(text, ".#S0E ") ? in_onebox : 0);
        is_label = numbers > 0 || numbers_columns(text) || (is_number && text.size() <= 3) ||
                   (scripts == 0 && text.size() <= 7 && count_of(text, "#") < 2 &&
                    has_only(text, "0123456789#.()-: "));
        length = scripts == 0 ? symbols_of(text).size() : text.size();
        is_moves = line.kind == LineKind::moves;
        is_wordy = is_moves || (scripts == 0 && is_prose(text) && !is_row_with_remark(text));
    }

    std::u32string symbols() const {
        return symbols_of(trimmed(row.symbols).substr(0, longest_compared_row));
    }

    Row row;
    Wrapping wrapping;
    std::size_t length = 0;   // In symbols, less the indentation.
    std::size_t numbers = 0;  // Of a line that may be a size.
    int scripts = 0;
    bool is_label = false;  // A size or the number of a level.
    bool is_moves = false;
    bool is_wordy = false;
};

// Takes off what a program puts around a line: the mark of a comment, or of a long string.
class LineBarer {
public:
    BareLine bare(const Line& line) {
        const std::string typed = as_typed(line.text);
        std::string_view text = typed;
        if (line.is_sok_text()) {
            return {"", line, Wrapping::none};
        }
        const bool opens_string = std::exchange(has_just_opened_, false);
        if (!opens_string && !in_comment_ && !has_any_of(text, "/;\"`'\\<[{")) {
            return {text, line, Wrapping::none};
        }
        if (cut_comment(text)) {
            return {text, line, Wrapping::comment};
        }
        const bool is_code = cut_quotes(text) || cut_tags(text) || opens_string;
        return {text, line, is_code ? Wrapping::code : Wrapping::none};
    }

private:
    bool cut_quotes(std::string_view& text) {
        const std::size_t length = text.size();
        for (const std::string_view end : {"\\", "\\n"}) {
            text.remove_suffix(text.ends_with(end) ? end.size() : 0);
        }
        const std::size_t marks = count_of(text, "\"`") + (text.find("'''") != text.npos ? 3 : 0);
        if (marks % 2 == 1) {
            const bool is_code = marks > 1 || has_any_of(text, "=(`");
            const std::string_view after = text.substr(text.find_last_of("\"`'") + 1);
            text = in_string_ ? text.substr(0, text.find_first_of("\"`'")) : after;
            text.remove_prefix(!in_string_ && text.starts_with('(') ? 1 : 0);
            text.remove_suffix(in_string_ && text.ends_with(')') ? 1 : 0);
            in_string_ = !in_string_;
            has_just_opened_ = in_string_ && text.empty() && is_code;
        } else if (marks > 0 && in_string_) {
            // A string that ends here, and is followed by another, is still open.
            text = text.substr(0, text.find_first_of("\"`'"));
        }
        return text.size() < length;
    }

    // As in "<row>#@$.#</row>".
    static bool cut_tags(std::string_view& text) {
        const std::string_view tagged = trimmed(text);
        const std::size_t begin = tagged.find('>') + 1;
        const std::size_t end = tagged.find('<', begin);
        if (!tagged.starts_with('<') || begin == 0 || end == tagged.npos ||
            end != tagged.rfind("</")) {
            return false;
        }
        text = tagged.substr(begin, end - begin);
        return true;
    }

    bool cut_comment(std::string_view& text) {
        const std::string_view start = trimmed(text);
        const bool opens = start.starts_with("/*");
        const bool continues = in_comment_ && start.starts_with('*');
        in_comment_ = (in_comment_ || opens) && start.find("*/") == start.npos;
        const bool is_remark = start.starts_with(';') && !start.ends_with(';');
        if (!opens && !continues && !is_remark && !is_commented_out(start)) {
            return false;
        }
        const std::size_t mark = start.find_first_not_of(opens ? "/*" : start.substr(0, 1));
        text = start.substr(continues ? 1 : std::min(mark, start.size()));
        text = text.substr(0, opens || continues ? text.find("*/") : text.npos);
        return true;
    }

    bool in_string_ = false;
    bool has_just_opened_ = false;
    bool in_comment_ = false;
};

// Each comes once, and the space is left out.
std::u32string symbols_in(std::span<const BareLine> lines) {
    std::set<char32_t> symbols;
    for (const BareLine& line : lines) {
        std::ranges::copy(line.symbols(), std::inserter(symbols, symbols.end()));
    }
    symbols.erase(U' ');
    return {symbols.begin(), symbols.end()};
}

std::size_t shared_by(const std::u32string& row, const std::u32string& other) {
    return std::ranges::count_if(
        row, [&](char32_t one) { return one != U' ' && other.find(one) != other.npos; });
}

// This is the one test of what a row is: a line that belongs with the line beside it.
bool belong_together(std::span<const BareLine, 2> pair) {
    const BareLine& above = pair[0];
    const BareLine& below = pair[1];
    if (below.row.line != above.row.line + 1 || above.length == 0 || below.length == 0 ||
        (above.is_moves && below.is_moves) ||
        (above.wrapping == Wrapping::comment) != (below.wrapping == Wrapping::comment)) {
        return false;
    }
    const auto [shorter, longer] = std::minmax(above.length, below.length);
    const int scripts = above.scripts & below.scripts;
    if (above.is_label || below.is_label) {
        return (above.numbers > 0 && above.numbers == below.numbers &&
                (above.numbers == 3 || shorter >= 6)) ||
               ((scripts & in_digits) != 0 &&
                (shorter == longer || (shorter == 3 && longer == 4))) ||
               (shorter == longer && shorter >= 5 && above.symbols()[0] == below.symbols()[0]);
    }
    if (scripts != 0) {
        return true;
    }
    const std::u32string upper = above.symbols();
    const std::u32string lower = below.symbols();
    const auto ends_within = [](const std::u32string& row, const std::u32string& other) {
        return other.find(row.front()) != other.npos || other.find(row.back()) != other.npos;
    };
    if (above.is_wordy || below.is_wordy) {
        return shorter == longer && symbols_in(pair).size() <= 7 &&
               std::min(shared_by(upper, lower), shared_by(lower, upper)) * 3 >= longer;
    }
    return shorter >= 3 &&
           (shorter == longer ? shared_by(upper, lower) > 0
                              : ends_within(upper, lower) && ends_within(lower, upper));
}

// A title or a ruler at one end of a run is mostly of symbols that the rest does not have.
bool is_stranger(const BareLine& end, const BareLine& next, std::span<const BareLine> rest) {
    if (std::ranges::all_of(rest, [&](const BareLine& row) { return row.scripts & end.scripts; })) {
        return false;
    }
    const std::size_t drawn = shared_by(end.symbols(), end.symbols());
    const std::size_t strange = drawn - shared_by(end.symbols(), symbols_in(rest));
    return end.length == next.length ? strange == drawn : strange * 2 >= drawn;
}

std::span<BareLine> without_strangers(std::span<BareLine> run) {
    for (int turn = 0; turn < 2; ++turn) {
        if (run.size() > 2 && is_stranger(run.front(), run[1], run.subspan(1))) {
            run = run.subspan(1);
        }
        if (run.size() > 2 && is_stranger(run.back(), run.rbegin()[1], run.first(run.size() - 1))) {
            run = run.first(run.size() - 1);
        }
    }
    return run;
}

// A long string may begin with its first row, and indent only the others.
void align_with_first_row(std::vector<Row>& rows) {
    const auto is_indented_alike = [&](const Row& row) {
        return trimmed(row.symbols).size() == rows[0].width() && row.width() == rows.back().width();
    };
    if (std::all_of(rows.begin() + 1, rows.end(), is_indented_alike)) {
        std::ranges::for_each(rows, [](Row& row) { row.symbols = trimmed(row.symbols); });
    }
}

// How many rows follow the line, if it gives their size. Blank lines between them mean nothing.
std::size_t rows_promised_by(std::span<const Line> lines, std::size_t at) {
    const std::vector<std::uint64_t> size = size_in(lines[at].text);
    if (size.empty() || size[0] > max_grid_side || size[0] >= lines.size() - at) {
        return 0;
    }
    const auto fits = [&](const Line& line) {
        return size_in(line.text).size() != 2 &&
               count_of_symbols(as_typed(line.text.substr(0, longest_compared_row))) == size[1];
    };
    const auto rows = static_cast<std::size_t>(size[0]);
    const std::size_t end = at + 1 + rows;
    const bool goes_on = touches_previous(lines, end) && size_in(lines[end].text).empty() &&
                         !is_prose(lines[end].text);
    return !goes_on && std::ranges::all_of(lines.subspan(at + 1, rows), fits) ? rows : 0;
}

SymbolGrid grid_of_run(std::span<BareLine> run, std::size_t begin) {
    SymbolGrid grid{.place = {begin, begin + run.size()},
                    .wrapping = std::max(run.front().wrapping, run.back().wrapping)};
    grid.rows.reserve(run.size());
    for (BareLine& line : run) {
        grid.add_row(std::move(line.row.symbols), line.row.line);
    }
    if (grid.wrapping == Wrapping::code) {
        align_with_first_row(grid.rows);
    }
    grid.cut_into_squares();
    if ((run.front().scripts & in_xsb) == 0) {
        grid.fold();
    }
    return grid;
}

}  // namespace

std::vector<SymbolGrid> grids_in_lines(std::span<const Line> lines) {
    std::vector<SymbolGrid> grids;
    LineBarer barer;
    std::vector<BareLine> run;
    std::size_t begin = 0;
    std::size_t promised = 0;  // The rows of the run, if the line above gave their number.
    for (std::size_t at = 0; at <= lines.size() && !lines.empty(); ++at) {
        if (at < lines.size()) {
            run.push_back(barer.bare(lines[at]));
            if (at == 0 || (promised > 0 ? run.size() <= promised
                                         : belong_together(std::span(run).last<2>()))) {
                continue;
            }
        }
        const std::span whole = std::span(run).first(at - begin);
        const std::span rows = promised > 0 ? whole : without_strangers(whole);
        const BareLine& first = whole.front();
        const bool may_be_a_board_alone =
            !first.is_wordy && first.numbers == 0 && first.length >= (first.scripts == 0 ? 3U : 2U);
        if (whole.size() > 1 || promised > 0 || may_be_a_board_alone) {
            grids.push_back(grid_of_run(rows, begin + (rows.data() - whole.data())));
            grids.back().has_stated_size = promised > 0;
        }
        promised = at - begin == 1 && promised == 0 ? rows_promised_by(lines, begin) : 0;
        run.erase(run.begin(), run.begin() + std::ssize(whole));
        begin = at;
    }
    return grids;
}

}  // namespace sokoscope::formats
