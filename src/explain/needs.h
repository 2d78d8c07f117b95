#pragma once

// Proves that every solution makes a push of a certain kind: it bans such pushes, and tries all the
// others.
//
// Why it is sound: unless there are spare boxes, a solution still wins when some boxes and their
// pushes are left out. So if a few boxes cannot be won alone under the ban, nor can the level. That
// keeps the search small on a large level.

#include <functional>
#include <stop_token>

#include "core/level.h"

namespace sokoscope {

struct Ban {
    Cell centre = 0;         // The boxes nearest to it are tried first.
    bool is_for_one = true;  // It binds only the box that starts on the centre, or else every box.
    // Whether the push is banned. With `is_for_one`, `first` says that the box has not moved yet.
    std::function<bool(Cell from, Cell to, bool first)> forbids;
};

// True if it is proved that no solution keeps to the ban. The search is short.
bool must_break(const Level& level, const Ban& ban, const std::stop_token& stop = {});

}  // namespace sokoscope
