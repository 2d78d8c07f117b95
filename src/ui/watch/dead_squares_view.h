#pragma once

#include <optional>

#include "model/tick.h"
#include "model/watch/pull_demo.h"
#include "render/geometry.h"

namespace sokoscope::ui {

// The corner rule, and beside it a box being pulled from the goals to find every dead square.
// It belongs to one board: make a new view for the next.
class DeadSquaresView {
public:
    // A still picture shows the end; otherwise the pulls play from the start.
    explicit DeadSquaresView(bool is_still = false) : is_still_(is_still) {}

    void update(const Tick& tick);
    void draw(const Board& board, Rect area);

private:
    PullDemo& demo_for(const Board& board);

    bool is_still_;
    std::optional<PullDemo> demo_;
};

}  // namespace sokoscope::ui
