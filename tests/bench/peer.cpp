#include "peer.h"

#include <algorithm>
#include <cstdlib>
#include <sstream>
#include <stdexcept>

#include "core/replay.h"
#include "limits/limits.h"
#include "support/examples.h"

namespace sokoscope::bench {

Peer::Peer(const std::string& command) {
    folder_.write("peer.sh", command);
    const Level one_push = test::level_of("#####\n#@$.#\n#####");
    const Attempt first = attempt(one_push, 60);
    if (!first.solved) {
        throw std::runtime_error("the peer printed no solution to a level of one push");
    }
    startup_seconds_ = std::min(first.seconds, attempt(one_push, 60).seconds);
}

Attempt Peer::attempt(const Level& level, double seconds) const {
    folder_.write("level.sok", to_grid(level.board, level.start).to_symbols());
    const std::string command = "cd '" + folder_.path().string() + "' && timeout " +
                                std::to_string(seconds + startup_seconds_) +
                                " sh peer.sh >output.txt 2>&1 </dev/null";
    const auto started = Clock::now();
    const bool ended_well = std::system(command.c_str()) == 0;
    const std::chrono::duration<double> taken = Clock::now() - started;

    Attempt result{.seconds = std::max(taken.count() - startup_seconds_, 0.0)};
    std::istringstream output(test::contents_of(folder_.path() / "output.txt"));
    for (std::string word; ended_well && output >> word;) {
        if (word.find_first_not_of("lurdLURD") == std::string::npos) {
            if (const Replay played = replay(level, route_of(word)); played.solved) {
                result = {true, result.seconds, played.moves, played.pushes};
            }
        }
    }
    return result;
}

}  // namespace sokoscope::bench
