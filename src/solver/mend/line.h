#pragma once

#include "solver/board/move_generator.h"
#include "solver/store/trails.h"

namespace sokoscope::solver {

// Shoves from one end of a level. Whatever is done to it, it stays legal.
class Line {
public:
    Line(const MoveGenerator& generator, Cell player, Meter& meter);

    const Situation& end() const { return end_; }
    std::size_t length() const { return shoves_.size(); }

    // Does nothing if the shove cannot be made.
    void add(Shove shove);
    // Takes back the last shoves within a zone, and any later ones that needed them.
    void take_back(const Bitboard& zone, int count);
    // Keeps the shoves that can be made from there too.
    void start_from(Cell player);

    void lay_on(Trails& trails) const;

private:
    Situation situation_after(std::size_t shoves) const;
    void replay_from(std::size_t first, const Bitboard& without);
    bool touches(Shove shove, const Bitboard& zone) const {
        return zone.has(shove.box) || zone.has(shove.box + generator_->travel(shove.side));
    }

    const MoveGenerator* generator_;
    Meter* meter_;
    Cell first_player_;
    std::vector<Shove> shoves_;
    Situation end_;
};

}  // namespace sokoscope::solver
