// Times the search for culprits, on games that are lost by one push that no rule sees:
//     culprit_bench [--each] FILE_PREFIX...      (of cavepacker-data, such as xsokoban)
// Each game follows the package's solution to a random point, then pushes at random among the
// pushes that the rules allow, until the solver proves it lost; if it cannot tell, the game is
// left out and counted. Times are processor time.

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <iterator>
#include <map>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/replay.h"
#include "deadlock/detector.h"
#include "formats/moves.h"
#include "model/play/examine.h"
#include "support/cavepacker.h"

namespace sokoscope {
namespace {

constexpr int most_random_pushes = 12;
constexpr std::uint64_t expansions_to_prove_a_loss = 10'000;
constexpr double seconds_for_culprits = 5;

PushLine known_solution(std::filesystem::path file, const Level& level) {
    std::ifstream input(file.replace_extension(".sol"));
    const std::string text{std::istreambuf_iterator<char>(input), {}};
    return pushes_along(level, read_moves(text));
}

Position after_push(const Board& board, Position position, Push push) {
    position.move_box(push.box, board.neighbour(push.box, push.direction));
    position.player = push.box;
    return position;
}

PushLine pushes_the_rules_allow(const Board& board, const Position& position) {
    DeadlockDetector detector(board);
    PushLine pushes;
    for (const Cell cell : player_region(board, position)) {
        for (const Direction direction : all_directions) {
            Position next{cell, position.boxes};
            if (take_step(board, next, direction) == Step::push && !detector.check_position(next)) {
                pushes.push_back({next.player, direction});
            }
        }
    }
    return pushes;
}

// Turns a winning line into that game, and returns the solver's last word on it.
Status go_astray(const Level& level, PushLine& line, std::mt19937& random) {
    line.resize(random() % std::max<std::size_t>(line.size(), 1));
    Position position = level.start;
    for (const Push push : line) {
        position = after_push(level.board, position, push);
    }
    const SolveOptions options{
        .aim = Aim::any, .limits = {.expansions = expansions_to_prove_a_loss}, .shorten = false};
    for (int count = 0; count < most_random_pushes; ++count) {
        const PushLine pushes = pushes_the_rules_allow(level.board, position);
        if (pushes.empty()) {
            break;
        }
        line.push_back(pushes[random() % pushes.size()]);
        position = after_push(level.board, position, line.back());
        const Status status = solve(level.starting_at(position), options).status;
        if (status != Status::solved) {
            return status;
        }
    }
    return Status::solved;
}

class CulpritBenchmark {
public:
    explicit CulpritBenchmark(bool each) : each_(each) {}

    void run_level(const std::filesystem::path& file) {
        const Level level = test::cavepacker_level(file);
        std::mt19937 random(static_cast<std::uint32_t>(level.board.floor_cells().size()));
        PushLine line = known_solution(file, level);
        if (const Status status = go_astray(level, line, random); status != Status::unsolvable) {
            undecided_ += status == Status::solved ? 0 : 1;
            return;
        }
        const Suspects last_box{line.size() - 1, {line.back().box}};
        const std::clock_t started = std::clock();
        const Diagnosis diagnosis =
            examine(level, {line, seconds_for_culprits, true, last_box}, {}).diagnosis.value();
        const double seconds = static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC;
        const Culprits& culprits = diagnosis.culprits;
        seconds_.push_back(seconds);
        in_a_second_ += culprits.is_minimal && seconds <= 1 ? 1 : 0;
        sizes_.push_back(culprits.boxes.size());
        ++deadlocks_[diagnosis.deadlock.title];
        if (each_) {
            fmt::print("{} {:.3f} s, {}{} of {}, {}, {} ways: {}\n", file.stem().string(), seconds,
                       culprits.is_minimal ? "" : "at most ", culprits.boxes.size(),
                       level.start.boxes.size(), diagnosis.deadlock.title,
                       diagnosis.ways_out.size(),
                       replay(level, route_through(level, line).value()).lurd);
        }
    }

    void print(std::string_view name) {
        if (seconds_.empty()) {
            throw std::runtime_error(fmt::format("no game of {} was lost", name));
        }
        std::ranges::sort(seconds_);
        std::ranges::sort(sizes_);
        const std::size_t games = seconds_.size();
        fmt::print("{}: {} of {} within a second; median {:.0f} ms and {} boxes; {} undecided\n",
                   name, in_a_second_, games, 1000 * seconds_[games / 2], sizes_[games / 2],
                   undecided_);
        for (const auto& [title, count] : deadlocks_) {
            fmt::print("    {}: {}\n", title, count);
        }
    }

private:
    bool each_;
    std::vector<double> seconds_;
    std::vector<std::size_t> sizes_;
    std::map<std::string, int> deadlocks_;
    int in_a_second_ = 0;
    int undecided_ = 0;
};

}  // namespace
}  // namespace sokoscope

int main(int argc, char** argv) try {
    std::vector<std::string_view> prefixes(argv + 1, argv + argc);
    const bool each = std::erase(prefixes, "--each") > 0;
    for (const std::string_view prefix : prefixes) {
        sokoscope::CulpritBenchmark benchmark(each);
        for (const auto& file : sokoscope::test::cavepacker_files(prefix)) {
            benchmark.run_level(file);
        }
        benchmark.print(prefix);
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
