// One expansion, read back from the log.

#include "deadlock/squares.h"
#include "search/record.h"

namespace sokoscope {
namespace {

std::uint64_t first_note_of(const Recorder& notes, std::uint64_t expansion) {
    const Tally& checkpoint = notes.history.latest_until(expansion - 1).tally;
    std::uint64_t at = checkpoint.log_length();
    for (std::uint64_t ended = checkpoint.expanded(); ended < expansion - 1; ++at) {
        ended += notes.log[at] == Note::end ? 1 : 0;
    }
    return at;
}

Successor successor_by(const Board& board, const Position& before, Move move) {
    Successor successor{.direction = move.direction, .position = before};
    successor.position.player = board.neighbour(move.player, opposite(move.direction));
    if (move.moves_box()) {
        successor.box = board.neighbour(move.box, opposite(move.direction));
    }
    if (!move.is_blocked) {
        successor.position.player = move.player;
        if (successor.box) {
            successor.position.move_box(*successor.box, move.box);
        }
        successor.solved = is_solved(board, successor.position);
    }
    return successor;
}

// The verdict is the author's. The rule is asked only for something to draw.
Evidence evidence_from(std::optional<DeadlockDetector>& witness, Rule rule, const Board& board,
                       const Position& after, Cell box) {
    if (!witness) {
        witness.emplace(board, RuleSet{rule});
    }
    return witness->explain_push(after, box)
        .value_or(Evidence{rule, {box}, {}, "The search pruned this, though the rule does not."});
}

}  // namespace

Explanation Record::explain(std::uint64_t expansion) const {
    const Recorder& notes = *recorder_;
    const Board& board = level().board;
    const StateId state = notes.tree.state_of(expansion);
    Explanation explanation{
        .state = state, .position = position(state), .is_backward = is_backward(state)};

    std::uint64_t at = first_note_of(notes, expansion);
    auto next_child = static_cast<StateId>(notes.tree.visited(expansion - 1));
    for (const Move move : notes.moves_of(state, reading_->moves, true)) {
        Successor& successor =
            explanation.successors.emplace_back(successor_by(board, explanation.position, move));
        if (move.is_blocked) {
            continue;
        }
        const Note note = notes.log[at];
        at += note == Note::end ? 0 : 1;
        if (note == Note::end) {
            successor.fate = Fate::not_generated;
        } else if (note == Note::stored) {
            successor.fate = Fate::stored;
            successor.state = next_child++;
        } else if (note == Note::cut_off) {
            successor.fate = Fate::cut_off;
            const std::span<const Round> rounds = notes.rounds_until(expansion - 1);
            successor.bound = rounds.empty() ? 0 : rounds.back().bound;
            if (uses_heuristic(options().algorithm) && !notes.has_long_expansions) {
                successor.h = reading_->h_of(successor.position, notes);
            }
        } else if (note < Note::pruned) {
            successor.fate = Fate::duplicate;
            successor.shorter = note == Note::shorter_path;
            successor.state = notes.states.find(successor.position, next_child);
            successor.meets =
                successor.state && is_backward(*successor.state) != explanation.is_backward;
        } else {
            const Rule rule = rule_of(note);
            successor.fate = Fate::pruned;
            successor.evidence = explanation.is_backward
                                     ? pull_evidence(move.box)
                                     : evidence_from(reading_->witnesses[index_of(rule)], rule,
                                                     board, successor.position, move.box);
        }
    }
    return explanation;
}

}  // namespace sokoscope
