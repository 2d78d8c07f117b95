// Whole frames of the window, with each view open, while BFS runs flat out to 20 million states,
// and while the strong solver is watched.
// A frame here is events, search and panels; painting belongs to the graphics card and is left out,
// but for the map's, which is our own. With the argument `painted` it opens a window and counts
// all.

#include <fmt/format.h>

#include <algorithm>
#include <thread>

#include "formats/read.h"
#include "model/export/search_text.h"
#include "model/model.h"
#include "support/cavepacker.h"
#include "ui/app.h"

namespace sokoscope::test {
namespace {

constexpr std::uint64_t states_to_reach = 20'000'000;

double seconds_for_search_alone(const Level& level) {
    Search search(level);
    while (search.counters().visited < states_to_reach && search.advance(100'000) > 0) {
    }
    return search.seconds();
}

std::string summary_of(std::vector<double> frames) {
    std::ranges::sort(frames);
    return fmt::format("{} frames, 99th percentile {:.1f} ms, worst {:.1f} ms", frames.size(),
                       frames[frames.size() * 99 / 100], frames.back());
}

void measure_view(ui::View view, bool is_painted) {
    Scene launch{.path = cavepacker_folder() / "microban01_0144.sok",
                 .view = view,
                 .overlays = Overlays{true, true, true, true},
                 .screenshot = "never saved"};
    Session session(launch, std::nullopt);
    Model& model = session.model;
    const double alone = seconds_for_search_alone(model.workspace.level());
    if (is_painted) {
        launch.screenshot.reset();
    }
    ui::App app(session, launch);
    app.settled_picture();
    model.watch.pace.set_per_frame(Pace::flat_out);
    model.watch.set_running(true);

    std::vector<double> frames;
    double total = 0;
    while (model.watch.running() && model.watch.search().counters().visited < states_to_reach) {
        const auto start = Clock::now();
        app.think(1.0 / 60);
        if (is_painted) {
            app.show();
        }
        total += frames.emplace_back(
            std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
    fmt::print("{}: {}; {:.2f} times the time of the search alone\n",
               view_names[static_cast<int>(view)], summary_of(frames), total / 1000 / alone);
}

// On a level that the solver does not finish, so that its journal is thinned again and again.
void measure_solver(bool is_painted) {
    constexpr std::chrono::seconds duration{20};
    const Level level = unsolved_level();
    Scene launch{.board = entry_of(to_grid(level.board, level.start)),
                 .strong_solver = Aim::any,
                 .after = 0,
                 .screenshot = "never saved"};
    Session session(launch, std::nullopt);
    if (is_painted) {
        launch.screenshot.reset();
    }
    ui::App app(session, launch);
    app.settled_picture();
    SolverRun& solver = *session.model.watch.solver();
    solver.set_running(true);
    std::vector<double> frames;
    for (const auto end = Clock::now() + duration; solver.running() && Clock::now() < end;) {
        const auto start = Clock::now();
        app.think(1.0 / 60);
        if (is_painted) {
            app.show();
        }
        frames.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
        std::this_thread::sleep_until(start + std::chrono::milliseconds(16));
    }
    std::size_t bytes = 0;
    for (const journal::Page& page : solver.journal().pages) {
        bytes += bytes_of(page);
    }
    fmt::print("solver: {}; {} expansions in {} pages of {} KiB\n", summary_of(frames),
               solver.journal().expanded(), solver.journal().pages.size(), bytes / 1024);
}

// The export is made within one frame.
void measure_export(Algorithm algorithm) {
    const Entry entry = read_file(cavepacker_folder() / "microban01_0144.sok").entries.at(0);
    Watch watch(Level(entry.grid), {.algorithm = algorithm});
    watch.pace.set_per_frame(Pace::flat_out);
    watch.set_running(true);
    while (watch.running() && watch.search().counters().visited < states_to_reach) {
        watch.update({1.0 / 60});
    }
    const auto start = Clock::now();
    const std::string csv = counters_csv(watch);
    const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
    fmt::print("{}, {} states: {} rows of counters in {:.1f} ms, {:.4f} times the search\n",
               name_of(algorithm), watch.search().counters().visited,
               std::ranges::count(csv, '\n') - 1, seconds * 1000,
               seconds / watch.search().seconds());
}

}  // namespace
}  // namespace sokoscope::test

int main(int count, char** arguments) {
    const bool is_painted = count > 1 && std::string_view(arguments[1]) == "painted";
    using enum sokoscope::ui::View;
    try {
        sokoscope::test::measure_solver(is_painted);
        for (const auto view : {map, board, tree, dead_squares, missed}) {
            sokoscope::test::measure_view(view, is_painted);
        }
        sokoscope::test::measure_export(sokoscope::Algorithm::bfs);
        sokoscope::test::measure_export(sokoscope::Algorithm::astar);
    } catch (const std::exception& error) {
        std::puts(error.what());
        return 1;
    }
}
