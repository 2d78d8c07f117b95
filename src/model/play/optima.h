#pragma once

#include <array>
#include <optional>

#include "core/level.h"
#include "core/metric.h"
#include "host/team.h"

namespace sokoscope {

// A level's fewest moves and fewest pushes, where a few seconds in the background can prove them.
class Optima {
public:
    // Forgets all, for another level.
    void reset();

    // On every frame. New work starts only if `may_start`.
    void update(const Level& level, bool may_start);

    std::optional<int> fewest(Metric metric) const { return fewest_[static_cast<int>(metric)]; }
    bool thinking() const { return job_.pending(); }

private:
    struct Prove;

    std::array<std::optional<int>, 2> fewest_;
    int unanswered_ = 2;  // Pushes go first, as the easier question.
    Team<Prove, std::optional<int>> job_;
};

}  // namespace sokoscope
