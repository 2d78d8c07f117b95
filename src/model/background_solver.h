#pragma once

#include <stop_token>

#include "solver/solve.h"

namespace sokoscope {

// The solver works in the background of the window, and must leave room for everything else.

// How many jobs a Team should run the solver in.
int solver_team_size();

// The options for one job of such a team, or for a job that works alone.
SolveOptions background_options(std::stop_token stop, Seat seat = {});

}  // namespace sokoscope
