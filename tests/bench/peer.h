#pragma once

#include <string>

#include "core/level.h"
#include "support/scratch_folder.h"

namespace sokoscope::bench {

// How one solver did on one level.
struct Attempt {
    bool solved = false;
    double seconds = 0;
    int moves = 0;
    int pushes = 0;
};

// Another solver, run by a shell command in a folder that holds the level as `level.sok`. The
// command must print the solution as a line of LURD, which is replayed.
class Peer {
public:
    // Times the command on a level of one push. That start-up is not counted afterwards.
    explicit Peer(const std::string& command);

    double startup_seconds() const { return startup_seconds_; }
    Attempt attempt(const Level& level, double seconds) const;

private:
    test::ScratchFolder folder_;
    double startup_seconds_ = 0;
};

}  // namespace sokoscope::bench
