#pragma once

#include <bit>
#include <coroutine>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/level.h"
#include "graph/moves.h"
#include "limits/limits.h"
#include "search/author.h"
#include "search/frontier.h"
#include "search/options.h"
#include "search/record/history.h"
#include "search/record/tree.h"

namespace sokoscope {

// The side of a record that its author writes. Screens read the other side, Record. Notes are only
// ever added, and nothing here checks that they are right.
struct Recorder {
    // A record opens with the start as state 0, so that there is always something to show.
    Recorder(const Level& searched, const SearchOptions& chosen);

    // To be awaited before each expansion. It ends the expansion before, and the search may pause.
    // Then each move gets a note, in the order of Moves. A move with no note was not tried.
    struct Turn {
        bool await_ready() const { return record.tally.expanded() != record.pause_at; }
        void await_suspend(std::coroutine_handle<> /*search*/) const {
            record.next_expanded = state;
        }
        [[gnu::always_inline]] void await_resume() const { record.tree.begin_expansion(state.id); }

        Recorder& record;
        const State& state;
    };
    [[gnu::always_inline]] Turn expanding(const State& state) {
        end_expansion();
        return {*this, state};
    }

    [[gnu::always_inline]] void pruned(const Move& move, Rule rule) {
        note(note_of_prune(rule), move.box);
    }
    [[gnu::always_inline]] void duplicate() { note(Note::duplicate); }
    // These moves of the expansion are duplicates, and the author will not speak of them. Bit N
    // stands for the move at place N.
    void leaves_out(std::uint32_t duplicates) { left_out_ = duplicates; }
    void cut_off() { note(Note::cut_off); }
    // `parent` is the state that is being expanded. It returns the new state's number.
    [[gnu::always_inline]] StateId stored(const State& state, StateId parent) {
        const StateId child = states.add(state);
        tree.add_child(parent);
        if (has_weights_) [[unlikely]] {
            note_g(parent, state.moved_box);
        }
        note(Note::stored, state.moved_box);
        return child;
    }
    StateId stored_root(const State& state);
    // A duplicate that gives a state of the frontier a cheaper path.
    void rerouted(StateId state, StateId parent);
    // Our heuristics ignore the player, so they rate a layout. A trace may rate each state apart.
    int& h_of_layout(LayoutId layout) { return h_slot(h_by_layout_, layout); }  // At first -1.
    void rated(StateId state, int h) { h_slot(h_by_state_, state) = h; }
    void begin_round(Round round);  // The record fills in where it begins.
    // How many states the algorithm remembers, just before the next expansion.
    void holds(std::uint64_t count);

    // A record that forgets its past only counts. In place of stored() it has counted(), and the
    // author must give it the route of a solution.
    void forget_past();
    bool keeps_past() const { return tree.keeps_past(); }
    void counted(int depth);

    // Each of these ends the record.
    void solved(StateId goal_state);
    // A successor of the state that is being expanded belongs to the other wave.
    void met(StateId state, StateId other);
    void unsolvable() { end(Status::unsolvable); }
    void end(Status final_status);

    // The record keeps the frontier, since the screen shows it even after the search has ended.
    template <typename Kind, typename... Arguments>
    Kind& make_frontier(Arguments&... arguments) {
        frontier = std::make_unique<Kind>(arguments...);
        return static_cast<Kind&>(*frontier);
    }

    // An expansion is left unfinished only if memory runs out in it.
    bool is_within_expansion() const { return tree.expansions_begun() != tally.expanded(); }
    bool is_backward(StateId state) const;
    // The moves that the notes of a state's expansion are about.
    std::span<const Move> moves_of(StateId state, Moves& moves, bool lists_blocked = false) const;
    std::span<const Round> rounds_until(std::uint64_t moment) const;
    std::uint64_t held_at(std::uint64_t moment) const;
    std::optional<int> h_of(StateId state) const;
    int g_of(StateId state, std::uint64_t moment = Tree::latest) const;
    Priority priority_of(Scores scores) const;  // It works out f itself.
    Priority priority_of(StateId state, std::uint64_t moment) const;
    std::size_t memory_bytes() const;

    const Level level;
    const SearchOptions options;
    // The clock and the memory are looked at after this many expansions.
    const std::uint64_t batch_size;
    // Whether a single expansion may take longer than a frame. The batch size is then 1.
    const bool has_long_expansions;

    StateStore states;
    std::unique_ptr<Frontier> frontier;  // An author need not keep one.
    Tree tree;
    NoteLog log;
    Tally tally;
    History history;

    std::uint64_t pause_at = 0;
    std::optional<State> next_expanded;  // As of the last pause.
    Status status = Status::running;
    std::optional<StateId> goal;
    std::vector<Round> rounds;
    // The last state of the forward wave's half of the solution, and the first of the other half.
    std::optional<std::pair<StateId, StateId>> meeting;

    // These stand in for the tree in a record that forgets its past.
    std::vector<std::uint64_t> counted_layers{1};
    std::optional<Route> route;

private:
    [[gnu::always_inline]] void note(Note made, Cell pushed_to = 0) {
        // First come the moves before this one that were left out.
        const auto duplicates = static_cast<unsigned>(std::countr_one(left_out_));
        left_out_ >>= duplicates + 1;
        log.append_duplicates(duplicates);
        tally.notes[static_cast<int>(Note::duplicate)] += duplicates;
        log.append(made);
        tally.count(made, pushed_to);
    }
    [[gnu::always_inline]] void end_expansion() {
        if (is_within_expansion()) [[likely]] {
            note(Note::end);
        }
    }

    static int& h_slot(BlockArray<int>& values, std::size_t index);
    void note_g(StateId parent, Cell moved_box);
    int g_through(StateId parent, StateId child) const;

    std::uint32_t left_out_ = 0;  // Bit 0 stands for the first move that has no note yet.
    bool has_weights_;
    bool has_root_ = false;
    BlockArray<std::uint32_t> held_;  // By moment, if the author says.
    Priority (*priority_)(const Scores&);
    BlockArray<int> g_;  // By state, for its latest path. It is empty unless boxes have weights.
    BlockArray<int> h_by_layout_;
    BlockArray<int> h_by_state_;
};

}  // namespace sokoscope
