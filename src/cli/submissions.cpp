#include "cli/submissions.h"

#include <algorithm>
#include <array>
#include <optional>

#include "formats/error.h"
#include "formats/text.h"

namespace sokoscope::cli {
namespace {

using Cells = std::vector<std::string>;

// In much of the world a spreadsheet's CSV has semicolons, and cells that are copied have tabs.
char separator_in(std::string_view text) {
    return std::ranges::max(std::array{',', ';', '\t'}, {},
                            [&](char separator) { return std::ranges::count(text, separator); });
}

class CsvCursor {
public:
    CsvCursor(std::string_view text, const std::string& file)
        : rest_(text), file_(file), separator_(separator_in(text)) {}

    bool at_end() const { return rest_.empty(); }
    int line() const { return line_; }

    // Without the empty cells with which spreadsheets pad short rows.
    Cells take_line() {
        Cells cells;
        std::size_t column = 0;
        do {
            if (std::string cell = take_cell(); !cell.empty() || column == 2) {
                cells.resize(column);
                cells.push_back(std::move(cell));
            }
            ++column;
        } while (take(separator_));
        take('\n');
        ++line_;
        return cells;
    }

private:
    bool take(char letter) {
        const bool found = rest_.starts_with(letter);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    std::string_view take_until(std::size_t end) {
        const std::string_view taken = rest_.substr(0, end);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string take_cell() {
        take_until(rest_.find_first_not_of(separator_ == '\t' ? " " : " \t"));
        std::string cell;
        // A doubled quote ends one quoted stretch and starts the next.
        for (bool first = true; take('"'); first = false) {
            const std::string_view quoted = take_until(rest_.find('"'));
            if (!take('"')) {
                throw FormatError("a quote is never closed", line_, file_);
            }
            line_ += static_cast<int>(std::ranges::count(quoted, '\n'));
            cell.append(first ? "" : "\"").append(quoted);
        }
        return cell.append(
            formats::trimmed_right(take_until(rest_.find_first_of(std::string{separator_, '\n'}))));
    }

    std::string_view rest_;
    const std::string& file_;
    char separator_;
    int line_ = 1;
};

struct Columns {
    std::size_t name = 0;
    std::size_t level = 1;
    std::size_t moves = 2;
    std::size_t count = 3;
};

std::size_t column_named(const Cells& cells, std::string_view name) {
    return std::ranges::find(cells, name, formats::lower_case) - cells.begin();
}

// Nothing unless the line is a header. One in other words has its columns in the usual order.
std::optional<Columns> columns_named_by(const Cells& line) {
    const Columns named{column_named(line, "name"), column_named(line, "level"),
                        column_named(line, "moves"), line.size()};
    if (std::max({named.name, named.level, named.moves}) < named.count) {
        return named;
    }
    return named.level == 1 && named.count > 1 ? std::optional(Columns{}) : std::nullopt;
}

// Some spreadsheets write every number with a point.
std::string level_as_meant(std::string_view cell) {
    const std::string typed = formats::as_typed(cell);
    const std::size_t point = typed.find('.');
    return point != typed.npos && formats::has_only(typed.substr(point + 1), "0")
               ? typed.substr(0, point)
               : typed;
}

}  // namespace

std::vector<Submission> read_submissions(std::string_view text, const std::string& file) {
    std::vector<Submission> submissions;
    Columns columns;
    for (CsvCursor cursor(text, file); !cursor.at_end();) {
        const int line = cursor.line();
        Cells cells = cursor.take_line();
        if (const auto named = columns_named_by(cells)) {
            columns = *named;
        } else if (!std::ranges::all_of(cells, &std::string::empty)) {
            const std::size_t count = cells.size();
            cells.resize(columns.count);
            submissions.push_back({line, cells[columns.name], level_as_meant(cells[columns.level]),
                                   cells[columns.moves], count,
                                   count >= 3 && count <= columns.count});
        }
    }
    return submissions;
}

}  // namespace sokoscope::cli
