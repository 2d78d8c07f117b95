// What `shorten` gains on the known solutions of cavepacker-data, or on the solver's own.

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <ctime>

#include "formats/moves.h"
#include "formats/read.h"
#include "solver/optimise.h"
#include "support/cavepacker.h"

namespace sokoscope {
namespace {

struct Sample {
    std::string prefix;
    std::string metric = "moves";
    double seconds = 10;
    std::size_t every = 1;
    bool solvers_own = false;
};

std::filesystem::path solution_file_of(std::filesystem::path level_file) {
    return level_file.replace_extension(".sol");
}

// Empty if the solver has none in time.
Route solution_for(const Level& level, const std::filesystem::path& file, const Sample& sample) {
    return sample.solvers_own ? solve(level, {.aim = Aim::any, .limits = {.seconds = 2}}).route
                              : read_moves(read_text_file(solution_file_of(file)));
}

void run(const Sample& sample) {
    const Metric metric = sample.metric == "moves" ? Metric::moves : Metric::pushes;
    std::vector<std::filesystem::path> files = test::cavepacker_files(sample.prefix);
    std::erase_if(files, [](const auto& file) { return !exists(solution_file_of(file)); });
    int tried = 0;
    int shorter = 0;
    int proved = 0;
    double length_before = 0;
    double length_after = 0;
    double shares = 0;
    fmt::print("| Level | Moves | Pushes | Moves after | Pushes after | Seconds | Ended |\n");
    for (std::size_t index = sample.every / 2; index < files.size(); index += sample.every) {
        const Level level(read_file(files[index]).entries.at(0).grid);
        const Route route = solution_for(level, files[index], sample);
        if (route.empty()) {
            continue;
        }
        const Replay before = replay(level, route);
        const Optimised after = optimise(level, route, metric, {.limits = {sample.seconds}});
        fmt::print("| {} | {} | {} | {} | {} | {:.1f} | {} |\n", files[index].stem().string(),
                   before.moves, before.pushes, after.solution.moves, after.solution.pushes,
                   after.seconds, after.optimal ? "proved" : describe(after.status));
        const double old_length = length_of(before, metric);
        const double new_length = length_of(after.solution, metric);
        ++tried;
        shorter += new_length < old_length ? 1 : 0;
        proved += after.optimal ? 1 : 0;
        length_before += old_length;
        length_after += new_length;
        shares += 1 - new_length / old_length;
    }
    fmt::print(
        "{} of {} solutions: {} shorter, {} proved fewest. {} {} became {}: {:.1f}% fewer in all, "
        "{:.1f}% on average. {:.0f} s of processor time.\n",
        tried, files.size(), shorter, proved, length_before, sample.metric, length_after,
        100 * (1 - length_after / length_before), 100 * shares / tried,
        static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

}  // namespace
}  // namespace sokoscope

int main(int count, char** words) try {
    sokoscope::Sample sample;
    CLI::App app("What shorten gains on the known solutions of cavepacker-data");
    app.add_option("PREFIX", sample.prefix, "Of the files, such as xsokoban (default: all)");
    app.add_option("--metric", sample.metric)->check(CLI::IsMember({"moves", "pushes"}));
    app.add_option("--time-limit", sample.seconds, "For each solution (default: 10)");
    app.add_option("--every", sample.every, "Only every Nth")->check(CLI::PositiveNumber);
    app.add_flag("--own", sample.solvers_own, "Start from what the solver finds in 2 s");
    CLI11_PARSE(app, count, words);
    sokoscope::run(sample);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
