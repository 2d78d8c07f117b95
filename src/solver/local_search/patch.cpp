#include "solver/local_search/patch.h"

namespace sokoscope::solver {

Word Patch::bits_of(const Bitboard& cells) const {
    Word bits = 0;
    for (int bit = 0; bit < width * width && cell_at(bit) < maze_.cell_count(); bit += width) {
        bits |= (cells.word_beside(0, cell_at(bit)) & row_) << bit;
    }
    return bits;
}

void Patch::place(Cell middle, const Bitboard& boxes, const Mobility& mobility) {
    const int stride = maze_.stride();
    // Row 0 and column 0 are wall.
    const auto first_of = [](int centre, int end) {
        return std::max(std::min(centre - width / 2 + 1, end - width), 1);
    };
    const int left = first_of(middle % stride, stride);
    origin_ = first_of(middle / stride, row_count_) * stride + left;
    row_ = (Word{1} << std::min(width, stride - left)) - 1;
    floor_ = bits_of(maze_.floor());
    cell_weight_ = mobility.cell_weight();

    rooms_.clear();
    passages_.clear();
    Bitboard inside = maze_.no_cells();
    for (Word bits = floor_; bits != 0; bits &= bits - 1) {
        const int bit = std::countr_zero(bits);
        inside.add(cell_at(bit));
        // A cell's bonus is counted as if it were a room that only this cell leads to.
        if (const int bonus = mobility.bonus(cell_at(bit)); bonus != 0) {
            rooms_.push_back({Word{1} << bit, bonus});
        }
    }
    const Bitboard outside = maze_.floor() - boxes - inside;
    for (Bitboard rim = maze_.widened(inside) & outside; !rim.empty();) {
        const Bitboard room = maze_.region_of(rim.first(), outside);
        const Word doors = bits_of(maze_.widened(room)) & floor_;
        rooms_.push_back({doors, mobility.of(room)});
        if (!std::has_single_bit(doors)) {
            passages_.push_back(doors);
        }
        rim = rim - room;
    }
}

}  // namespace sokoscope::solver
