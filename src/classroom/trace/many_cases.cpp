#include "classroom/trace/many_cases.h"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "classroom/trace/trace_builder.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

// "Case #2:", "--- level 2 ---".
bool is_heading_of_case(const PrintedLine& line, std::size_t number) {
    if (line.form != PrintedLine::Form::other &&
        (line.form != PrintedLine::Form::path || !line.route.empty())) {
        return false;
    }
    const std::string lower = lower_case(line.text);
    const std::vector<std::string_view> words = words_of(lower, " \t#:=-*[]");
    return words.size() >= 2 && whole_number_in(words[1]) == number &&
           (words[0] == "case" || words[0] == "level" || words[0] == "test" ||
            words[0] == "puzzle");
}

// In the middle of a search, the next state is seldom one step away. After a start, it always is.
bool is_one_step_on(const std::vector<int>& before, const PrintedLine& next) {
    int change = 0;
    for (std::size_t index = 0; index < std::min(before.size(), next.numbers.size()); ++index) {
        change += std::min(std::abs(next.numbers[index] - before[index]), 2) * 2;
    }
    // The player moves by 1, and so may a box and a count. A diagonal step is no move.
    return next.numbers.size() != before.size() || change / 2 <= (before.size() % 2 == 0 ? 2 : 3);
}

// `begins` is asked whether a line begins the case with this index.
std::vector<TraceText> split_where(std::string_view text, const Assignment& assignment,
                                   const auto& begins) {
    std::vector<TraceText> cases;
    PrintedLines lines(text, assignment.keys);
    for (std::string_view rest = text; const PrintedLine* line = lines.next();
         rest = lines.rest()) {
        if (begins(*line, lines, cases.size())) {
            if (!cases.empty()) {
                cases.back().text.remove_suffix(rest.size());
            }
            cases.push_back({rest, line->number});
        }
    }
    return cases;
}

}  // namespace

std::vector<TraceText> split_into_cases(std::string_view text, std::span<const Level> levels,
                                        const Assignment& assignment) {
    if (levels.size() < 2) {
        return {};
    }
    const bool of_coordinates =
        TraceCensus(text, assignment.keys).form == PrintedLine::Form::coordinates;
    const auto opens_as = [&](std::size_t number) {
        PrintedLines first(text.substr(0, bytes_that_tell_a_trace), assignment.keys);
        const PrintedLine* line = first.next();
        while (line != nullptr && !is_heading_of_case(*line, number)) {
            line = first.next();
        }
        return line != nullptr;
    };
    const bool has_headings = opens_as(1);
    std::vector<TraceText> cases = split_where(
        text, assignment,
        [&](const PrintedLine& line, const PrintedLines& lines, std::size_t index) {
            if (has_headings) {
                return index < levels.size() && is_heading_of_case(line, index + 1);
            }
            if (!of_coordinates) {
                return line.form == PrintedLine::Form::path && line.route.empty() &&
                       line.label.empty() && !assignment.deepens;
            }
            if (index == levels.size() || !are_coordinates_of_start(line.numbers, levels[index])) {
                return false;
            }
            PrintedLines ahead(lines.rest(), assignment.keys);
            const PrintedLine* next = ahead.next();
            return index == 0 || next == nullptr || is_one_step_on(line.numbers, *next) ||
                   (index + 1 < levels.size() &&
                    are_coordinates_of_start(next->numbers, levels[index + 1]));
        });
    // Starts alone may also be the rounds of iterative deepening, so they must be one for each
    // level.
    if (cases.size() < 2 || (!has_headings && !of_coordinates && cases.size() != levels.size())) {
        cases.clear();
    }
    return cases;
}

}  // namespace sokoscope
