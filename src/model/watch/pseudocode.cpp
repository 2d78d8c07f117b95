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

// The lines are the comments of the search's own file in src/search/, in their order. Those that
// the options turn off are left out.
class CodeWriter {
public:
    explicit CodeWriter(const Watch& watch)
        : search_(watch.search()), current_(current_code_step(watch)) {}

    std::vector<CodeLine> write() {
        if (algorithm_.deepens) {
            write_deepening();
        } else if (search_.has_two_waves()) {
            write_two_waves();
        } else {
            write_one_frontier();
        }
        add(0, "return \"no solution\"", CodeStep::exhausted);
        return std::move(lines_);
    }

private:
    void add(int indent, std::string text, CodeStep step, bool applies = true) {
        if (applies) {
            lines_.push_back({indent, std::move(text), step == current_});
        }
    }

    void add_moves_and_pruning(int indent) {
        add(indent,
            search_.options().metric == Metric::pushes ? "for each push that is not blocked:"
                                                       : "for each move that is not blocked:",
            CodeStep::blocked);
        add(indent + 1, "if a rule says dead, prune it", CodeStep::pruned,
            !search_.active_rules().empty());
    }

    void write_one_frontier() {
        const Algorithm algorithm = search_.options().algorithm;
        const bool is_queue = algorithm == Algorithm::bfs || algorithm == Algorithm::bidirectional;
        const std::string frontier = is_queue                      ? "the queue"
                                     : algorithm == Algorithm::dfs ? "the stack"
                                                                   : "the frontier";
        add(0, "mark the start as visited", CodeStep::begin, has_visited_set_);
        add(0, (is_queue ? "put the start in " : "put the start on ") + frontier, CodeStep::begin);
        add(0, "while " + frontier + " is not empty:", CodeStep::loop);
        add(1, "take the " + std::string(algorithm_.takes), CodeStep::take);
        add(1, "if it is solved, return its path", CodeStep::solved,
            algorithm_.goal_test == GoalTest::on_taking);
        add_moves_and_pruning(1);
        add(2,
            algorithm_.keeps_shorter_paths ? "if it is visited, keep the best path"
                                           : "if it is visited, skip it",
            CodeStep::duplicate, has_visited_set_);
        add(2, "mark it, and note its parent", CodeStep::store, has_visited_set_);
        add(2, "add it to " + frontier, CodeStep::store);
        add(2, "if it is solved, return its path", CodeStep::solved,
            algorithm_.goal_test == GoalTest::on_storing);
    }

    void write_deepening() {
        add(0, "the first bound is f of the start", CodeStep::begin);
        add(0, "while there is a bound to try:", CodeStep::loop);
        add(1, "put the start on the stack", CodeStep::begin);
        add(1, "while the stack is not empty:", CodeStep::loop);
        add(2, "take the deepest state", CodeStep::take);
        add_moves_and_pruning(2);
        add(3, "if it is a repeat, skip it", CodeStep::duplicate);
        add(3, "if f is over the bound, cut it off", CodeStep::cut_off);
        add(3, "add it to the stack", CodeStep::store);
        add(3, "if it is solved, return its path", CodeStep::solved);
        add(1, "raise the bound to the least f cut off", CodeStep::loop);
    }

    void write_two_waves() {
        add(0, "put the start in the forward wave", CodeStep::begin);
        add(0, "put every goal in the backward wave", CodeStep::begin);
        add(0, "while neither wave is empty:", CodeStep::loop);
        add(1, "choose the smaller wave", CodeStep::loop);
        add(1, "for each state of its last layer:", CodeStep::take);
        add_moves_and_pruning(2);
        add(3, "if the other wave has it, join up", CodeStep::solved);
        add(3, "if it is visited, skip it", CodeStep::duplicate, has_visited_set_);
        add(3, "mark it, and add it to this wave", CodeStep::store);
    }

    const Record& search_;
    const AlgorithmTraits& algorithm_ = traits_of(search_.options().algorithm);
    bool has_visited_set_ = !search_.options().keep_duplicates;
    CodeStep current_;
    std::vector<CodeLine> lines_;
};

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
    return CodeWriter(watch).write();
}

}  // namespace sokoscope
