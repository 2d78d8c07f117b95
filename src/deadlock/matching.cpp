#include "deadlock/matching.h"

#include <algorithm>
#include <bit>
#include <iterator>

#include "core/words.h"
#include "deadlock/squares.h"

namespace sokoscope {

MatchingRule::MatchingRule(const Board& board)
    : board_(board),
      words_(board.floor_goals().size() / 64 + 1),
      reach_(board.cell_count() * words_),
      taken_(words_),
      contested_(words_),
      owner_(board.floor_goals().size()) {
    std::ranges::copy_if(board.outside_boxes(), std::back_inserter(walled_off_),
                         [&](Cell box) { return !board.is_goal(box); });

    for (std::size_t goal = 0; goal < board.floor_goals().size(); ++goal) {
        reach_of(board.floor_goals()[goal])[goal / 64] |= Word{1} << (goal % 64);
    }
    // Sweeping both ways carries a goal along a whole row or column in one round.
    const std::vector<Cell>& floor = board.floor_cells();
    for (bool grew = true; grew;) {
        grew = false;
        for (std::size_t index = 0; index < floor.size(); ++index) {
            grew |= inherit_reach(floor[index]);
            grew |= inherit_reach(floor[floor.size() - 1 - index]);
        }
    }
}

// A box reaches whatever it would reach after one more push.
bool MatchingRule::inherit_reach(Cell cell) {
    Word gained = 0;
    for (const Direction direction : all_directions) {
        if (has_room_to_push(board_, cell, direction)) {
            const Word* const next = reach_of(board_.neighbour(cell, direction));
            for (std::size_t word = 0; word < words_; ++word) {
                gained |= next[word] & ~reach_of(cell)[word];
                reach_of(cell)[word] |= next[word];
            }
        }
    }
    return gained != 0;
}

bool MatchingRule::catches(std::span<const Cell> boxes) {
    if (!walled_off_.empty()) {
        return true;
    }
    std::ranges::fill(taken_, 0);
    for (const Cell box : boxes) {
        if (take_free_goal(box)) {
            continue;
        }
        std::ranges::fill(contested_, 0);
        if (!find_goal(box)) {
            homeless_ = box;
            return true;
        }
    }
    return false;
}

bool MatchingRule::take_free_goal(Cell box) {
    for (std::size_t word = 0; word < words_; ++word) {
        if (const Word free = reach_of(box)[word] & ~taken_[word]) {
            const int bit = std::countr_zero(free);
            taken_[word] |= Word{1} << bit;
            owner_[word * 64 + bit] = box;
            return true;
        }
    }
    return false;
}

// All goals within the box's reach are taken, so it asks each owner to move to another.
bool MatchingRule::find_goal(Cell box) {
    for (std::size_t word = 0; word < words_; ++word) {
        while (const Word unasked = reach_of(box)[word] & ~contested_[word]) {
            const int bit = std::countr_zero(unasked);
            contested_[word] |= Word{1} << bit;
            Cell& owner = owner_[word * 64 + bit];
            if (take_free_goal(owner) || find_goal(owner)) {
                owner = box;
                return true;
            }
        }
    }
    return false;
}

Evidence MatchingRule::evidence() const {
    if (!walled_off_.empty()) {
        return {
            Rule::matching, walled_off_, {}, "A box that is walled off can never reach a goal."};
    }
    Evidence evidence{Rule::matching, {homeless_}, {}, "This box can reach no goal."};
    for (std::size_t goal = 0; goal < owner_.size(); ++goal) {
        if ((contested_[goal / 64] >> (goal % 64) & 1) != 0) {
            evidence.boxes.push_back(owner_[goal]);
            evidence.cells.push_back(board_.floor_goals()[goal]);
        }
    }
    std::ranges::sort(evidence.boxes);
    if (!evidence.cells.empty()) {
        evidence.sentence = "These " + counted(evidence.boxes.size(), "box", "boxes") +
                            " can reach only " + counted(evidence.cells.size(), "goal", "goals") +
                            " between them.";
    }
    return evidence;
}

}  // namespace sokoscope
