// What `shorten` gains on the known solutions of cavepacker-data, or on the solver's own.

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cmath>
#include <ctime>
#include <vector>

#include "formats/moves.h"
#include "formats/read.h"
#include "solver/optimise.h"
#include "support/cavepacker.h"

namespace sokoscope {
namespace {

struct Sample {
    std::string prefix;
    std::string metric = "moves";
    double seconds = 4;
    std::size_t every = 1;
    bool solvers_own = false;
};

std::filesystem::path solution_file_of(std::filesystem::path level_file) {
    return level_file.replace_extension(".sol");
}

// Stops a search after so much processor time, so that a busy machine gives the same figures.
SolveOptions for_processor_time(double seconds) {
    std::stop_source source;
    const std::clock_t end = std::clock() + static_cast<std::clock_t>(seconds * CLOCKS_PER_SEC);
    return {.aim = Aim::any,
            .stop = source.get_token(),
            .on_progress = [=](const SolveProgress&) mutable {
                if (std::clock() >= end) {
                    source.request_stop();
                }
            }};
}

// Lengths divided by those of the package's solutions.
struct Ratios {
    std::vector<double> before;
    std::vector<double> after;

    void print(std::string_view name) {
        const auto quantile = [](std::vector<double>& ratios, double share) {
            std::ranges::sort(ratios);
            return ratios.at(std::lround(share * static_cast<double>(ratios.size() - 1)));
        };
        if (!after.empty()) {
            fmt::print("{} ({}): median {:.2f} before and {:.2f} after; worst {:.2f} and {:.2f}.\n",
                       name, after.size(), quantile(before, 0.5), quantile(after, 0.5),
                       quantile(before, 1), quantile(after, 1));
        }
    }
};

void run(const Sample& sample) {
    constexpr double seconds_to_solve = 2;
    constexpr int many_boxes = 15;
    const Metric metric = sample.metric == "moves" ? Metric::moves : Metric::pushes;
    std::vector<std::filesystem::path> files = test::cavepacker_files(sample.prefix);
    std::erase_if(files, [](const auto& file) { return !exists(solution_file_of(file)); });
    Ratios all;
    Ratios large;
    fmt::print("| Level | Boxes | The package's {} | Before | After | Proved fewest |\n",
               sample.metric);
    for (std::size_t index = sample.every / 2; index < files.size(); index += sample.every) {
        const Level level(read_file(files[index]).entries.at(0).grid);
        const Route known = read_moves(read_text_file(solution_file_of(files[index])));
        const Route route =
            sample.solvers_own ? solve(level, for_processor_time(seconds_to_solve)).route : known;
        if (route.empty()) {
            fmt::print("| {} | Not solved in time |\n", files[index].stem().string());
            continue;
        }
        const Optimised result = optimise(level, route, metric, for_processor_time(sample.seconds));
        const double package = length_of(replay(level, known), metric);
        const double before = length_of(replay(level, route), metric);
        const double after = length_of(result.solution, metric);
        fmt::print("| {} | {} | {} | {} | {} | {} |\n", files[index].stem().string(),
                   level.board.box_count(), package, before, after, result.optimal ? "yes" : "no");
        for (Ratios* ratios : {&all, &large}) {
            if (ratios == &all || level.board.box_count() >= many_boxes) {
                ratios->before.push_back(before / package);
                ratios->after.push_back(after / package);
            }
        }
    }
    all.print("All levels");
    large.print(fmt::format("With {} boxes or more", many_boxes));
}

}  // namespace
}  // namespace sokoscope

int main(int count, char** words) try {
    sokoscope::Sample sample;
    CLI::App app("What shorten gains on the known solutions of cavepacker-data");
    app.add_option("PREFIX", sample.prefix, "Of the files, such as xsokoban (default: all)");
    app.add_option("--metric", sample.metric)->check(CLI::IsMember({"moves", "pushes"}));
    app.add_option("--time-limit", sample.seconds,
                   "Processor time for each (default: 4, as in Play)");
    app.add_option("--every", sample.every, "Only every Nth")->check(CLI::PositiveNumber);
    app.add_flag("--own", sample.solvers_own, "Start from what the solver finds in 2 s");
    CLI11_PARSE(app, count, words);
    sokoscope::run(sample);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
