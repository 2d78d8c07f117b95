#include "cli/submissions.h"

#include <algorithm>

#include "formats/error.h"
#include "formats/text.h"

namespace sokoscope::cli {
namespace {

class CsvCursor {
public:
    CsvCursor(std::string_view text, const std::string& file) : rest_(text), file_(file) {}

    bool at_end() const { return rest_.empty(); }

    Submission take_line() {
        Submission submission{.line = line_};
        std::string* const places[] = {&submission.name, &submission.level, &submission.moves};
        std::size_t column = 0;
        do {
            std::string cell = take_cell();
            // Spreadsheets pad short rows with empty cells.
            if (column < std::size(places) || !cell.empty()) {
                submission.cells = column + 1;
            }
            if (column < std::size(places)) {
                *places[column] = std::move(cell);
            }
            ++column;
        } while (take(','));
        take('\n');
        ++line_;
        return submission;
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
        take_until(rest_.find_first_not_of(" \t"));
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
        const std::string_view plain = take_until(rest_.find_first_of(",\n"));
        return cell.append(plain.substr(0, plain.find_last_not_of(" \t") + 1));
    }

    std::string_view rest_;
    const std::string& file_;
    int line_ = 1;
};

bool is_header(const Submission& submission) {
    return formats::lower_case(submission.level) == "level";
}

}  // namespace

std::vector<Submission> read_submissions(std::string_view text, const std::string& file) {
    std::vector<Submission> submissions;
    for (CsvCursor cursor(text, file); !cursor.at_end();) {
        Submission submission = cursor.take_line();
        const bool blank =
            submission.name.empty() && submission.level.empty() && submission.moves.empty();
        if (!blank && !is_header(submission)) {
            submissions.push_back(std::move(submission));
        }
    }
    return submissions;
}

}  // namespace sokoscope::cli
