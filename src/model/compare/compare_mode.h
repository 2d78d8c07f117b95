#pragma once

#include <cstdint>
#include <optional>

#include "model/compare/race.h"
#include "model/watch/watch_mode.h"
#include "model/workspace.h"

namespace sokoscope {

// Compare mode: keeps a Race on the current level.
class CompareMode {
public:
    CompareMode(Race& race, Workspace& workspace) : race_(race), workspace_(workspace) {}

    bool shows_boards = false;  // In place of the maps.

    // A new level, or a position that was sent here, starts a new race at once.
    void follow_workspace();
    const Route& opening() const { return opening_; }

    void update(const Tick& tick);

    // As in WatchMode. Only `after` and `runs_on` have a meaning here.
    void go_to(const Moment& moment);
    Moment moment() const;

private:
    Race& race_;
    Workspace& workspace_;
    std::uint64_t level_version_ = 0;
    Route opening_;
    std::optional<Moment> destination_;
};

}  // namespace sokoscope
