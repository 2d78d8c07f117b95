#include "solver/mend/line.h"

namespace sokoscope::solver {

Line::Line(const MoveGenerator& generator, Cell player, Meter& meter)
    : generator_(&generator), meter_(&meter), first_player_(player), end_(situation_after(0)) {}

Situation Line::situation_after(std::size_t shoves) const {
    const Maze& maze = generator_->maze();
    Bitboard boxes = maze.targets(reverse(generator_->way()));
    Cell player = first_player_;
    for (const auto [box, side] : std::span(shoves_).first(shoves)) {
        boxes.move(box, box + generator_->travel(side));
        player = box + generator_->travel(side) + maze.offset(side);
    }
    meter_->charge(6 * shoves + 60 * maze.word_count());
    return maze.situation(boxes, player);
}

void Line::add(Shove shove) {
    meter_->charge(15);
    if (end_.boxes.has(shove.box) && generator_->can_shove(end_, shove)) {
        meter_->charge(60 + 60 * end_.boxes.word_count());
        end_ = generator_->after(end_, shove);
        shoves_.push_back(shove);
    }
}

void Line::take_back(const Bitboard& zone, int count) {
    std::size_t first = length();
    for (std::size_t index = length(); count > 0 && index > 0; --index) {
        if (touches(shoves_[index - 1], zone)) {
            first = index - 1;
            --count;
        }
    }
    replay_from(first, zone);
}

void Line::start_from(Cell player) {
    first_player_ = player;
    replay_from(0, generator_->maze().no_cells());
}

void Line::replay_from(std::size_t first, const Bitboard& without) {
    const std::vector<Shove> rest(shoves_.begin() + first, shoves_.end());
    shoves_.resize(first);
    end_ = situation_after(first);
    for (const Shove shove : rest) {
        if (!touches(shove, without)) {
            add(shove);
        }
    }
}

void Line::lay_on(Trails& trails) const {
    Situation situation = situation_after(0);
    StoredStateId state = trails.add(situation, generator_->way(), no_state);
    for (const Shove shove : shoves_) {
        situation = generator_->after(situation, shove);
        state = trails.add(situation, generator_->way(), state);
    }
}

}  // namespace sokoscope::solver
