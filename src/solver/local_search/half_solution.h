#pragma once

#include "solver/board/move_generator.h"
#include "solver/store/transposition_table.h"

namespace sokoscope::solver {

// The pushes from the start, or the pulls from the solved board. They are always legal, because
// every change drops the ones that can no longer be made.
class HalfSolution {
public:
    HalfSolution(const MoveGenerator& generator, Cell player, Meter& meter);
    // A plain copy would take its memory from outside the budget.
    HalfSolution(const HalfSolution& other)
        : HalfSolution(*other.generator_, other.first_player_, *other.meter_) {
        *this = other;
    }
    HalfSolution& operator=(const HalfSolution&) = default;

    const Situation& end() const { return end_; }
    std::size_t length() const { return box_moves_.size(); }

    // Does nothing if the move cannot be made. If it leads back to a recent position, the moves
    // since then are dropped.
    void add(BoxMove box_move);
    // Takes back the last `count` moves within a zone, and any later moves that needed them.
    void take_back(const Bitboard& zone, int count);
    // Puts the player on another cell at the beginning, and keeps the moves that are still legal.
    void start_from(Cell player);

    void store_in(TranspositionTable& transpositions) const;

private:
    Situation situation_after(std::size_t box_moves) const;
    void cut_to(std::size_t length);
    void replay_from(std::size_t first, const Bitboard& without);
    bool touches(BoxMove box_move, const Bitboard& zone) const {
        return zone.has(box_move.box) || zone.has(box_move.box + generator_->travel(box_move.side));
    }

    const MoveGenerator* generator_;
    Meter* meter_;
    Cell first_player_;
    std::pmr::vector<BoxMove> box_moves_;
    std::pmr::vector<std::uint64_t> hashes_;  // Of the situation after each move.
    Situation end_;
};

}  // namespace sokoscope::solver
