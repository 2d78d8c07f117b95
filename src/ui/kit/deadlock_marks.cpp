#include "ui/kit/deadlock_marks.h"

#include <algorithm>

#include "ui/kit/style.h"

namespace sokoscope::ui {

void mark_deadlock(BoardScene& scene, const Board& board, const Deadlock& deadlock) {
    // A whole room in the colour of a few squares would drown the boxes.
    constexpr std::size_t few_cells = 12;
    mark_evidence(scene, board, {.boxes = deadlock.boxes, .cells = deadlock.cells},
                  deadlock.cells.size() > few_cells ? theme().bad.faded(0.16F) : theme().trap());
}

void mark_diagnosis(BoardScene& scene, const Board& board, const Diagnosis& diagnosis) {
    if (!diagnosis.culprits.is_minimal && diagnosis.deadlock.boxes.size() == scene.boxes.size()) {
        return;
    }
    mark_deadlock(scene, board, diagnosis.deadlock);
    for (BoardScene::Box& box : scene.boxes) {
        const Cell cell =
            board.cell_at(static_cast<int>(box.square.x), static_cast<int>(box.square.y));
        box.faded = !std::ranges::binary_search(diagnosis.culprits.boxes, cell);
    }
}

}  // namespace sokoscope::ui
