#include "model/map/visited_array.h"

#include <algorithm>
#include <utility>

#include "search/record/recorder.h"

namespace sokoscope {

bool VisitedArray::suits(const Level& level) {
    constexpr int longest_side = 66;
    return level.start.boxes.size() == 1 &&
           level.board.width() * level.board.height() <= longest_side * longest_side;
}

bool VisitedArray::follow(const Record& search, Clock::time_point deadline) {
    const std::size_t cells = search.level().board.cell_count();
    if (std::exchange(serial_, search.serial()) != search.serial()) {
        states_.assign(cells, {});
        read_ = 0;
    }
    const StateStore& store = search.notes().states;
    const std::uint64_t visited = search.counters().visited;
    for (Position position; read_ < visited;) {
        store.unpack(store[read_], position);
        std::vector<StateId>& row = states_[position.boxes.front()];
        row.resize(cells, none);
        row[position.player] = std::min(row[position.player], read_);
        if (++read_ % 1024 == 0 && Clock::now() >= deadline) {
            break;
        }
    }
    return read_ >= visited;
}

}  // namespace sokoscope
