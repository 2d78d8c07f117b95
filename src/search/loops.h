#pragma once

#include "search/frontier.h"
#include "search/record/recorder.h"
#include "search/sokoban.h"
#include "search/visited.h"

namespace sokoscope {

// The searches that can be watched. Each is in the file of its name.
Pausable breadth_first(Sokoban& game, Recorder& record);
Pausable depth_first(Sokoban& game, Recorder& record);
Pausable best_first(Sokoban& game, Recorder& record);
Pausable iterative_deepening(Sokoban& game, Recorder& record);
Pausable bidirectional(Sokoban& game, Recorder& record);

}  // namespace sokoscope
