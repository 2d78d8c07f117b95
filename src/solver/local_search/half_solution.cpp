#include "solver/local_search/half_solution.h"

namespace sokoscope::solver {

HalfSolution::HalfSolution(const MoveGenerator& generator, Cell player, Meter& meter)
    : generator_(&generator),
      meter_(&meter),
      first_player_(player),
      box_moves_(meter.memory()),
      hashes_(meter.memory()),
      end_(situation_after(0)) {}

Situation HalfSolution::situation_after(std::size_t box_moves) const {
    const Maze& maze = generator_->maze();
    Bitboard boxes = maze.targets(reverse(generator_->direction()));
    Cell player = first_player_;
    for (const auto [box, side] : std::span(box_moves_).first(box_moves)) {
        boxes.move(box, box + generator_->travel(side));
        player = box + generator_->travel(side) + maze.offset(side);
    }
    meter_->charge(6 * box_moves + 60 * maze.word_count());
    return maze.situation(boxes, player);
}

void HalfSolution::add(BoxMove box_move) {
    meter_->charge(15);
    if (!end_.boxes.has(box_move.box) || !generator_->can_move(end_, box_move)) {
        return;
    }
    meter_->charge(90 + 65 * end_.boxes.word_count());
    end_ = generator_->after(end_, box_move);
    const std::uint64_t hash = hash_of(end_.boxes.words(), end_.reach.first());
    constexpr std::size_t longest_circle = 40;
    for (std::size_t circle = 0; circle < std::min(length(), longest_circle); ++circle) {
        if (hashes_[length() - 1 - circle] == hash) {
            cut_to(length() - circle);
            return;
        }
    }
    box_moves_.push_back(box_move);
    hashes_.push_back(hash);
}

void HalfSolution::cut_to(std::size_t length) {
    box_moves_.resize(length);
    hashes_.resize(length);
}

void HalfSolution::take_back(const Bitboard& zone, int count) {
    std::size_t first = length();
    for (std::size_t index = length(); count > 0 && index > 0; --index) {
        if (touches(box_moves_[index - 1], zone)) {
            first = index - 1;
            --count;
        }
    }
    replay_from(first, zone);
}

void HalfSolution::start_from(Cell player) {
    first_player_ = player;
    replay_from(0, generator_->maze().no_cells());
}

void HalfSolution::replay_from(std::size_t first, const Bitboard& without) {
    const std::pmr::vector<BoxMove> rest(box_moves_.begin() + first, box_moves_.end(),
                                         meter_->memory());
    cut_to(first);
    end_ = situation_after(first);
    for (const BoxMove box_move : rest) {
        if (!touches(box_move, without)) {
            add(box_move);
        }
    }
}

void HalfSolution::store_in(TranspositionTable& transpositions) const {
    transpositions.add_line(*generator_, situation_after(0), box_moves_);
}

}  // namespace sokoscope::solver
