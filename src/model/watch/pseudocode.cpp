#include "model/watch/pseudocode.h"

#include <utility>

namespace sokoscope {
namespace {

enum class CodeStep : std::uint8_t {
    begin,
    take,
    loop,
    blocked,
    pruned,
    duplicate,
    cut_off,
    store,
    solved,
    exhausted,
};

CodeStep step_that_decided(const Successor& successor, const Record& search) {
    const bool stops_on_storing =
        traits_of(search.options().algorithm).goal_test == GoalTest::on_storing &&
        !search.has_two_waves();
    switch (successor.fate) {
        case Fate::blocked: return CodeStep::blocked;
        case Fate::pruned: return CodeStep::pruned;
        case Fate::duplicate: return successor.meets ? CodeStep::solved : CodeStep::duplicate;
        case Fate::cut_off: return CodeStep::cut_off;
        case Fate::stored:
            return successor.solved && stops_on_storing ? CodeStep::solved : CodeStep::store;
        case Fate::not_generated: return CodeStep::solved;
    }
    return CodeStep::loop;
}

CodeStep current_code_step(const Watch& watch) {
    const Record& search = watch.search();
    if (const auto index = successor_in_turn(watch)) {
        return step_that_decided(watch.spotlight().expansion.successors[*index], search);
    }
    if (is_verdict(search.status()) && !watch.inspected()) {
        return search.status() == Status::solved ? CodeStep::solved : CodeStep::exhausted;
    }
    return search.counters().expanded == 0 ? CodeStep::begin : CodeStep::take;
}

// The lines are the comments of the search's own file in src/search/, in their order.
struct CodeRow {
    int indent;
    std::string text;
    CodeStep step;
    bool applies = true;  // The options may turn it off.
};

std::vector<CodeRow> code_rows_of(const Record& search) {
    using enum CodeStep;
    const SearchOptions& options = search.options();
    const AlgorithmTraits& algorithm = traits_of(options.algorithm);
    const bool marks = !options.keep_duplicates;
    const bool prunes = !search.active_rules().empty();
    const std::string each_move = options.metric == Metric::pushes
                                      ? "for each push that is not blocked:"
                                      : "for each move that is not blocked:";
    if (algorithm.deepens) {
        return {{0, "the first bound is f of the start", begin},
                {0, "while there is a bound to try:", loop},
                {1, "put the start on the stack", begin},
                {1, "while the stack is not empty:", loop},
                {2, "take the deepest state", take},
                {2, each_move, blocked},
                {3, "if a rule says dead, prune it", pruned, prunes},
                {3, "if it is a repeat, skip it", duplicate},
                {3, "if f is over the bound, cut it off", cut_off},
                {3, "add it to the stack", store},
                {3, "if it is solved, return its path", solved},
                {1, "raise the bound to the least f cut off", loop}};
    }
    if (search.has_two_waves()) {
        return {{0, "put the start in the forward wave", begin},
                {0, "put every goal in the backward wave", begin},
                {0, "while neither wave is empty:", loop},
                {1, "choose the smaller wave", loop},
                {1, "for each state of its last layer:", take},
                {2, each_move, blocked},
                {3, "if a rule says dead, prune it", pruned, prunes},
                {3, "if the other wave has it, join up", solved},
                {3, "if it is visited, skip it", duplicate, marks},
                {3, "mark it, and add it to this wave", store}};
    }
    const bool is_queue = options.algorithm == Algorithm::bfs || has_rounds(options.algorithm);
    const std::string frontier = is_queue                              ? "the queue"
                                 : options.algorithm == Algorithm::dfs ? "the stack"
                                                                       : "the frontier";
    const std::string repeat = algorithm.keeps_shorter_paths ? "keep the best path" : "skip it";
    const bool tests_early = algorithm.goal_test == GoalTest::on_storing;
    return {{0, "mark the start as visited", begin, marks},
            {0, (is_queue ? "put the start in " : "put the start on ") + frontier, begin},
            {0, "while " + frontier + " is not empty:", loop},
            {1, "take the " + std::string(algorithm.takes), take},
            {1, "if it is solved, return its path", solved, !tests_early},
            {1, each_move, blocked},
            {2, "if a rule says dead, prune it", pruned, prunes},
            {2, "if it is visited, " + repeat, duplicate, marks},
            {2, "mark it, and note its parent", store, marks},
            {2, "add it to " + frontier, store},
            {2, "if it is solved, return its path", solved, tests_early}};
}

}  // namespace

std::optional<std::size_t> successor_in_turn(const Watch& watch) {
    constexpr double fastest_to_follow = 2 / Pace::frames_a_second;
    if (!watch.running() || watch.heading_for_breakpoint() ||
        watch.pace.per_frame() > fastest_to_follow) {
        return watch.chosen();
    }
    // In the first turn, the state is taken from the frontier.
    const auto turns = static_cast<double>(watch.spotlight().expansion.successors.size() + 1);
    const auto turn = static_cast<std::size_t>(watch.pace.phase() * turns);
    return turn == 0 ? std::nullopt : std::optional(turn - 1);
}

std::vector<CodeLine> pseudocode_of(const Watch& watch) {
    const CodeStep current = current_code_step(watch);
    std::vector<CodeLine> lines;
    for (const CodeRow& row : code_rows_of(watch.search())) {
        if (row.applies) {
            lines.push_back({row.indent, row.text, row.step == current});
        }
    }
    lines.push_back({0, "return \"no solution\"", current == CodeStep::exhausted});
    return lines;
}

}  // namespace sokoscope
