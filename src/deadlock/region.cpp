#include "deadlock/region.h"

namespace sokoscope {

Region::Region(const Board& board)
    : row_offset_(board.offset(Direction::down)),
      bare_floor_(board.cell_count(), Mark::obstacle),
      cells_(board.floor_cells().size()) {
    for (const Cell cell : board.floor_cells()) {
        bare_floor_[cell] = Mark::unreached;
    }
}

void Region::fill(Cell player, std::span<const Cell> boxes) {
    marks_ = bare_floor_;
    for (const Cell box : boxes) {
        marks_[box] = Mark::obstacle;
    }
    size_ = 0;
    const auto enter = [&](Cell cell) {
        if (marks_[cell] == Mark::unreached) {
            marks_[cell] = Mark::reached;
            cells_[size_++] = cell;
        }
    };
    enter(player);
    for (std::size_t next = 0; next < size_; ++next) {
        const Cell cell = cells_[next];
        enter(cell - 1);
        enter(cell + 1);
        enter(cell - row_offset_);
        enter(cell + row_offset_);
    }
}

}  // namespace sokoscope
