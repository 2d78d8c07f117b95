#include "search/script.h"

#include <utility>

#include "graph/moves.h"
#include "search/record/recorder.h"

namespace sokoscope {
namespace {

// NOLINTNEXTLINE(performance-unnecessary-value-param): a coroutine must own what it keeps
Pausable play_script(Recorder& record, std::shared_ptr<const TraceScript> script) {
    const auto rate = [&](StateId state) {
        if (state < script->h.size() && script->h[state] >= 0) {
            record.rated(state, script->h[state]);
        }
    };
    Moves moves(record.level.board, record.states, record.options.order);
    rate(0);
    auto next_note = script->notes.begin();
    for (const StateId id : script->expansions) {
        const State state = record.states[id];
        co_await record.expanding(state);
        for (const Move& move : moves.forward(state)) {
            if (const Note note = *next_note++; note >= Note::pruned) {
                record.pruned(move, rule_of(note));
            } else if (note == Note::duplicate) {
                record.duplicate();
            } else if (note == Note::cut_off) {
                record.cut_off();
            } else if (note == Note::shorter_path) {
                record.rerouted(*record.states.find_after(state, move), id);
            } else {
                rate(record.stored(record.states.after(state, move), id));
            }
        }
    }
    script->goal ? record.solved(*script->goal) : record.end(Status::cancelled);
}

}  // namespace

MakeAuthor author_of(std::shared_ptr<const TraceScript> script) {
    return [script = std::move(script)](Recorder& record) {
        return Author{nullptr, play_script(record, script)};
    };
}

}  // namespace sokoscope
