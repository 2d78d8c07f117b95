// The watched searches against their targets. Give the names of parts to run only those.

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <functional>
#include <random>
#include <stdexcept>

#include "atlas/colouring.h"
#include "atlas/survey.h"
#include "bench/bare_bfs.h"
#include "bench/peak_memory.h"
#include "core/words.h"
#include "formats/read.h"
#include "search/search.h"
#include "support/cavepacker.h"
#include "support/examples.h"
#include "support/reference.h"
#include "support/textbook_bfs.h"

namespace sokoscope::test {
namespace {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

// Processor time, page faults included, so that other programs disturb it less.
double milliseconds_for(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

void require(bool holds, const std::string& what) {
    if (!holds) {
        throw std::runtime_error("wrong answer: " + what);
    }
}

Level large_level() {
    return cavepacker_level("microban01_0144.sok");
}

// Greedy search solves the other too soon.
Level larger_level() {
    return cavepacker_level("xsokoban0050.sok");
}

void measure_memory() {
    fmt::print("Microban I level 144, BFS by moves with corners,squares\n");
    constexpr std::uint64_t states = 10'000'000;
    const double peak = peak_bytes_for([] {
        Search search(large_level());
        while (search.counters().visited < states) {
            require(search.advance(1000) > 0, "the search ended early");
        }
        fmt::print("  at 10 million states: {:.1f} bytes a state by its own count\n",
                   static_cast<double>(search.counters().memory_bytes) / states);
    });
    fmt::print("  and {:.1f} by the peak memory of the whole process\n", peak / states);
}

void measure_memory_limit() {
    constexpr std::size_t limit = 256 * mebibyte;
    fmt::print("Peak memory of the process at a limit of 256 MiB, on XSokoban level 50\n");
    for (const SearchOptions& options : {SearchOptions{},
                                         {.keep_duplicates = true},
                                         {.metric = Metric::pushes},
                                         {Algorithm::dfs},
                                         {Algorithm::greedy},
                                         {Algorithm::astar}}) {
        const double peak = peak_bytes_for([&] {
            Search search(larger_level(), options, {.memory_bytes = limit});
            search.advance();
            require(search.status() == Status::memory_limit, "the search ended early");
        });
        fmt::print("  {} by {}{}: {:+.1f}%\n", name_of(options.algorithm), name_of(options.metric),
                   options.keep_duplicates ? ", keeping duplicates" : "", (peak / limit - 1) * 100);
    }
}

void measure_speed() {
    const Level level = seven_box_example();
    const auto time_search = [&](RuleSet rules) {
        return milliseconds_for([&] {
            Search search(level, {.rules = rules});
            search.advance();
            require(search.solution().value().moves == 34, "the seven-box example");
        });
    };
    const std::array rule_sets{RuleSet::none(), SearchOptions{}.rules, RuleSet::all()};
    std::array<std::vector<double>, rule_sets.size()> ours;
    std::vector<double> textbook;
    for (int round = 0; round < 5; ++round) {
        for (std::size_t run = 0; run < 5 * rule_sets.size(); ++run) {
            ours[run % ours.size()].push_back(time_search(rule_sets[run % ours.size()]));
        }
        textbook.push_back(milliseconds_for([&] {
            require(textbook_bfs(to_grid(level.board, level.start)).solution.value().size() == 34,
                    "the textbook");
        }));
    }
    fmt::print("Seven-box example, BFS by moves, medians\n  textbook: {:.0f} ms\n",
               quantile(textbook, 0.5));
    for (std::size_t index = 0; index < rule_sets.size(); ++index) {
        const double median = quantile(ours[index], 0.5);
        fmt::print("  --prune {}: {:.2f} ms, {:.0f} times as fast\n", name_of(rule_sets[index]),
                   median, quantile(textbook, 0.5) / median);
    }
}

// In a new process, the first touch of each page of memory takes time too, as it does for a user.
double milliseconds_in_new_process(const std::function<void()>& work) {
    const rusage usage = usage_for(work);
    return 1e3 * static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-3 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

void compare_with_bare_bfs(std::string_view name, const Level& level,
                           double (*time)(const std::function<void()>&)) {
    const auto run_ours = [&] {
        Search search(level, {.rules = RuleSet::none()});
        search.advance();
        return BareResult{search.solution().value().moves,
                          static_cast<std::size_t>(search.counters().visited)};
    };
    usage_for([&] { require(run_ours() == bare_bfs(level), "the bare BFS differs"); });
    std::vector<double> ours;
    std::vector<double> bare;
    for (int turn = 0; turn < 15; ++turn) {
        bare.push_back(time([&] { require(bare_bfs(level).moves > 0, "the bare BFS"); }));
        ours.push_back(time(run_ours));
    }
    fmt::print("  {}: {:.1f} ms against {:.1f} ms, {:.2f} times\n", name, quantile(ours, 0.5),
               quantile(bare, 0.5), quantile(ours, 0.5) / quantile(bare, 0.5));
}

void measure_against_bare_bfs() {
    for (const bool is_fresh : {true, false}) {
        fmt::print("Unpruned BFS by moves against the bare BFS, medians, {}\n",
                   is_fresh ? "each run in a new process" : "all runs in one process");
        const auto time = is_fresh ? milliseconds_in_new_process : milliseconds_for;
        compare_with_bare_bfs("Seven-box example", seven_box_example(), time);
        compare_with_bare_bfs("Microban I level 36", cavepacker_level("microban01_0036.sok"), time);
    }
}

void measure_map() {
    const SurveySpace space{seven_box_example()};
    std::size_t kept_bytes = 0;
    std::size_t states = 0;
    const auto make_map = [&] {
        Colouring colouring(answer(space), SearchOptions{}.rules);
        colouring.cast_shadows();
        kept_bytes = colouring.memory_bytes() + colouring.map().memory_bytes();
        states = colouring.map().tree.size();
    };
    const double peak = peak_bytes_for(make_map) - peak_bytes_for([] {});
    std::vector<double> map_times;
    std::vector<double> search_times;
    for (int round = 0; round < 15; ++round) {
        map_times.push_back(milliseconds_for(make_map));
        search_times.push_back(
            milliseconds_for([&] { Search(space.level, {.rules = RuleSet::none()}).advance(); }));
    }
    const auto count = static_cast<double>(states);
    fmt::print(
        "The map of the seven-box example, {} states, laid out and coloured; medians\n"
        "  {:.0f} ms, {:.2f} times the unpruned BFS\n"
        "  {:.1f} bytes a state kept, {:.1f} at the peak of the process\n",
        with_commas(states), quantile(map_times, 0.5),
        quantile(map_times, 0.5) / quantile(search_times, 0.5),
        static_cast<double>(kept_bytes) / count, peak / count);
}

void measure_frames() {
    constexpr auto slice = std::chrono::milliseconds(8);
    Search search(large_level());
    std::vector<double> slices;
    while (search.counters().visited < 20'000'000) {
        const Clock::time_point start = Clock::now();
        require(search.advance(Search::unbounded, start + slice) > 0, "the search ended early");
        slices.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
    fmt::print(
        "Microban I level 144 flat out to 20 million states, in {} slices of 8 ms\n"
        "  99th percentile {:.2f} ms, worst {:.2f} ms; {:.1f} million states a second\n",
        slices.size(), quantile(slices, 0.99), quantile(slices, 1), 20 / search.seconds());
}

void measure_seeking() {
    constexpr std::uint64_t expansions = 1'000'000;
    fmt::print("100 random seeks in a million expansions of XSokoban level 50, views included\n");
    for (const Algorithm algorithm : all_algorithms) {
        Search search(larger_level(), {algorithm});
        require(search.advance(expansions) == expansions, "the search ended early");
        std::mt19937 random(1);
        std::vector<double> seeks(100);
        for (double& seek : seeks) {
            seek = milliseconds_for([&] {
                const std::uint64_t target = 1 + random() % expansions;
                search.seek(target);
                require(search.explain(target).state == search.last_expanded() &&
                            !search.frontier(24).empty() && search.frontier_heat().states > 0 &&
                            search.samples(200).back().visited == search.counters().visited,
                        "a seek");
            });
        }
        fmt::print("  {}: median {:.1f} ms, worst {:.1f} ms\n", name_of(algorithm),
                   quantile(seeks, 0.5), quantile(seeks, 1));
    }
}

void measure_one_box() {
    fmt::print("One-box cases of 49 x 49, BFS by moves\n");
    const Collection cases = read_file(source_path("tests/data/onebox-cases.txt"));
    for (const Entry& entry : cases.entries) {
        if (entry.grid.width() == 49) {
            Search search{Level(entry.grid)};
            const double time = milliseconds_for([&] { search.advance(); });
            fmt::print("  {} in {:.0f} ms, {} states\n", describe(search.status()), time,
                       with_commas(search.counters().visited));
        }
    }
}

// BFS with the two cheap rules is quickest by moves. By pushes, the largest levels need A*.
void measure_optima() {
    for (const SearchOptions& options :
         {SearchOptions{}, {Algorithm::astar, Metric::pushes, RuleSet::all()}}) {
        const bool by_moves = options.metric == Metric::moves;
        int known = 0;
        int matched = 0;
        double seconds = 0;
        for (const auto& [file, moves, pushes] : microban_optima()) {
            const std::optional<int> optimum = by_moves ? moves : pushes;
            if (!optimum) {
                continue;
            }
            ++known;
            Search search(cavepacker_level(file), options, {.seconds = 60});
            search.advance();
            seconds += search.seconds();
            if (is_verdict(search.status())) {
                const Replay solution = search.solution().value();
                require((by_moves ? solution.moves : solution.pushes) == optimum, file);
                ++matched;
            } else {
                fmt::print("{}: {}\n", file, describe(search.status()));
            }
        }
        fmt::print("Microban I, fewest {} by {}: {} of the {} known optima in {:.0f} s\n",
                   name_of(options.metric), name_of(options.algorithm), matched, known, seconds);
    }
}

}  // namespace
}  // namespace sokoscope::test

int main(int count, char** arguments) try {
    namespace test = sokoscope::test;
    // Memory comes first, while this process, which each child starts as a copy of, is small.
    const std::vector<std::pair<std::string_view, void (*)()>> parts{
        {"memory", test::measure_memory},         {"limit", test::measure_memory_limit},
        {"bare", test::measure_against_bare_bfs}, {"map", test::measure_map},
        {"speed", test::measure_speed},           {"frames", test::measure_frames},
        {"seek", test::measure_seeking},          {"onebox", test::measure_one_box},
        {"optima", test::measure_optima}};
    const std::vector<std::string_view> wanted(arguments + 1, arguments + count);
    for (const std::string_view name : wanted) {
        if (std::ranges::none_of(parts, [&](const auto& part) { return part.first == name; })) {
            throw std::runtime_error(
                "the parts are memory limit bare map speed frames seek onebox optima");
        }
    }
    for (const auto& [name, measure] : parts) {
        if (wanted.empty() || std::ranges::count(wanted, name) > 0) {
            measure();
        }
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "search_bench: %s\n", error.what());
    return 1;
}
