#include "solver/mend/patch.h"

namespace sokoscope::solver {

Word Patch::bits_of(const Bitboard& cells) const {
    Word bits = 0;
    for (int bit = 0; bit < side * side && cell_at(bit) < maze_.cell_count(); bit += side) {
        bits |= (cells.word_beside(0, cell_at(bit)) & row_) << bit;
    }
    return bits;
}

void Patch::place(Cell centre, const Bitboard& boxes, const Worth& worth) {
    each_ = worth.each;
    const int stride = maze_.offset(2);
    const auto edge = [](int middle, int end) {
        return std::max(std::min(middle - side / 2 + 1, end - side), 1);
    };
    const int left = edge(centre % stride, stride);
    origin_ = edge(centre / stride, maze_.floor().last() / stride + 1) * stride + left;
    row_ = (Word{1} << std::min(side, stride - left)) - 1;
    floor_ = bits_of(maze_.floor());

    Bitboard inside = maze_.no_cells();
    for (Word bits = floor_; bits != 0; bits &= bits - 1) {
        inside.add(cell_at(std::countr_zero(bits)));
    }
    const Bitboard outside = maze_.floor() - boxes - inside;
    rooms_.clear();
    through_.clear();
    for (const Cell cell : inside & worth.prized) rooms_.push_back({bits_of(maze_.just(cell)), worth.extra[cell]});
    for (Bitboard rim = maze_.widened(inside) & outside; !rim.empty();) {
        const Bitboard room = maze_.region_of(rim.first(), outside);
        rim = rim - room;
        const Word doors = bits_of(maze_.widened(room)) & floor_;
        rooms_.push_back({doors, worth.of(room)});
        if (!std::has_single_bit(doors)) through_.push_back(doors);
    }
}

}  // namespace sokoscope::solver
