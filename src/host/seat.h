#pragma once

namespace sokoscope {

// One of `count` threads or jobs that divide a task among themselves. The first has index 0.
struct Seat {
    int index = 0;
    int count = 1;
};

}  // namespace sokoscope
