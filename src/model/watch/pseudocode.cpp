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
            return successor.solved && algorithm != Algorithm::astar ? CodeStep::solved
                                                                     : CodeStep::store;
        case Fate::not_generated: return CodeStep::solved;
    }
    return CodeStep::loop;
}

CodeStep current_code_step(const Watch& watch) {
    const Search& search = watch.search();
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

std::vector<CodeLine> pseudocode_of(const Watch& watch) {
    const SearchOptions& options = watch.search().options();
    const bool astar = options.algorithm == Algorithm::astar;
    const CodeStep current = current_code_step(watch);
    constexpr std::array<std::string_view, 4> choices{"oldest state", "newest state",
                                                      "state of lowest h", "state of lowest g + h"};

    std::vector<CodeLine> lines;
    const auto add = [&](int indent, std::string text, CodeStep step) {
        lines.push_back({indent, std::move(text), step == current});
    };
    add(0, "frontier ← the start", CodeStep::begin);
    add(0, "while the frontier is not empty:", CodeStep::loop);
    add(1, "take the " + std::string(choices[static_cast<int>(options.algorithm)]), CodeStep::take);
    if (astar) {
        add(1, "if it is solved: return its path", CodeStep::solved);
    }
    add(1, options.metric == Metric::moves ? "for each move:" : "for each push:", CodeStep::loop);
    add(2, "if it is blocked: skip it", CodeStep::blocked);
    if (!watch.search().active_rules().empty()) {
        add(2, "if a rule says dead: prune it", CodeStep::pruned);
    }
    if (!options.keep_duplicates) {
        add(2, astar ? "if seen: keep the shorter path" : "if seen before: skip it",
            CodeStep::duplicate);
    }
    add(2, "store it, add it to the frontier", CodeStep::store);
    if (!astar) {
        add(2, "if it is solved: return its path", CodeStep::solved);
    }
    add(0, "return \"no solution\"", CodeStep::exhausted);
    return lines;
}

}  // namespace sokoscope
