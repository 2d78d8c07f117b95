#pragma once

#include <memory>
#include <optional>

#include "limits/limits.h"
#include "search/author.h"
#include "search/frontier.h"
#include "search/record/history.h"
#include "search/record/tree.h"
#include "search/successors.h"

namespace sokoscope {

struct RankedState {
    Priority priority;
    StateId state;

    auto operator<=>(const RankedState&) const = default;
};

// The side of a record that its author writes; screens read the other side, Record. Notes are only
// ever added, and are taken as they come: nothing here checks that they are right.
struct Recorder {
    Recorder(const Level& searched, const SearchOptions& chosen);

    // To be awaited before each expansion.
    Pause turn() const { return Pause{tally.expanded() == pause_at}; }

    // An expansion is expanding(), a note for each move of Successors::of() in its order, and
    // expanded(). Moves that are left without a note were not tried.
    [[gnu::always_inline]] void expanding(StateId state) {
        is_within_expansion = true;
        states.prefetch(state + 8);
        tree.begin_expansion(state);
    }
    [[gnu::always_inline]] void pruned(const Move& move, Rule rule) {
        note(note_of_prune(rule), move.box);
    }
    [[gnu::always_inline]] void duplicate() { note(Note::duplicate); }
    // Of the state that has just been added to `states`.
    [[gnu::always_inline]] void stored(const Move& move) {
        tree.add_child();
        if (states.has_weights()) {
            note_cost_of_newest();
        }
        note(Note::stored, move.box);
    }
    // Whether a known state is still on the frontier, and this expansion is a shorter way to it.
    bool is_shorter_path_to(const State& known);
    StateId rerouted(const State& known);
    [[gnu::always_inline]] void expanded() {
        note(Note::end);
        is_within_expansion = false;
    }

    void rated(StateId state, int h);
    // These end the record, and the expansion under way.
    void solved(StateId goal_state);
    void end(Status final_status);

    std::optional<int> h_of(StateId state) const {
        return state < h_.size() && h_[state] >= 0 ? std::optional(h_[state]) : std::nullopt;
    }
    int g_of(StateId state, std::uint64_t moment = Tree::latest) const;
    Priority priority_of(StateId state, std::uint64_t moment = Tree::latest) const;
    std::size_t memory_bytes() const;

    const Level level;
    const SearchOptions options;
    // The clock and the memory are looked at after every so many expansions; if they are long,
    // within them too.
    const std::uint64_t batch_size;
    const bool has_long_expansions;

    StateStore states;
    std::unique_ptr<Frontier> frontier;  // An author need not keep one.
    Tree tree;
    BlockArray<Note> log;
    Tally tally;
    History history;

    std::uint64_t pause_at = 0;
    bool is_within_expansion = false;
    Status status = Status::running;
    std::optional<StateId> goal;

private:
    [[gnu::always_inline]] void note(Note made, Cell pushed_to = 0) {
        log.append() = made;
        tally.count(made, pushed_to);
    }

    void note_cost_of_newest();
    int g_through(StateId parent, StateId child) const;

    Priority (*priority_)(const Scores&);
    BlockArray<int> g_;  // By state, by its latest path; only if boxes have weights.
    BlockArray<int> h_;  // By state; -1 where none was given.
};

}  // namespace sokoscope
