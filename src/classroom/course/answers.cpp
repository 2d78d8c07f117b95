#include "classroom/course/answers.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "formats/moves.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

struct AnswerColumns {
    PersonColumns person{{"name"}};
    std::optional<std::size_t> level = 1;
    std::vector<std::size_t> moves{2};
    std::size_t count = 3;
};

// Nothing unless the line is a header. One in other words has its columns in the usual order.
std::optional<AnswerColumns> columns_named_by(const CsvCells& line) {
    AnswerColumns named{
        PersonColumns(line), column_named(line, {"level", "puzzle"}), {}, line.size()};
    while (const auto response =
               column_named(line, {"response" + std::to_string(named.moves.size() + 1)})) {
        named.moves.push_back(*response);
    }
    if (const auto moves =
            column_named(line, {"solution", "moves", "answer", "response", "lurd", "path"})) {
        named.moves = {*moves};
    }
    if (named.level && named.moves.size() > 1) {
        named.moves = {std::size_t{named.moves.front()}};
    }
    if (!named.person.empty() && !named.moves.empty()) {
        return named;
    }
    return named.level == 1U ? std::optional(AnswerColumns{}) : std::nullopt;
}

bool is_single_step(std::string cell, std::string_view keys) {
    std::erase_if(cell, [](char c) { return is_one_of(c, "[]"); });
    try {
        return read_moves(cell, keys).size() == 1;
    } catch (const FormatError&) {
        return false;
    }
}

// A list such as l,d,d that nobody put in quotes spills over the last column.
void gather_spilled_steps(CsvCells& cells, const AnswerColumns& columns, std::string_view keys) {
    const std::size_t last = columns.count - 1;
    if (cells.size() > columns.count && columns.moves.back() == last &&
        std::all_of(cells.begin() + static_cast<std::ptrdiff_t>(last), cells.end(),
                    [&](const std::string& cell) { return is_single_step(cell, keys); })) {
        for (std::size_t extra = columns.count; extra < cells.size(); ++extra) {
            cells[last].append(",").append(cells[extra]);
        }
        cells.resize(columns.count);
    }
}

}  // namespace

HandedAnswers read_answers(std::string_view text, const std::string& file, std::string_view keys) {
    const auto fits = [](const CsvCells& cells) {
        return columns_named_by(cells) || std::ranges::any_of(cells, [](const std::string& cell) {
                   return number_in_cell(cell).has_value();
               });
    };
    HandedAnswers answers;
    AnswerColumns columns;
    bool past_heading = false;
    for (CsvRow& row : read_csv(text, file, fits)) {
        if (auto named = columns_named_by(row.cells)) {
            columns = std::move(*named);
            answers.names_levels = columns.level || columns.moves.size() > 1;
            if (!std::exchange(past_heading, true)) {
                answers.title_lines.clear();  // Above a header, nothing is a solution.
            }
        } else if (!past_heading && !number_in_cell(row.cell(1)) && row.cell(2).empty()) {
            answers.title_lines.push_back(row.line);
        } else if (!is_summary_row(row)) {
            past_heading = true;
            gather_spilled_steps(row.cells, columns, keys);
            for (std::size_t index = 0; index < columns.moves.size(); ++index) {
                answers.rows.push_back(
                    {row.line, columns.person.person_in(row),
                     columns.level ? row.cell(columns.level) : std::to_string(index + 1),
                     row.cell(columns.moves[index]), row.cells.size(),
                     row.width >= std::min<std::size_t>(columns.count, 3) &&
                         row.cells.size() <= columns.count});
            }
        }
    }
    return answers;
}

}  // namespace sokoscope
