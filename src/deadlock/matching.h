#pragma once

// The `matching` rule: a position is lost if there is no way to give every box a goal of its own.
//
// Why it is sound: a winning game leaves each box on a different goal, and the box could also have
// reached that goal alone on an empty board. So a win gives a matching of boxes to goals that they
// can reach. If there is no such matching, then by Hall's theorem some boxes share too few goals:
// for example, three boxes can reach only two. Those boxes are the evidence.

#include <cstdint>
#include <span>
#include <vector>

#include "deadlock/rule.h"

namespace sokoscope {

class MatchingRule {
public:
    explicit MatchingRule(const Board& board);

    bool catches(std::span<const Cell> boxes);

    // For the last call of catches(), which must have been true.
    Evidence evidence() const;

    std::size_t memory_bytes() const { return reach_.size() * sizeof(Word); }

private:
    // A set of goals is a row of words, with a bit for each of Board::floor_goals().
    using Word = std::uint64_t;

    Word* reach_of(Cell cell) { return &reach_[cell * words_]; }
    bool inherit_reach(Cell cell);
    bool take_free_goal(Cell box);
    bool find_goal(Cell box);

    const Board& board_;
    std::size_t words_;
    std::vector<Word> reach_;       // By cell, the goals that a lone box there can be pushed to.
    std::vector<Cell> walled_off_;  // Boxes off goal that the player can never touch.

    std::vector<Word> taken_;
    std::vector<Word> contested_;  // The goals that the box being placed has asked for.
    std::vector<Cell> owner_;      // By taken goal.
    Cell homeless_ = 0;
};

}  // namespace sokoscope
