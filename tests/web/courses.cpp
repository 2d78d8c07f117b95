// courses [ENGINE MOST_EXPANSIONS BOARD]...
// Runs each search on one thread, and says what it counted. The last line is the processor time.
// It is built for the desktop and for the browser, so that the two can be compared.

#include <fmt/format.h>

#include <ctime>
#include <string>
#include <string_view>

#include "search/search.h"
#include "solver/solve.h"

namespace sokoscope {
namespace {

// `engine` is "auto" or an algorithm, which then runs by moves if it is "bfs", and else by pushes.
std::string course_of(std::string_view engine, const Level& level, const Limits& limits) {
    if (engine == "auto") {
        const SolveResult result = solve(level, {.aim = Aim::any, .limits = limits});
        return fmt::format("{}, {} expanded, {} visited, {} moves", describe(result.status),
                           result.counters.expanded, result.counters.visited, result.moves);
    }
    Search search(
        level, {parse_algorithm(engine).value(), engine == "bfs" ? Metric::moves : Metric::pushes},
        limits);
    search.advance();
    return fmt::format("{}, {} expanded, {} visited, {} pruned", describe(search.status()),
                       search.counters().expanded, search.counters().visited,
                       search.counters().total_pruned());
}

}  // namespace
}  // namespace sokoscope

int main(int count, char** words) {
    using namespace sokoscope;
    for (int at = 1; at + 2 < count; at += 3) {
        const Level level(Grid::from_symbols(words[at + 2]));
        fmt::print("{}\n", course_of(words[at], level, {.expansions = std::stoull(words[at + 1])}));
    }
    fmt::print("{}\n", static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}
