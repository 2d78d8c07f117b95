#include "core/region.h"

namespace sokoscope {

Region::Region(const Board& board)
    : row_offset_(board.offset(Direction::down)),
      bare_floor_(board.cell_count(), Mark::obstacle),
      cells_(board.floor_cells().size()) {
    for (const Cell cell : board.floor_cells()) {
        bare_floor_[cell] = Mark::unreached;
    }
}

void Region::fill(Cell player, std::span<const Cell> boxes, Cell target) {
    marks_ = bare_floor_;
    for (const Cell box : boxes) {
        marks_[box] = Mark::obstacle;
    }
    marks_[player] = Mark::unreached;
    size_ = 0;
    const auto enter = [&](Cell cell, Mark step) {
        if (marks_[cell] == Mark::unreached) {
            marks_[cell] = step;
            cells_[size_++] = cell;
        }
    };
    enter(player, Mark::up);
    for (std::size_t next = 0; next < size_ && cells_[next] != target; ++next) {
        const Cell cell = cells_[next];
        enter(cell - row_offset_, Mark::up);
        enter(cell + row_offset_, Mark::down);
        enter(cell - 1, Mark::left);
        enter(cell + 1, Mark::right);
    }
}

}  // namespace sokoscope
