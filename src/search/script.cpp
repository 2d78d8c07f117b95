#include "search/script.h"

#include <utility>

#include "graph/moves.h"
#include "search/record/recorder.h"

namespace sokoscope {
namespace {

class ScriptReader final : public Author {
public:
    ScriptReader(Recorder& record, std::shared_ptr<const TraceScript> script)
        : record_(record),
          script_(std::move(script)),
          moves_(record.level.board, record.states, record.options.order) {}

    Pausable write() override {
        rate(0);
        auto note = script_->notes.begin();
        for (const StateId id : script_->expansions) {
            const State state = record_.states[id];
            co_await record_.expanding(state);
            for (const Move& move : moves_.forward(state)) {
                take_down(*note++, state, move);
            }
        }
        script_->goal ? record_.solved(*script_->goal) : record_.end(Status::cancelled);
    }

private:
    void take_down(Note note, const State& state, const Move& move) {
        if (note >= Note::pruned) {
            record_.pruned(move, rule_of(note));
        } else if (note == Note::duplicate) {
            record_.duplicate();
        } else if (note == Note::cut_off) {
            record_.cut_off();
        } else if (note == Note::shorter_path) {
            record_.rerouted(*record_.states.find_after(state, move), state.id);
        } else {
            rate(record_.stored(record_.states.after(state, move), state.id));
        }
    }
    void rate(StateId state) {
        if (state < script_->h.size() && script_->h[state] >= 0) {
            record_.rated(state, script_->h[state]);
        }
    }

    Recorder& record_;
    std::shared_ptr<const TraceScript> script_;
    Moves moves_;
};

}  // namespace

MakeAuthor author_of(std::shared_ptr<const TraceScript> script) {
    return [script = std::move(script)](Recorder& record) {
        return std::make_unique<ScriptReader>(record, script);
    };
}

}  // namespace sokoscope
