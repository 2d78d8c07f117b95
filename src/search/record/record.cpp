// What a Record says of the search as a whole.

#include "search/record.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <stdexcept>

namespace sokoscope {

Record::Record(const Level& level, const SearchOptions& options)
    : recorder_(std::make_unique<Recorder>(level, options)),
      reading_(std::make_unique<Reading>(*recorder_)) {
    static std::atomic<std::uint64_t> records_made = 0;
    serial_ = ++records_made;
}

std::vector<Cell> Record::dead_cells() const {
    RuleSet by_cell;
    for (const Rule rule : {Rule::corners, Rule::squares}) {
        by_cell.set(rule, options().rules.contains(rule));
    }
    return DeadlockDetector(level().board, by_cell).dead_cells();
}

std::uint64_t Record::quick_stride() const {
    // Until the checkpoints are first thinned, the whole search is a few hundred small batches.
    const std::uint64_t spacing = recorder_->history.spacing();
    return spacing > recorder_->batch_size ? spacing : 1;
}

std::optional<StateId> Record::goal() const {
    return status() == Status::solved ? recorder_->goal : std::nullopt;
}

std::optional<Replay> Record::solution() const {
    if (!goal()) {
        return std::nullopt;
    }
    if (!reading_->solution) {
        Replay played = replay(level(), recorder_->route ? *recorder_->route : route(*goal()));
        if (!played.solved) {
            throw std::logic_error("the search found a route that does not solve the level");
        }
        reading_->solution = std::move(played);
    }
    return reading_->solution;
}

// An expansion that was left unfinished is not shown.
bool Record::is_at_last_note() const {
    return now_ == furthest() && !recorder_->is_within_expansion();
}

// This is time travel. It adds up the log from the last checkpoint, or from the last question.
const Tally& Record::tally() const {
    const Recorder& notes = *recorder_;
    if (is_at_last_note() || !notes.keeps_past()) {
        return notes.tally;
    }
    Tally& past = reading_->past;
    if (const Tally& checkpoint = notes.history.latest_until(now_).tally;
        past.expanded() < checkpoint.expanded() || past.expanded() > now_) {
        past = checkpoint;
    }
    for (std::uint64_t at = past.log_length(); past.expanded() < now_; ++at) {
        const StateId state = notes.tree.state_of(past.expanded() + 1);
        for (const Move* move = notes.moves_of(state, reading_->moves).data();
             notes.log[at] != Note::end; ++move) {
            past.count(notes.log[at++], move->box);
        }
        past.count(Note::end, 0);
    }
    return past;
}

// For a past expansion, this is estimated from the checkpoints before and after it.
std::size_t Record::memory_bytes() const {
    if (now_ == furthest()) {
        return furthest_bytes_;
    }
    const Checkpoint& before = recorder_->history.latest_until(now_);
    const Checkpoint* const after = recorder_->history.first_after(now_);
    const std::uint64_t start = before.tally.expanded();
    const std::uint64_t end = after != nullptr ? after->tally.expanded() : furthest();
    return static_cast<std::size_t>(
        std::lerp(before.memory_bytes, after != nullptr ? after->memory_bytes : furthest_bytes_,
                  static_cast<double>(now_ - start) / static_cast<double>(end - start)));
}

Counters Record::counters() const {
    const Tally& sums = tally();
    const Recorder& notes = *recorder_;
    const std::uint64_t visited = notes.keeps_past() ? notes.tree.visited(now_)
                                                     : notes.counted_layers[0] + sums[Note::stored];
    Counters counters{.expanded = now_,
                      .generated = sums.log_length() - now_,
                      .visited = visited,
                      .frontier = visited - now_,
                      .duplicates = sums[Note::duplicate] + sums[Note::shorter_path],
                      .depth = notes.keeps_past() ? depth(last_expanded().value_or(0)) : 0,
                      .memory_bytes = memory_bytes(),
                      .starts = visited - sums[Note::stored],
                      .cut_off = sums[Note::cut_off],
                      .held = notes.held_at(now_)};
    for (const Rule rule : all_rules) {
        counters.pruned[index_of(rule)] = sums[note_of_prune(rule)];
    }
    return counters;
}

std::vector<Sample> Record::samples(int most) const {
    const std::uint64_t count = std::min<std::uint64_t>(std::max(most, 0), now_ + 1);
    std::vector<Sample> points;
    for (std::uint64_t index = 0; index < count; ++index) {
        const std::uint64_t expansion = count == 1 ? now_ : now_ * index / (count - 1);
        points.push_back(
            {expansion, recorder_->tree.visited(expansion), recorder_->held_at(expansion)});
    }
    return points;
}

std::vector<std::uint64_t> Record::layers() const {
    if (!recorder_->keeps_past()) {
        return recorder_->counted_layers;
    }
    std::vector<std::uint64_t> sizes(layer_count());
    for (int depth = 0; depth < std::ssize(sizes); ++depth) {
        sizes[depth] = layer(depth).states;
    }
    return sizes;
}

std::optional<StateId> Record::last_expanded() const {
    return now_ == 0 ? std::nullopt : std::optional(recorder_->tree.state_of(now_));
}

}  // namespace sokoscope
