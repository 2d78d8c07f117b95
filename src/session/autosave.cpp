#include "session/autosave.h"

#include <array>
#include <utility>

#include "core/plain.h"
#include "model/storage/merge.h"
#include "session/scenes.h"
#include "session/snapshot.h"

namespace sokoscope {
namespace {

constexpr std::chrono::milliseconds autosave_interval{500};
constexpr std::chrono::seconds autosave_retry_interval{5};
constexpr std::array both_kinds_of_game{&PlayRecords::games, &PlayRecords::backward_games};

}  // namespace

struct Autosave::Sync {
    struct Outcome {
        Store store;
        SavedState result;
        std::vector<std::string> troubles;
    };
    static constexpr bool uses_storage = true;

    Store store;
    SavedState state;
    Store::Scope scope;

    Outcome run(const std::stop_token& /*stop*/) const {
        Outcome outcome{store};
        outcome.result = outcome.store.sync(state, scope, outcome.troubles);
        return outcome;
    }
};

Autosave::Autosave(Model& model, UserFolders folders) : model_(model), store_{std::move(folders)} {
    std::vector<std::string> troubles;
    SavedState state = store_.load(troubles);
    last_place_ = state.place;
    restore(model_, std::move(state));
    for (const std::string& trouble : troubles) {
        model_.workspace.notices.alarm(trouble);
    }
}

void Autosave::begin() {
    model_.catch_up();
    handed_over_ = snapshot_of(model_);
    // Coming back to a place is no change to it. After a migration the place names new items.
    if (handed_over_.library == store_.base.library) {
        store_.base.place = handed_over_.place;
    }
}

SavedState Autosave::state_to_save(bool is_last) const {
    Scene scene = own_scene_of(model_);
    // The moment of a running search would have to be written twice a second.
    if (scene.runs_on && !is_last) {
        scene.set_moment({});
    }
    SavedState state = snapshot_of(model_, scene);
    if (model_.workspace.is_guest()) {
        state.place = handed_over_.place;
        state.lessons.place = handed_over_.lessons.place;
        // A lesson that came in the frame's link is kept only once the reader has done some of it.
        std::erase_if(state.library.items, [&](const auto& entry) {
            return entry.second.kind == LibraryItem::Kind::lesson &&
                   !handed_over_.library.items.contains(entry.first) &&
                   !state.lessons.passed.contains(entry.first);
        });
    }
    return state;
}

void Autosave::update() {
    take_outcome();
    if (syncing_.pending() || (Clock::now() < next_look_ && scope_ != Store::Scope::all_files)) {
        return;
    }
    next_look_ = Clock::now() + autosave_interval;
    SavedState now = state_to_save(false);
    const bool has_changed = now != handed_over_ || store_.is_behind;
    // A guest has not written what it migrated, and must not do so merely by looking.
    if (has_changed || (scope_ == Store::Scope::all_files && !model_.workspace.is_guest())) {
        handed_over_ = std::move(now);
        syncing_.start({store_, handed_over_, scope_});
    }
    scope_ = Store::Scope::changed_files;
}

void Autosave::take_outcome() {
    try {
        if (auto outcome = syncing_.take()) {
            store_ = std::move(outcome->store);
            take_in(std::move(outcome->result));
            report(outcome->troubles);
        }
    } catch (const JobFailure& failure) {
        store_.is_behind = true;
        report({std::string("Not saved: ") + failure.what()});
    }
}

// The other windows' work joins ours, but what is on screen here stays as it is.
void Autosave::take_in(SavedState result) {
    const auto keep_ours = [&](auto part) {
        if (part(store_.base) == part(result)) {
            part(store_.base) = part(handed_over_);
        }
        part(result) = part(handed_over_);
    };
    keep_ours([](SavedState& state) -> auto& { return state.place; });
    keep_ours([](SavedState& state) -> auto& { return state.settings; });
    keep_ours([](SavedState& state) -> auto& { return state.lessons.place; });
    const std::string& board = model_.play.logbook().key();
    for (const auto games : both_kinds_of_game) {
        const GameHistory our_game = game_in(handed_over_.records.*games, board);
        if (game_in(store_.base.records.*games, board) == game_in(result.records.*games, board)) {
            file_game(store_.base.records.*games, board, our_game);
        }
        file_game(result.records.*games, board, our_game);
    }

    model_.catch_up();
    const SavedState now = snapshot_of(model_);
    restore(model_, merged(handed_over_, now, result), now);
    model_.catch_up();
    handed_over_ = std::move(result);
}

SavedState Autosave::finish() {
    syncing_.wait();
    take_outcome();
    model_.catch_up();
    SavedState now = state_to_save(true);
    if (model_.workspace.is_guest() && now == handed_over_ && !store_.is_behind) {
        return now;
    }
    handed_over_ = std::move(now);
    std::vector<std::string> troubles;
    SavedState all = store_.sync(handed_over_, Store::Scope::all_files, troubles);

    // Another window may have undone the game that is still on screen here. Then both games stay.
    const std::string& board = model_.play.logbook().key();
    for (const auto games : both_kinds_of_game) {
        GamesByBoard ours;
        file_game(ours, board, game_in(handed_over_.records.*games, board));
        if (!ours.empty()) {
            all.records.*games = merged(GamesByBoard(), all.records.*games, ours);
            all = store_.sync(all, Store::Scope::changed_files, troubles);
        }
    }
    take_in(all);
    report(troubles);
    all.place = handed_over_.place;
    return all;
}

// A fault that lasts is told once, and its notice goes when the fault does.
void Autosave::report(const std::vector<std::string>& troubles) {
    Notices& notices = model_.workspace.notices;
    if (!store_.is_behind) {
        for (const std::string& trouble : std::exchange(reported_, {})) {
            notices.withdraw(trouble);
        }
    }
    for (const std::string& trouble : troubles) {
        if (!store_.is_behind || reported_.insert(trouble).second) {
            notices.alarm(trouble);
        }
    }
    if (store_.is_behind) {
        next_look_ = Clock::now() + autosave_retry_interval;
    }
}

}  // namespace sokoscope
