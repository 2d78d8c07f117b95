#include <algorithm>
#include <iterator>
#include <utility>

#include "formats/grids/sheet.h"
#include "formats/limits.h"
#include "text/strings.h"

// Every language writes a row as a string, or as a bracket of small values, and a grid as a bracket
// or a run of rows. So no language is parsed: only quotes and brackets are followed.
namespace sokoscope::formats {
namespace {

constexpr std::size_t shortest_row = 3;

std::string unescaped(std::string_view literal) {
    std::string text;
    for (std::size_t at = 0; at < literal.size(); ++at) {
        if (literal[at] != '\\' || at + 1 == literal.size()) {
            text += literal[at];
        } else if (literal[++at] != 'r') {
            text += literal[at] == 'n' ? '\n' : literal[at];
        }
    }
    return text;
}

class CodeScanner {
public:
    std::vector<SymbolGrid> scan(std::span<const Line> lines) {
        for (at_ = 0; at_ < lines.size(); ++at_) {
            // Inside a grid's own bracket, blank lines and comments part nothing.
            const bool has_ended = previous_ == ';' && brackets_.back().is_block;
            if (lines[at_].number > line_ + 1 && (brackets_.back().rows == 0 || has_ended)) {
                end_grid();
            }
            line_ = lines[at_].number;
            scan_line(lines[at_].kind == LineKind::comment ? "" : as_typed(lines[at_].text));
        }
        end_grid();
        return std::move(grids_);
    }

private:
    struct Bracket {
        std::size_t rows = 0;  // Of the grid under way.
        bool has_brackets = false;
        bool is_block = false;  // There ';' ends a statement. Elsewhere it ends a row, or remarks.
        std::string label;
    };

    void scan_line(std::string_view text) {
        const std::size_t values_before = values_.size();
        // A line without any of these is a part of a long string, or is no code at all. In a
        // list, some languages start a comment with ';' or '%'.
        const bool is_code = has_any_of(text, ",;\"'`()[]{}/") &&
                             (previous_ != ',' || !has_any_of(trimmed(text).substr(0, 1), ";%"));
        unclosed_quotes_.clear();
        while (is_code && !text.empty() && !is_commented_out(text)) {
            text.remove_prefix(in_comment_ ? take_comment(text) : take_token(text));
        }
        // A long list may have a row on each line, or a value on each line.
        if (values_.size() >= values_before + shortest_row) {
            end_values();
        }
        if (brackets_.size() == 1 && grid_.place.end != at_ + 1) {
            end_grid();
        }
    }

    std::size_t take_comment(std::string_view text) {
        const std::size_t end = text.find("*/");
        in_comment_ = end == text.npos;
        return in_comment_ ? text.size() : end + 2;
    }

    // Returns the token's length.
    std::size_t take_token(std::string_view text) {
        const char first = text.front();
        if (is_one_of(first, " \t")) {
            return 1;
        }
        const char before = std::exchange(previous_, first);
        if (text.starts_with("/*")) {
            // A whole level in a comment is still found, but a row that is left out is not.
            in_comment_ = !grid_.rows.empty() || text.find("*/") != text.npos;
            return 2;
        }
        if (is_one_of(first, "\"'`")) {
            return take_string(text);
        }
        // Some programs make each square a list of its own, as in [['W'], [' '], ['W']].
        if (text.size() > 4 && text[0] == '[' && text[4] == ']' && text[1] == text[3] &&
            is_one_of(text[1], "\"'")) {
            add_value(text.substr(2, 1));
            previous_ = ']';
            return 5;
        }
        if (is_one_of(first, "([{")) {
            open(first);
        } else if (is_one_of(first, ")]}")) {
            close();
        } else if (first == ';') {
            end_statement();
        } else if (first != ',') {
            return take_word(text);
        } else if (is_one_of(before, ",[")) {
            add_value(" ");  // A list that was printed without quotes.
        }
        return 1;
    }

    // A grid is made by one statement, or by a run of them that add a row each.
    void end_statement() {
        end_values();
        if (std::exchange(rows_in_statement_, 0) != 1 && brackets_.back().is_block) {
            end_grid();
        }
    }

    std::size_t take_word(std::string_view text) {
        const std::string_view word = text.substr(0, text.find_first_of(" \t,;\"'`()[]{}"));
        // A remark after a row, in the languages that start one so.
        if ((word == "#" || word == "--") && text.size() > 2 && brackets_.back().rows > 0 &&
            values_.empty() && is_prose(text.substr(2))) {
            return text.size();
        }
        add_value(word);
        if (word.ends_with('=') && brackets_.back().is_block) {
            values_.clear();  // A declaration.
        }
        return word.size();
    }

    std::size_t take_string(std::string_view text) {
        // Looking for the end anew from each of many quotes would take quadratic time.
        std::size_t end = is_one_of(text.front(), unclosed_quotes_) ? text.size() : 1;
        while (end < text.size() && text[end] != text.front()) {
            end += text[end] == '\\' ? 2 : 1;
        }
        if (end >= text.size()) {
            unclosed_quotes_ += is_one_of(text.front(), unclosed_quotes_) ? "" : text.substr(0, 1);
            return 1;  // An apostrophe, or a string that goes on over lines.
        }
        const std::string content = unescaped(text.substr(1, end - 1));
        const std::vector<std::string_view> rows = words_of(content, "\n");
        if (trimmed(text.substr(end + 1, 4)).starts_with(':')) {
            values_.clear();  // The name of a member.
        } else if (rows.size() < 2 && is_value(content)) {
            add_value(content);
            has_short_string_ = true;
        } else if (rows.size() == 1 && is_prose(content) && !has_any_of(content, "#@$*+") &&
                   !continues_grid(content)) {
            end_grid();
            brackets_.back().label += brackets_.back().label.empty() ? content : "";
        } else {
            add_string_rows(rows);
        }
        return end + 1;
    }

