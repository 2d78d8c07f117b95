#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "search/counters.h"
#include "search/record/notes.h"

namespace sokoscope {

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
    std::uint64_t log_length() const;

    std::array<std::uint64_t, note_kinds> notes{};
    CellCounts pushes_refused;
    CellCounts pushes_kept;
};

struct Checkpoint {
    Tally tally;
    std::size_t memory_bytes = 0;
};

// Copies of the tally at even distances, from expansion 0 on. When there are too many, every second
// one is dropped. The tally of any expansion is a checkpoint plus a small part of the log.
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
