#include "classroom/generate.h"
#include "cli/command.h"

#include <fmt/format.h>

#include <algorithm>

#include "classroom/contest/cases.h"
#include "classroom/traps.h"
#include "embedded/embedded.h"
#include "formats/onebox.h"
#include "formats/read.h"
#include "formats/write.h"
#include "options/shared_options.h"
#include "options/values.h"

namespace sokoscope::cli {
namespace {

// What is too much for a request, the generator says better than a range could.
Option request_option(const std::string& name, std::string_view help, int LevelRequest::* number) {
    return option(name, "N", fmt::format("{} (default: {})", help, LevelRequest{}.*number), number,
                  numbers(0, 1'000'000'000));
}

void read_board_size(Arguments& arguments, std::string_view text) {
    const Size size = size_between(text, 1, max_board_side);
    arguments.request.width = size.width;
    arguments.request.height = size.height;
}

void generate_contest(const Arguments& arguments, Console& console) {
    constexpr int usual_side = 50;
    constexpr int usual_count = 20;
    constexpr int most_cases = 10'000;
    LevelRequest request = arguments.request;
    if (!arguments.given.contains("--size")) {
        request.width = request.height = usual_side;
    }
    request.count = arguments.given.contains("--count") ? request.count : usual_count;
    if (std::min(request.width, request.height) < least_contest_side || request.count < 1 ||
        request.count > most_cases) {
        throw UsageError(fmt::format("a contest has 1 to {0} cases, of at least {1}x{1} squares",
                                     most_cases, least_contest_side));
    }
    for (const Grid& grid : contest_cases(request)) {
        console.print(formats::onebox_text(grid));
    }
}

void generate_traps(const Arguments& arguments, Console& console) {
    Collection traps = read_collection(embedded_file("levels/traps.sok"), "traps.sok");
    std::vector<Grid> grids;
    grids.reserve(traps.entries.size());
    for (const Entry& trap : traps.entries) {
        grids.push_back(trap.grid);
    }
    grids = trap_variants(grids, arguments.request.seed);
    for (std::size_t index = 0; index < grids.size(); ++index) {
        traps.entries[index] = entry_of(grids[index], traps.entries[index].title);
    }
    traps.title = fmt::format("Traps, seed {}", arguments.request.seed);
    console.print(write_collection(traps, Format::sok));
}

void run_generate(const Arguments& arguments, Console& console) {
    if (arguments.wants_traps && arguments.wants_contest) {
        throw UsageError("give either --traps or --contest");
    }
    if (arguments.wants_traps) {
        generate_traps(arguments, console);
        return;
    }
    if (arguments.wants_contest) {
        generate_contest(arguments, console);
        return;
    }
    const LevelRequest& request = arguments.request;
    if (const auto reason = why_impossible(request)) {
        throw UsageError(*reason);
    }
    int made = 0;
    const auto shortfall = generate_levels(request, [&](const GeneratedLevel& level) {
        ++made;
        console.print(fmt::format("{}{}Title: Seed {}, level {}\n", made > 1 ? "\n" : "",
                                  level.grid.to_symbols(), request.seed, made));
        console.show_progress(static_cast<double>(made) / request.count,
                              fmt::format("{} of {} levels", made, request.count));
    });
    if (shortfall) {
        console.fail(*shortfall, Exit::fell_short);
    }
}

}  // namespace

Command generate_command() {
    const Option seed = option("--seed", "S", "The same seed gives the same levels everywhere",
                               &LevelRequest::seed, numbers<std::uint64_t>(0, UINT64_MAX));
    const Option size{"--size", "WxH",
                      fmt::format("With the outer wall (default: {}x{})", LevelRequest{}.width,
                                  LevelRequest{}.height),
                      read_board_size};
    const Option contest =
        flag("--contest",
             "One-box cases that find the bugs of contest programs\n(default: 20, up to 50x50)",
             &Arguments::wants_contest);
    const Option traps =
        flag("--traps", "A variant of each level of the collection Traps", &Arguments::wants_traps);
    return {
        .name = "generate",
        .summary = "Make distinct, solvable levels from a seed",
        .example = "--seed 2025 --count 30 --size 8x8 --boxes 3 > homework.xsb",
        .paths = Paths::none,
        .groups = {{"Options",
                    {required(seed), request_option("--count", "How many", &LevelRequest::count),
                     size, request_option("--boxes", "In each level", &LevelRequest::boxes),
                     request_option("--min-pushes", "No solution has fewer",
                                    &LevelRequest::min_pushes),
                     traps, contest}}},
        .run = run_generate};
}

}  // namespace sokoscope::cli
