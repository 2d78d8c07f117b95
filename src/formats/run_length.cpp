#include "formats/run_length.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "core/words.h"
#include "formats/limits.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

// Small enough that the product of two still fits.
constexpr std::uint64_t huge_count = std::uint64_t{1} << 31;

struct OpenGroup {
    std::uint64_t symbols_before;
    std::uint64_t repeats;
};

// Takes the digits off the front of the text. The count is 0 if they have nothing to repeat.
std::uint64_t take_count(std::string_view& text) {
    if (!is_digit(text.front())) {
        return 1;
    }
    std::uint64_t count = 0;
    for (; !text.empty() && is_digit(text.front()); text.remove_prefix(1)) {
        count = std::min(count * 10 + (text.front() - '0'), huge_count);
    }
    return text.empty() || text.front() == ')' ? 0 : count;
}

}  // namespace

RunSize measure_runs(std::string_view text) {
    std::vector<OpenGroup> groups;
    std::uint64_t symbols = 0;
    for (; !text.empty() && (text.front() != ')' || !groups.empty()); text.remove_prefix(1)) {
        const std::uint64_t count = take_count(text);
        if (count == 0) {
            return {0, "a repeat count is 0 or has nothing to repeat"};
        }
        if (text.front() == '(') {
            groups.push_back({std::exchange(symbols, 0), count});
        } else if (text.front() == ')') {
            symbols = std::min(groups.back().symbols_before + groups.back().repeats * symbols,
                               huge_count);
            groups.pop_back();
        } else {
            symbols = std::min(symbols + count, huge_count);
        }
        if (groups.size() > max_nesting) {
            return {huge_count, nested_too_deep().cause()};
        }
    }
    return text.empty() && groups.empty() ? RunSize{symbols}
                                          : RunSize{0, "a bracket has no partner"};
}

std::string expand_runs(std::string_view text) {
    std::vector<OpenGroup> groups;
    std::string symbols;
    for (; !text.empty(); text.remove_prefix(1)) {
        const std::uint64_t count = take_count(text);
        if (text.front() == '(') {
            groups.push_back({symbols.size(), count});
        } else if (text.front() == ')') {
            const auto [start, repeats] = groups.back();
            groups.pop_back();
            const std::size_t length = symbols.size() - start;
            for (std::uint64_t i = 1; i < repeats && length > 0; ++i) {
                symbols.append(symbols, start, length);
            }
        } else {
            symbols.append(count, text.front());
        }
    }
    return symbols;
}

std::string expanded_moves(std::string_view moves, std::string_view noun) {
    if (count_of(moves, "*") > 1) {
        throw FormatError("the moves mark their current place, '*', more than once");
    }
    const auto [symbols, fault] = measure_runs(moves);
    if (!fault.empty()) {
        throw FormatError(fmt::format("{} in the {}", fault, noun));
    }
    if (symbols > max_solution_moves + count_of(moves, "[]*")) {
        throw FormatError(fmt::format("the solution is past the limit of {} moves",
                                      with_commas(max_solution_moves)));
    }
    return expand_runs(moves);
}

}  // namespace sokoscope::formats
