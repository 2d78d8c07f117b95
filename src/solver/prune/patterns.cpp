#include "solver/prune/patterns.h"

namespace sokoscope::solver {
namespace {

Word folded(const Bitboard& cells) {
    Word result = 0;
    for (const Word word : cells.words()) {
        result |= word;
    }
    return result;
}

}  // namespace

Patterns::Patterns(const Maze& maze, Meter& meter)
    : meter_(meter),
      boxes_(meter.memory(), maze.word_count()),
      reaches_(meter.memory(), maze.word_count()),
      all_(meter.memory()),
      by_cell_(maze.cell_count(), meter.memory()),
      by_first_cell_(maze.cell_count(), meter.memory()) {}

void Patterns::add(const Situation& dead) {
    const Digest digest{folded(dead.boxes), size()};
    latest_ = size();
    boxes_.append(dead.boxes.words());
    reaches_.append(dead.reach.words());
    all_.push_back(digest);
    by_first_cell_[dead.boxes.first()].push_back(digest);
    for (const Cell box : dead.boxes) {
        by_cell_[box].push_back(digest);
    }
}

bool Patterns::match(const Situation& situation) const {
    for (const Cell box : situation.boxes) {
        if (!by_first_cell_[box].empty() && match_any(situation, by_first_cell_[box])) {
            return true;
        }
    }
    return false;
}

bool Patterns::match_at(const Situation& situation, Cell box) const {
    return match_any(situation, by_cell_[box]);
}

bool Patterns::match_since(const Situation& situation, std::size_t first) const {
    return match_any(situation, std::span(all_).subspan(first));
}

bool Patterns::match_any(const Situation& situation, std::span<const Digest> digests) const {
    meter_.charge(10 + digests.size());
    const Word absent = ~folded(situation.boxes);
    const auto holds = [](Word pattern, Word boxes) { return (pattern & ~boxes) == 0; };
    const auto match = std::ranges::find_if(digests, [&](const Digest& digest) {
        return (digest.folded & absent) == 0 &&
               std::ranges::equal(boxes_.record(digest.pattern), situation.boxes.words(), holds) &&
               situation.reach.meets(Bitboard(reaches_.record(digest.pattern)));
    });
    if (match == digests.end()) {
        return false;
    }
    latest_ = match->pattern;
    return true;
}

}  // namespace sokoscope::solver
