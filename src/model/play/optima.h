#pragma once

#include <array>
#include <optional>

#include "core/level.h"
#include "core/metric.h"
#include "model/background_solver.h"

namespace sokoscope {

// A level's fewest moves and fewest pushes, if a few seconds of search in the background can prove
// them.
class Optima {
public:
    // Call it when the level changes.
    void reset();

    // Call it on every frame. New work starts only if `may_start`.
    void update(const Level& level, bool may_start);

    std::optional<int> fewest(Metric metric) const { return fewest_[static_cast<int>(metric)]; }
    bool thinking() const { return job_.pending(); }

private:
    std::array<std::optional<int>, 2> fewest_;
    int unanswered_ = 2;  // Pushes go first, as the easier question.
    SolverTeam job_;
};

}  // namespace sokoscope
