#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "search/counters.h"

namespace sokoscope {

// A byte of the log. Each expansion has a note for each of its moves, and then `end`. A prune is
// `pruned` plus the index of its rule.
enum class Note : std::uint8_t { end, stored, duplicate, shorter_path, pruned };

constexpr Note note_of_prune(Rule rule) {
    return static_cast<Note>(static_cast<int>(Note::pruned) + index_of(rule));
}

// The sum of the log up to some point.
struct Tally {
    void count(Note note, Cell pushed_to) {
        ++notes[static_cast<int>(note)];
        if (note >= Note::pruned) {
            ++pushes_refused[pushed_to];
        } else if (note == Note::stored && pushed_to != 0) {
            ++pushes_kept[pushed_to];
        }
    }
    std::uint64_t operator[](Note note) const { return notes[static_cast<int>(note)]; }
    std::uint64_t expanded() const { return (*this)[Note::end]; }
    std::size_t log_length() const;

    std::array<std::uint64_t, static_cast<int>(Note::pruned) + all_rules.size()> notes{};
    CellCounts pushes_refused;
    CellCounts pushes_kept;
};

struct Checkpoint {
    Tally tally;
    std::size_t memory_bytes = 0;
};

// Evenly spaced copies of the tally, from expansion 0 on. When there are too many, every other one
// goes. Any earlier expansion is thus a checkpoint and a small share of the log away.
class History {
public:
    History(std::uint64_t spacing, std::size_t cell_count);

    bool is_due(std::uint64_t expansion) const {
        return expansion == checkpoints_.size() * spacing_;
    }
    void add(Checkpoint checkpoint);
    std::uint64_t spacing() const { return spacing_; }

    const Checkpoint& latest_until(std::uint64_t expansion) const;
    // Nothing if the search has not come to the next one yet.
    const Checkpoint* first_after(std::uint64_t expansion) const;

    std::size_t memory_bytes() const { return checkpoints_.size() * checkpoint_bytes_; }

private:
    std::uint64_t spacing_;
    std::size_t checkpoint_bytes_;
    std::size_t capacity_;
    std::vector<Checkpoint> checkpoints_;
};

}  // namespace sokoscope
