// Runs the solver over sets of levels, and another solver beside it if asked. See docs/solver.md.

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <ctime>
#include <deque>

#include "core/words.h"
#include "formats/read.h"
#include "peer.h"
#include "solver/solve.h"
#include "support/cavepacker.h"

namespace sokoscope::bench {
namespace {

struct Settings {
    std::vector<std::string> sets;
    Aim aim = Aim::any;
    double seconds = 10;
    int threads = 1;
    bool cpu_time = false;
    bool raw = false;
    bool optimum = false;
    bool each = false;
    std::string collections = "all";
    std::vector<std::string> left_out;
    std::vector<std::string> peers;
};

struct NamedLevel {
    std::string name;
    Level level;
};

// One solver's results, level by level.
using Attempts = std::vector<Attempt>;

// In a file of several collections, each title begins with its collection and a comma. Every fourth
// collection is kept aside: nothing is tuned on it.
bool is_kept_aside(const Entry& entry, std::vector<std::string>& collections) {
    const std::string name = entry.title.substr(0, entry.title.find(','));
    if (std::ranges::count(collections, name) == 0) {
        collections.push_back(name);
    }
    return (std::ranges::find(collections, name) - collections.begin()) % 4 == 3;
}

std::vector<NamedLevel> levels_of(const std::string& set, std::string_view wanted) {
    std::vector<NamedLevel> levels;
    if (!std::filesystem::exists(set)) {
        for (const auto& file : test::cavepacker_files(set)) {
            levels.push_back({file.stem().string(), test::cavepacker_level(file)});
        }
    } else {
        const Collection collection = read_file(set);
        std::vector<std::string> collections;
        for (int number = 0; const Entry& entry : collection.entries) {
            ++number;
            const std::string_view part =
                is_kept_aside(entry, collections) ? "kept-aside" : "tuning";
            if (entry.valid() && (wanted == "all" || wanted == part)) {
                levels.push_back({fmt::format("level {}", number), Level(entry.grid)});
            }
        }
    }
    if (levels.empty()) {
        throw std::runtime_error("no levels in " + set);
    }
    return levels;
}

double cpu_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

SolveResult solve_timed(const Level& level, const Settings& settings, Aim aim) {
    SolveOptions options{.aim = aim,
                         .threads = settings.threads,
                         .shorten = !settings.raw,
                         .left_out = settings.left_out};
    if (!settings.cpu_time) {
        options.limits.seconds = settings.seconds;
        return solve(level, options);
    }
    std::stop_source stop;
    const double started = cpu_seconds();
    options.stop = stop.get_token();
    options.on_progress = [&](const SolveProgress&) {
        if (cpu_seconds() - started >= settings.seconds) {
            stop.request_stop();
        }
    };
    SolveResult result = solve(level, options);
    result.seconds = cpu_seconds() - started;
    return result;
}

Attempt attempt_of(const SolveResult& result) {
    return {result.status == Status::solved, result.seconds, result.moves, result.pushes};
}

std::string describe_attempt(const Attempt& attempt) {
    return fmt::format("{:8.3f} s {:>6} moves {:>5} pushes", attempt.seconds,
                       attempt.solved ? std::to_string(attempt.moves) : "-",
                       attempt.solved ? std::to_string(attempt.pushes) : "-");
}

// The sums over the levels that both solved.
Attempt sum_of(const Attempts& attempts, const Attempts& others) {
    Attempt sum{.solved = true};
    for (std::size_t level = 0; level < attempts.size(); ++level) {
        if (attempts[level].solved && others[level].solved) {
            sum.seconds += attempts[level].seconds;
            sum.moves += attempts[level].moves;
            sum.pushes += attempts[level].pushes;
        }
    }
    return sum;
}

void print_totals(std::string_view solver, const Attempts& attempts) {
    const auto solved_within = [&](double seconds) {
        return std::ranges::count_if(attempts, [&](const Attempt& attempt) {
            return attempt.solved && attempt.seconds <= seconds;
        });
    };
    const Attempt sum = sum_of(attempts, attempts);
    fmt::print(
        "  {}: solved {} of {} ({} within 0.1 s, {} within 1 s); those took {:.2f} s, {} moves, {} "
        "pushes\n",
        solver, std::ranges::count(attempts, true, &Attempt::solved), attempts.size(),
        solved_within(0.1), solved_within(1), sum.seconds, sum.moves, sum.pushes);
}

void print_ratios(std::string_view other, const Attempts& ours, const Attempts& theirs) {
    const Attempt our = sum_of(ours, theirs);
    const Attempt their = sum_of(theirs, ours);
    if (their.pushes > 0) {
        fmt::print(
            "  ours / {}, on the levels both solved: time {:.3f}, moves {:.3f}, pushes {:.3f}\n",
            other, our.seconds / their.seconds, 1.0 * our.moves / their.moves,
            1.0 * our.pushes / their.pushes);
    }
}

Attempt first_success(const std::deque<Peer>& set_ups, const Level& level, double seconds) {
    Attempt attempt;
    for (auto peer = set_ups.begin(); peer != set_ups.end() && !attempt.solved; ++peer) {
        attempt = peer->attempt(level, seconds);
    }
    return attempt;
}

void run_set(const std::string& set, const Settings& settings, const std::deque<Peer>& set_ups) {
    const bool has_peer = !set_ups.empty();
    Attempts ours;
    Attempts peers;
    Attempts optima;
    std::size_t peak_memory = 0;
    for (const auto& [name, level] : levels_of(set, settings.collections)) {
        const SolveResult result = solve_timed(level, settings, settings.aim);
        ours.push_back(attempt_of(result));
        peak_memory = std::max(peak_memory, result.peak_memory_bytes);
        if (has_peer) {
            peers.push_back(first_success(set_ups, level, settings.seconds));
        }
        if (settings.optimum) {
            optima.push_back(attempt_of(solve_timed(level, settings, Aim::fewest_pushes)));
        }
        if (settings.each) {
            fmt::print("{:18} {} {:>8} {:>6} expanded  {:30}{}\n", name,
                       describe_attempt(ours.back()), byte_size(result.peak_memory_bytes),
                       abbreviated(result.counters.expanded),
                       ours.back().solved ? result.engine : describe(result.status),
                       has_peer ? "peer" + describe_attempt(peers.back()) : "");
            std::fflush(stdout);
        }
    }
    fmt::print("{}: {} s a level, peak memory {}\n", set, settings.seconds, byte_size(peak_memory));
    print_totals("ours", ours);
    if (has_peer) {
        print_totals("peer", peers);
        print_ratios("peer", ours, peers);
    }
    if (settings.optimum) {
        print_totals("fewest pushes", optima);
        print_ratios("fewest pushes", ours, optima);
    }
    std::fflush(stdout);
}

int run(int count, char** arguments) {
    Settings settings;
    const std::map<std::string, Aim> aims{{"any", Aim::any},
                                          {"moves", Aim::fewest_moves},
                                          {"pushes", Aim::fewest_pushes},
                                          {"default", Aim::fewest_moves_if_easy}};
    std::string metric = "any";
    CLI::App app("Times the solver on sets of levels.");
    app.add_option("set", settings.sets,
                   "A level file, or the start of names in cavepacker-data, such as xsokoban")
        ->required();
    app.add_option("--metric", metric, "What to solve for")->check(CLI::IsMember(aims));
    app.add_option("--time-limit", settings.seconds, "Seconds a level (10)")
        ->check(CLI::PositiveNumber);
    app.add_option("--threads", settings.threads, "Threads (1)")->check(CLI::PositiveNumber);
    app.add_flag("--cpu-time", settings.cpu_time, "Count our processor time, for a busy machine");
    app.add_flag("--raw", settings.raw, "Do not shorten solutions");
    app.add_flag("--optimum", settings.optimum, "Compare with the proved fewest pushes");
    app.add_flag("--each", settings.each, "Print a line for each level");
    app.add_option("--collections", settings.collections, "Which of a file's collections to solve")
        ->check(CLI::IsMember({"all", "tuning", "kept-aside"}));
    app.add_option("--leave-out", settings.left_out, "An engine or a tactic that must not run")
        ->allow_extra_args(false);
    app.add_option("--peer", settings.peers,
                   "A shell command that solves level.sok and prints LURD; more are fallbacks")
        ->allow_extra_args(false);
    CLI11_PARSE(app, count, arguments);
    settings.aim = aims.at(metric);

    std::deque<Peer> set_ups;
    for (const std::string& command : settings.peers) {
        fmt::print("The peer's start-up of {:.2f} s is not counted.\n",
                   set_ups.emplace_back(command).startup_seconds());
    }
    for (const std::string& set : settings.sets) {
        run_set(set, settings, set_ups);
    }
    return 0;
}

}  // namespace
}  // namespace sokoscope::bench

int main(int count, char** arguments) {
    try {
        return sokoscope::bench::run(count, arguments);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
