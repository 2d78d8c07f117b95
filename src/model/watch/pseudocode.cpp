#include "model/watch/pseudocode.h"

namespace sokoscope {
namespace {

enum class CodeStep { begin, take, loop, blocked, pruned, duplicate, store, solved, exhausted };

CodeStep step_that_decided(const Successor& successor, Algorithm algorithm) {
    switch (successor.fate) {
        case Fate::blocked: return CodeStep::blocked;
        case Fate::pruned: return CodeStep::pruned;
        case Fate::duplicate: return CodeStep::duplicate;
        case Fate::stored:
            return successor.solved && traits_of(algorithm).goal_test == GoalTest::on_storing
                       ? CodeStep::solved
                       : CodeStep::store;
        case Fate::not_generated: return CodeStep::solved;
    }
    return CodeStep::loop;
}

CodeStep current_code_step(const Watch& watch) {
    const Record& search = watch.search();
    if (const auto index = successor_in_turn(watch)) {
        return step_that_decided(watch.spotlight().expansion.successors[*index],
                                 search.options().algorithm);
    }
    if (is_verdict(search.status()) && !watch.inspected()) {
        return search.status() == Status::solved ? CodeStep::solved : CodeStep::exhausted;
    }
    return search.counters().expanded == 0 ? CodeStep::begin : CodeStep::take;
}

}  // namespace

std::optional<std::size_t> successor_in_turn(const Watch& watch) {
    constexpr double fastest_to_follow = 2 / Pace::frames_a_second;
    if (!watch.running() || watch.heading_for_breakpoint() ||
        watch.pace.per_frame() > fastest_to_follow) {
        return watch.chosen();
    }
    // The first turn is the taking of the state.
    const auto turns = static_cast<double>(watch.spotlight().expansion.successors.size() + 1);
    const auto turn = static_cast<std::size_t>(watch.pace.phase() * turns);
    return turn == 0 ? std::nullopt : std::optional(turn - 1);
}

// Step for step as in search/search_loop.cpp.
std::vector<CodeLine> pseudocode_of(const Watch& watch) {
    const SearchOptions& options = watch.search().options();
    const AlgorithmTraits& algorithm = traits_of(options.algorithm);
    const CodeStep current = current_code_step(watch);

    std::vector<CodeLine> lines;
    const auto add = [&](int indent, std::string text, CodeStep step, bool applies = true) {
        if (applies) {
            lines.push_back({indent, std::move(text), step == current});
        }
    };
    const bool has_visited_set = !options.keep_duplicates;
    add(0, "mark the start as visited", CodeStep::begin, has_visited_set);
    add(0, "frontier ← the start", CodeStep::begin);
    add(0, "while the frontier is not empty:", CodeStep::loop);
    add(1, "take the " + std::string(algorithm.takes), CodeStep::take);
    add(1, "if it is solved: return its path", CodeStep::solved,
        algorithm.goal_test == GoalTest::on_taking);
    add(1, options.metric != Metric::pushes ? "for each move:" : "for each push:", CodeStep::loop);
    add(2, "if it is blocked: skip it", CodeStep::blocked);
    add(2, "if a rule says dead: prune it", CodeStep::pruned,
        !watch.search().active_rules().empty());
    add(2,
        algorithm.keeps_shorter_paths ? "if visited: keep the shorter path" : "if visited: skip it",
        CodeStep::duplicate, has_visited_set);
    add(2, "mark it as visited", CodeStep::store, has_visited_set);
    add(2, "add it to the frontier", CodeStep::store);
    add(2, "if it is solved: return its path", CodeStep::solved,
        algorithm.goal_test == GoalTest::on_storing);
    add(0, "return \"no solution\"", CodeStep::exhausted);
    return lines;
}

}  // namespace sokoscope
