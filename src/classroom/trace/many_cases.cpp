
#include <algorithm>
#include <cstdlib>
#include <string>
#include <utility>

#include "classroom/trace/trace.h"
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
    std::vector<std::size_t> changed;
    for (std::size_t index = 0; index < std::min(before.size(), next.numbers.size()); ++index) {
        changed.insert(changed.end(), std::min(std::abs(next.numbers[index] - before[index]), 4),
                       index);
    }
    // The player moves by 1, and so may a count, and a box in the same direction.
    const bool is_push =
        changed.size() == 2 && changed[0] != changed[1] && (changed[1] - changed[0]) % 2 == 0;
    return next.numbers.size() != before.size() || is_push ||
           changed.size() <= (before.size() % 2 == 0 ? 1U : 3U);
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
    std::uint64_t ways = UINT64_MAX;  // A program writes every case in the same way.
    // If it prints an answer after each case, only a line after one can begin the next.
    std::size_t breaks = 0;
    bool follows_state = false;
    PrintedLines all(of_coordinates ? text : std::string_view(), assignment.keys);
    while (const PrintedLine* line = all.next()) {
        const bool is_state = line->form == PrintedLine::Form::coordinates;
        breaks += std::exchange(follows_state, is_state) && !is_state ? 1 : 0;
    }
    const bool has_breaks = breaks + 1 >= levels.size();
    follows_state = false;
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
            const bool is_inside =
                std::exchange(follows_state, line.form == PrintedLine::Form::coordinates);
            const std::uint64_t fitting =
                index == levels.size() ? 0
                                       : ways & ways_to_read_as_start(line.numbers, levels[index]);
            if (fitting == 0 || (has_breaks && is_inside)) {
                return false;
            }
            PrintedLines ahead(lines.rest(), assignment.keys);
            const PrintedLine* next = ahead.next();
            const bool begins =
                index == 0 || has_breaks || next == nullptr || is_one_step_on(line.numbers, *next);
            ways = begins ? fitting : ways;
            return begins;
        });
    // Starts alone may also be the rounds of iterative deepening, so they must be one for each
    // level.
    if (cases.size() < 2 || (!has_headings && !of_coordinates && cases.size() != levels.size())) {
        cases.clear();
    }
    return cases;
}

}  // namespace sokoscope
