#include "formats/run_length.h"

#include <algorithm>
#include <optional>
#include <vector>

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

// Takes the digits off the front of the text.
std::optional<std::uint64_t> take_count(std::string_view& text) {
    std::optional<std::uint64_t> count;
    for (; !text.empty() && is_digit(text.front()); text.remove_prefix(1)) {
        count = std::min(count.value_or(0) * 10 + (text.front() - '0'), huge_count);
    }
    return count;
}

}  // namespace

RunSize measure_runs(std::string_view text) {
    std::vector<OpenGroup> groups;
    std::uint64_t symbols = 0;
    for (; !text.empty(); text.remove_prefix(1)) {
        const auto count = take_count(text);
        if (count && (*count == 0 || text.empty() || text.front() == ')')) {
            return {.fault = RunFault::stray_count};
        }
        if (text.front() == '(') {
            if (groups.size() == max_nesting) {
                return {.fault = RunFault::too_deep};
            }
            groups.push_back({symbols, count.value_or(1)});
            symbols = 0;
        } else if (text.front() == ')') {
            if (groups.empty()) {
                return {.fault = RunFault::stray_bracket};
            }
            symbols = groups.back().symbols_before + groups.back().repeats * symbols;
            groups.pop_back();
        } else {
            symbols += count.value_or(1);
        }
        symbols = std::min(symbols, huge_count);
    }
    return {symbols, groups.empty() ? RunFault::none : RunFault::stray_bracket};
}

std::string describe(RunFault fault) {
    switch (fault) {
        case RunFault::stray_count: return "a repeat count is 0 or has nothing to repeat";
        case RunFault::stray_bracket: return "a bracket has no partner";
        default: return nested_too_deep().cause();
    }
}

std::string expand_runs(std::string_view text) {
    std::vector<OpenGroup> groups;
    std::string symbols;
    for (; !text.empty(); text.remove_prefix(1)) {
        const std::uint64_t count = take_count(text).value_or(1);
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

}  // namespace sokoscope::formats
