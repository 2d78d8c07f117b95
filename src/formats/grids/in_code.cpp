#include <algorithm>
#include <set>
#include <utility>

#include "formats/grids/sheet.h"
#include "formats/limits.h"
#include "text/strings.h"

// Every language writes a row as a string, or as a bracket of small values, and a grid as a bracket
// or a run of rows. So no language is parsed: only quotes and brackets are followed.
namespace sokoscope::formats {
namespace {

constexpr std::size_t shortest_row = 3;

// "Level 1" and "easy", but not "wpbgw".
bool is_label(std::string_view text) {
    const auto letters = std::ranges::count_if(text, [](char c) { return c >= 'a' && c <= 'z'; });
    const std::string_view inner = trimmed(text);
    return letters >= 2 && inner.front() != inner.back() && has_any_of(text, "aeiouy") &&
           !has_any_of(text, "#@$*+");
}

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
    explicit CodeScanner(SymbolTable& table) : table_(table) {}

    std::vector<SymbolGrid> scan(std::span<const Line> lines) {
        for (const Line& line : lines) {
            // Inside a grid's own bracket, blank lines and comments part nothing.
            if (line.number > line_ + 1 && (brackets_.back().rows == 0 || ended_statement())) {
                end_grid();
            }
            line_ = line.number;
            scan_line(as_typed(line.text));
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
        unclosed_quotes_.clear();
        while (!text.empty() && !text.starts_with("//")) {
            text.remove_prefix(take_token(text));
        }
        // A long list may have a row on each line, or a value on each line.
        if (values_.size() >= values_before + shortest_row) {
            end_values();
        }
        if (brackets_.size() == 1 && (grid_.rows.empty() || grid_.last_line() != line_)) {
            end_grid();
        }
    }

    // Returns the token's length.
    std::size_t take_token(std::string_view text) {
        const char first = text.front();
        if (is_one_of(first, " \t")) {
            return 1;
        }
        const char before = std::exchange(previous_, first);
        if (text.starts_with("/*")) {
            return std::min(text.find("*/", 2), text.size() - 2) + 2;
        }
        if (is_one_of(first, "\"'`")) {
            return take_string(text);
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

    bool ended_statement() const { return previous_ == ';' && brackets_.back().is_block; }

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
            values_.empty() && is_label(text.substr(2))) {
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
        std::size_t end = unclosed_quotes_.contains(text.front()) ? text.size() : 1;
        while (end < text.size() && text[end] != text.front()) {
            end += text[end] == '\\' ? 2 : 1;
        }
        if (end >= text.size()) {
            unclosed_quotes_.insert(text.front());
            return 1;  // An apostrophe, or a string that goes on over lines.
        }
        const std::string content = unescaped(text.substr(1, end - 1));
        const std::vector<std::string_view> rows = words_of(content, "\n");
        if (trimmed(text.substr(end + 1, 4)).starts_with(':')) {
            values_.clear();  // The name of a member.
        } else if (characters_of(content).size() < shortest_row && rows.size() < 2) {
            add_value(content);
        } else if (rows.size() == 1 && is_label(content) && !continues_grid(content)) {
            end_grid();
            brackets_.back().label =
                brackets_.back().label.empty() ? content : brackets_.back().label;
        } else {
            add_string_rows(rows);
        }
        return end + 1;
    }

    bool continues_grid(std::string_view row) const {
        return !grid_.rows.empty() && grid_.rows.back().symbols.size() == row.size() &&
               grid_.rows.back().symbols.find(row.front()) != std::u32string::npos;
    }

    void add_string_rows(const std::vector<std::string_view>& rows) {
        values_.clear();
        if (rows.size() > 1) {
            end_grid();
        }
        for (const std::string_view row : rows) {
            add_row(characters_of(row));
        }
        if (rows.size() > 1) {
            end_grid();
        }
    }

    void add_value(std::string_view spelling) {
        // Words between the rows of a list are its syntax, as in "new int[]".
        if (brackets_.size() > 1 && !brackets_.back().has_brackets &&
            values_.size() <= max_side_worth_reading) {
            values_ += table_.symbol_for(spelling);
        }
    }

    void end_values() {
        if (values_.size() >= shortest_row) {
            add_row(values_);
        }
        values_.clear();
    }

    void add_row(std::u32string symbols) {
        if (std::exchange(row_depth_, brackets_.size()) != brackets_.size()) {
            end_grid();
        }
        if (grid_.rows.empty()) {
            // The label of an outer bracket belongs to more than this level.
            for (std::size_t up = 1; up <= 3 && up < brackets_.size() && grid_.title.empty();
                 ++up) {
                grid_.title = std::exchange(brackets_[brackets_.size() - up].label, {});
            }
        }
        grid_.rows.push_back({std::move(symbols), line_});
        ++brackets_.back().rows;
        ++rows_in_statement_;
    }

    void open(char mark) {
        values_.clear();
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
        if (grid_.rows.size() > 1 ||
            (grid_.rows.size() == 1 && grid_.rows[0].symbols.size() >= fewest_squares_in_one_row)) {
            grid_.wrapping = Wrapping::code;
            grids_.push_back(std::move(grid_));
        }
        grid_ = {};
        rows_in_statement_ = 0;
        for (Bracket& bracket : brackets_) {
            bracket.rows = 0;
        }
    }

    SymbolTable& table_;
    std::vector<SymbolGrid> grids_;
    SymbolGrid grid_;
    std::u32string values_;
    std::vector<Bracket> brackets_{1};  // The first stands for the text as a whole.
    std::size_t row_depth_ = 0;
    std::size_t rows_in_statement_ = 0;
    std::set<char> unclosed_quotes_;  // In this line.
    char previous_ = ' ';
    int line_ = 0;
};

}  // namespace

std::vector<SymbolGrid> grids_in_code(std::span<const Line> lines, SymbolTable& table) {
    return CodeScanner(table).scan(lines);
}

}  // namespace sokoscope::formats
