#pragma once

#include <optional>

#include "core/level.h"
#include "host/job.h"

namespace sokoscope {

// Finds out in the background whether a level is small enough to show a game on its map.
class MapOffer {
public:
    // Forgets all, for another level.
    void reset();

    // On every frame. New work starts only if `may_start`.
    void update(const Level& level, bool may_start);

    bool is_made() const { return fits_.value_or(false); }
    bool thinking() const { return job_.pending(); }

private:
    struct Count;

    std::optional<bool> fits_;
    Job<Count> job_;
};

}  // namespace sokoscope