    // A word is a square too in ["wall", "floor"], and in ["#", "guy", "."].
    bool is_value(std::string_view content) const {
        return symbols_of(content).size() < shortest_row ||
               (content.size() <= 12 && !has_any_of(content, " #") && role_spoken_of(content) &&
                brackets_.size() > 2) ||
               (!values_.empty() && has_short_string_ && is_prose(content));
    }

    // A row in small letters may read as a word, but it is made of the symbols of the row above.
    bool continues_grid(std::string_view row) const {
        const std::string_view above =
            grid_.rows.empty() ? std::string_view() : grid_.rows.back().symbols;
        return count_of(row, above) * 3 > row.size() && has_any_of(row.substr(0, 1), above);
    }

    // A string of several rows is a grid by itself.
    void add_string_rows(const std::vector<std::string_view>& rows) {
        values_.clear();
        if (rows.size() == 1) {
            add_row(std::string(rows.front()), true);
        } else if (rows.size() > 1) {
            end_grid();
            std::ranges::for_each(rows, [&](auto row) { add_row(std::string(row), true); });
            end_grid();
        }
    }

    void add_value(std::string_view spelling) {
        // Words between the rows of a list are its syntax, as in "new int[]".
        if (brackets_.size() > 1 && !brackets_.back().has_brackets &&
            values_.size() <= max_side_worth_reading) {
            values_.emplace_back(spelling);
        }
    }

    void end_values() {
        if (values_.size() >= shortest_row) {
            add_row("", false);
            std::ranges::transform(values_, std::back_inserter(grid_.rows.back().symbols),
                                   [&](const std::string& value) { return grid_.byte_for(value); });
        }
        values_.clear();
    }

    void add_row(std::string symbols, bool is_string) {
        if (std::exchange(row_depth_, brackets_.size()) != brackets_.size() ||
            is_string != has_strings_) {
            end_grid();
        }
        if (grid_.rows.empty()) {
            grid_.place.begin = at_;
            // The label of an outer bracket belongs to more than this level.
            for (std::size_t up = 1; up <= 3 && up < brackets_.size() && grid_.title.empty();
                 ++up) {
                grid_.title = std::exchange(brackets_[brackets_.size() - up].label, {});
            }
        }
        grid_.add_row(std::move(symbols), line_);
        grid_.place.end = at_ + 1;
        has_strings_ = is_string;
        ++brackets_.back().rows;
        ++rows_in_statement_;
    }

    void open(char mark) {
        values_.clear();
        has_short_string_ = false;
        brackets_.back().has_brackets = true;
        if (brackets_.size() > max_nesting) {
            brackets_.erase(brackets_.begin() + 1);  // Prose may open many and close none.
        }
        brackets_.push_back({.is_block = mark == '{'});
    }

    void close() {
        end_values();
        if (brackets_.size() == 1) {
            return;
        }
        const std::size_t rows = brackets_.back().rows;
        brackets_.pop_back();
        if (rows > 1) {
            end_grid();
        } else if (brackets_.size() > 1) {
            brackets_.back().rows += rows;
        }
    }

    void end_grid() {
        if (has_strings_ && !grid_.rows.empty()) {
            grid_.cut_into_squares();
        }
        grid_.fold();
        if (grid_.rows.size() > 1 || (has_strings_ && count_in(grid_.rows, "|") > 1)) {
            grid_.wrapping = Wrapping::code;
            grids_.push_back(std::move(grid_));
        }
        grid_ = {};
        rows_in_statement_ = 0;
        for (Bracket& bracket : brackets_) {
            bracket.rows = 0;
        }
    }

    std::vector<SymbolGrid> grids_;
    SymbolGrid grid_;
    std::vector<std::string> values_;
    std::vector<Bracket> brackets_{1};  // The first stands for the text as a whole.
    std::size_t row_depth_ = 0;
    std::size_t rows_in_statement_ = 0;
    std::string unclosed_quotes_;  // In this line.
    char previous_ = ' ';
    bool in_comment_ = false;
    bool has_strings_ = false;       // The rows of the grid are strings, not lists.
    bool has_short_string_ = false;  // In the innermost bracket.
    std::size_t at_ = 0;
    int line_ = 0;
};

}  // namespace

bool is_commented_out(std::string_view code) {
    if (code.starts_with('#') || code.starts_with("--")) {
        const std::string_view rest = trimmed(code.substr(code.front() == '#' ? 1 : 2));
        return !rest.empty() && is_one_of(rest.front(), "\"'[{") && count_of(rest, "\"'[]{}") > 1;
    }
    return code.starts_with("//");
}

std::vector<SymbolGrid> grids_in_code(std::span<const Line> lines) {
    return CodeScanner().scan(lines);
}

}  // namespace sokoscope::formats
