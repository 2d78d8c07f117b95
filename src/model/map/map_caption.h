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
// saves, and why the first win is the shortest. A prune that the user has run to, or a rule that
// they have switched, comes before those.
class MapCaptioner {
public:
    // Lights what the caption is about. `colouring` is of the watched search, or null.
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

    // The search as it stood when a rule was switched, and how long that has been talked about.
    struct RuleSwitch {
        Standpoint before;
        std::optional<std::uint64_t> arrived_at;
        double seconds_running = 0;
    };

    Standpoint last_;
    std::optional<RuleSwitch> switch_;
};

}  // namespace sokoscope
