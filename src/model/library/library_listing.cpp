// The part of Library that lists levels for the user: the chosen shelf, or what a search finds.

#include <algorithm>
#include <utility>

#include "model/library/library.h"
#include "text/strings.h"

namespace sokoscope {

std::size_t Library::chosen_shelf() const {
    auto shelf = std::ranges::find(shelves_, chosen_, &Shelf::key);
    if (shelf == shelves_.end()) {
        shelf = std::ranges::find(shelves_, Shelf::my_levels, &Shelf::key);
    }
    return shelf - shelves_.begin();
}

void Library::choose_shelf(std::size_t index) {
    chosen_ = shelves_[index].key;
    search("");
    follow_file(chosen_);
}

void Library::search(std::string query) {
    query_ = std::move(query);
    list_levels();
}

void Library::list_levels() {
    ++list_version_;
    listed_.clear();
    const std::size_t chosen = chosen_shelf();
    if (trimmed(query_).empty()) {
        for (std::size_t level = 0; chosen < shelves_.size() && level < shelves_[chosen].size();
             ++level) {
            listed_.push_back({chosen, level});
        }
        return;
    }
    for (std::size_t turn = 0; turn < shelves_.size(); ++turn) {
        const std::size_t shelf = turn == 0 ? chosen : turn <= chosen ? turn - 1 : turn;
        if (shelves_[shelf].key == Shelf::deleted) {
            continue;
        }
        for (const std::size_t level : levels_matching(shelves_[shelf], query_)) {
            listed_.push_back({shelf, level});
        }
    }
}

bool Library::is_current(Listed item) const {
    return item.level == workspace_.index() && &shelves_[item.shelf] == shelf_with_current_level();
}

bool Library::open(Listed item) {
    const Shelf& shelf = shelves_[item.shelf];
    if (shelf.key == Shelf::deleted) {
        return false;
    }
    if (shelf.key == Shelf::my_levels && !shelf.collection->entries[item.level].valid()) {
        workspace_.level_to_edit = shelf.ids[item.level];
        workspace_.mode = Mode::edit;
        return true;
    }
    if (!workspace_.open(shelf.collection, item.level)) {
        return false;
    }
    // A lesson shows its own levels.
    workspace_.mode = workspace_.mode == Mode::lessons ? Mode::watch : workspace_.mode;
    return true;
}

bool Library::count_solved(const PlayRecords& records, const Tick& tick) {
    const std::size_t wins = records.best.size() + records.helped.size();
    const bool stale = std::exchange(wins_tallied_, wins) != wins;
    bool done = true;
    for (Shelf& shelf : shelves_) {
        shelf.tally = stale ? SolvedCount() : shelf.tally;
        if (wins > 0 && shelf.collection) {
            done = shelf.tally.count_on(*shelf.collection, records, tick) && done;
        }
    }
    return done;
}

void Library::export_shelf(const PlayRecords& records, std::filesystem::path file) {
    if (const auto& collection = shelves_[chosen_shelf()].collection) {
        export_.start(collection,
                      {.backward_games = records.backward_games,
                       .best = records.best,
                       .helped = records.helped},
                      std::move(file), workspace_.notices);
    }
}

}  // namespace sokoscope
