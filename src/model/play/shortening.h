#pragma once

#include <string>

#include "core/metric.h"
#include "core/replay.h"
#include "host/job.h"
#include "limits/limits.h"

namespace sokoscope {

// The optimiser at work on one solution, on a worker.
class Shortening {
public:
    void start(const Level& level, const Replay& solution, Metric metric, double seconds);
    void cancel() { job_.cancel(); }
    bool running() const { return job_.pending(); }

    // On every frame. True if best() has become shorter.
    bool take_gain();
    const Replay& best() const { return best_; }

    double share_of_time() const;
    // What has been gained so far.
    std::string words() const;

private:
    struct Optimise;

    Job<Optimise> job_;
    Replay first_;
    Replay best_;
    Metric metric_ = Metric::moves;
    bool optimal_ = false;
    Clock::time_point started_;
    double seconds_ = 1;
};

}  // namespace sokoscope
