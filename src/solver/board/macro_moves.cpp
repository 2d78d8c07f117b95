#include "solver/board/macro_moves.h"

namespace sokoscope::solver {

MacroMoveFinder::MacroMoveFinder(const MoveGenerator& generator, Meter& meter)
    : generator_(generator),
      meter_(meter),
      obstacles_(generator.maze()),
      sides_seen_(generator.maze().cell_count()) {}

void MacroMoveFinder::set(const Situation& situation) {
    obstacles_.place(situation.boxes);
    reach_ = situation.reach;
    regions_ = generator_.maze().count_regions(situation.boxes);
    barriers_ = obstacles_.barriers();
    meter_.charge(30 * generator_.maze().box_count() + (4 * regions_ + 20) * reach_.word_count());
}

MacroMove MacroMoveFinder::lift(Cell box) {
    const Maze& maze = generator_.maze();
    meter_.charge(10 * maze.box_count());
    obstacles_.lift(box);
    MacroMove stay{.from = box, .to = box};
    stay.regions = regions_ - obstacles_.around(box).new_regions;
    stay.barriers = obstacles_.barriers();
    for (const Side side : all_sides) {
        stay.linked_sides |= reach_.has(box + maze.offset(side)) ? 1 << side : 0;
    }
    return stay;
}

std::span<const MacroMove> MacroMoveFinder::of(Cell box, int most) {
    const Maze& maze = generator_.maze();
    const MacroMove stay = lift(box);
    sides_seen_[box] = stay.linked_sides;
    macro_moves_.assign(1, stay);

    for (int next = 0; next < std::ssize(macro_moves_) && std::ssize(macro_moves_) <= most;
         ++next) {
        const MacroMove last = macro_moves_[next];
        for (unsigned sides = last.linked_sides; sides != 0; sides &= sides - 1) {
            const Side side = std::countr_zero(sides);
            const Cell to = last.to + generator_.travel(side);
            if ((sides_seen_[to] >> side & 1) != 0 || !generator_.may_land(to, side) ||
                !obstacles_.is_free(to) || !obstacles_.is_free(to + maze.offset(side))) {
                continue;
            }
            const Surroundings around = obstacles_.around(to);
            sides_seen_[to] |= around.linked[side];
            macro_moves_.push_back({box, to, static_cast<std::uint8_t>(side), around.linked[side],
                                    static_cast<std::uint16_t>(stay.regions + around.new_regions),
                                    static_cast<std::uint16_t>(stay.barriers + around.new_barriers),
                                    last.box_moves + 1, next});
        }
    }
    for (const MacroMove& macro_move : macro_moves_) {
        sides_seen_[macro_move.to] = 0;
    }
    meter_.charge(30 * macro_moves_.size());
    return std::span(macro_moves_).subspan(1);
}

std::vector<BoxMove> MacroMoveFinder::box_moves_of(const MacroMove& macro_move) const {
    std::vector<BoxMove> box_moves(macro_move.box_moves);
    for (const MacroMove* part = &macro_move; part->box_moves > 0;
         part = &macro_moves_[part->previous]) {
        box_moves[part->box_moves - 1] = {macro_moves_[part->previous].to, part->side};
    }
    return box_moves;
}

}  // namespace sokoscope::solver
