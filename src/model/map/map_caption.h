#pragma once

#include <optional>
#include <string>

#include "atlas/colouring.h"
#include "model/tick.h"
#include "model/watch/watch.h"

namespace sokoscope {

// A sentence or two about what the map shows at this moment.
struct MapCaption {
    std::string text;
    // The pruned state that the text is about. It is marked, and the wedge behind it is lit.
    std::optional<MapId> prune;
};

// Says one thing at a time as a search runs: what a point is, what the amber edge is, what a prune
// saves, and why the first win is the shortest. If the user has run to a prune or has switched a
// rule, it explains that first.
class MapCaptioner {
public:
    // Highlights what the caption is about. `colouring` belongs to the watched search, and may be
    // null.
    void update(const Watch& watch, Colouring* colouring, const Tick& tick);

    MapCaption caption(const Watch& watch, const Colouring* colouring) const;

private:
    struct Standpoint {
        std::uint64_t serial = 0;
        SearchOptions options;
        Position start;
        Counters counters;
        bool has_verdict = false;
    };

    // The search as it stood when a rule was switched, and how long the caption has been about
    // that.
    struct RuleSwitch {
        Standpoint before;
        std::optional<std::uint64_t> arrived_at;
        double seconds_running = 0;
    };

    Standpoint last_;
    std::optional<RuleSwitch> switch_;
};

}  // namespace sokoscope
