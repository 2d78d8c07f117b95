// Times hints as the window gets them, on every level of a set of cavepacker-data:
//     hint_bench [FILE_PREFIX]      (default microban01_, which is Microban I)
// The frames here come every millisecond, and hold only the model's work.

#include <fmt/format.h>

#include <algorithm>
#include <thread>
#include <vector>

#include "model/play/examine.h"
#include "model/play/play.h"
#include "support/cavepacker.h"

namespace sokoscope {
namespace {

class Timings {
public:
    template <typename Work>
    void time(Work work) {
        const auto started = Clock::now();
        work();
        milliseconds_.push_back(
            std::chrono::duration<double, std::milli>(Clock::now() - started).count());
    }

    double quantile(double share) {
        std::ranges::sort(milliseconds_);
        const auto last = static_cast<double>(milliseconds_.size() - 1);
        return milliseconds_.empty() ? 0 : milliseconds_[static_cast<std::size_t>(share * last)];
    }

    auto count_within(double limit) const {
        return std::ranges::count_if(milliseconds_, [&](double time) { return time <= limit; });
    }

    void print(std::string_view name) {
        fmt::print("| {} | {} | {:.3f} | {:.3f} | {:.3f} |\n", name, milliseconds_.size(),
                   quantile(0.5), quantile(0.99), quantile(1));
    }

private:
    std::vector<double> milliseconds_;
};

class HintBenchmark {
public:
    void run_level(const Level& level) {
        Workspace workspace;
        workspace.open(Collection{.entries = {entry_of(to_grid(level.board, level.start))}});
        Play play(workspace);
        first_hint_.time([&] {
            frames_.time([&] { play.update({}); });
            play.ask(Dose::stage);
            wait(play, [&] { return play.hints().awaited_dose() != Dose::none; });
        });
        if (play.hints().shown_dose() == Dose::none) {
            without_hint_ += 1;
            return;
        }
        const std::size_t halfway = play.hints().advice().plan.size() / 2;
        while (!play.game().is_won()) {
            next_hint_.time([&] {
                play.ask(Dose::one_push);
                play.ask(Dose::which_way);
                waits_ += play.hints().awaited_dose() != Dose::none ? 1 : 0;
                wait(play, [&] { return play.hints().awaited_dose() != Dose::none; });
            });
            if (play.game().pushes().size() == halfway) {
                time_fresh_hint(play.game());
            }
        }
        wins_ += 1;
    }

    void print(std::size_t levels) {
        fmt::print(
            "| Milliseconds | Samples | Median | 99th percentile | Worst "
            "|\n|---|---|---|---|---|\n");
        first_hint_.print("First hint, from opening the level");
        next_hint_.print("Make the push and get the next hint");
        fresh_hint_.print("Baseline: a hint halfway, with no plan kept");
        frames_.print("The model's work in a frame while the solver runs");
        const auto quick = first_hint_.count_within(100);
        fmt::print("\nFirst hint within 100 ms: {} of {} levels ({:.1f}%); no hint at all on {}.\n",
                   quick, levels, 100.0 * static_cast<double>(quick) / static_cast<double>(levels),
                   without_hint_);
        fmt::print("Hints led to a win on {} levels; {} later hints had to wait for the solver.\n",
                   wins_, waits_);
        fmt::print("The next hint comes {:.0f} times as fast as the baseline (medians).\n",
                   fresh_hint_.quantile(0.5) / next_hint_.quantile(0.5));
    }

private:
    template <typename Condition>
    void wait(Play& play, Condition waiting) {
        while (waiting()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            frames_.time([&] { play.update({.seconds = 0.001}); });
        }
    }

    void time_fresh_hint(const Game& game) {
        Level here = game.level();
        here.start = game.position();
        fresh_hint_.time([&] { examine(here, {.seconds = 20}, {}); });
    }

    Timings first_hint_;
    Timings next_hint_;
    Timings fresh_hint_;
    Timings frames_;
    int without_hint_ = 0;
    int wins_ = 0;
    int waits_ = 0;
};

}  // namespace
}  // namespace sokoscope

int main(int argc, char** argv) try {
    const auto files = sokoscope::test::cavepacker_files(argc > 1 ? argv[1] : "microban01_");
    if (files.empty()) {
        throw std::runtime_error("no level of cavepacker-data has that prefix");
    }
    sokoscope::HintBenchmark benchmark;
    for (const auto& file : files) {
        benchmark.run_level(sokoscope::test::cavepacker_level(file));
    }
    benchmark.print(files.size());
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
