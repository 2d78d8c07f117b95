#pragma once

#include "solver/board/maze.h"
#include "solver/meter.h"
#include "solver/store/records.h"

namespace sokoscope::solver {

// A pattern is a set of boxes that was proved dead, with the region that the player was in. Adding
// boxes never helps, so every position that contains a pattern is dead too.
class Patterns {
public:
    Patterns(const Maze& maze, Meter& meter);

    void add(const Situation& dead);
    std::size_t size() const { return boxes_.size(); }

    bool match(const Situation& situation) const;
    // Looks only at the patterns with a box on that cell.
    bool match_at(const Situation& situation, Cell box) const;
    // Looks only at those learnt since size() was `first`.
    bool match_since(const Situation& situation, std::size_t first) const;
    // The number of the pattern that was last added or matched.
    std::size_t latest() const { return latest_; }

private:
    // All the words of a pattern, combined by bitwise OR. This quick test rules out most patterns.
    struct Digest {
        Word folded = 0;
        std::size_t pattern = 0;
    };

    bool match_any(const Situation& situation, std::span<const Digest> digests) const;

    Meter& meter_;
    Records<Word> boxes_;
    Records<Word> reaches_;
    std::pmr::vector<Digest> all_;
    std::pmr::vector<std::pmr::vector<Digest>> by_cell_;
    std::pmr::vector<std::pmr::vector<Digest>> by_first_cell_;
    mutable std::size_t latest_ = 0;
};

}  // namespace sokoscope::solver
