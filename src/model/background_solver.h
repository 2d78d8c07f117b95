#pragma once

#include <stop_token>

#include "core/plain.h"
#include "host/team.h"
#include "solver/solve.h"

namespace sokoscope {

// The solver works in the background of the window, and must leave room for everything else.

// How many jobs a Team should run the solver in.
int solver_team_size();

// The options for one job of such a team, or for a job that works alone.
SolveOptions background_options(std::stop_token stop, Seat seat = {});

// A plain question for the solver. Start a SolverTeam with it.
struct SolveRequest {
    Level level;
    Aim aim;
    double seconds;
    Seat seat;

    SolveResult run(const std::stop_token& stop) const;
    static SolveResult out_of_memory() { return {.status = Status::memory_limit}; }
    static bool is_final(const SolveResult& result) { return is_verdict(result.status); }
    static int rank_of(const SolveResult& /*result*/) { return 0; }
};
using SolverTeam = Team<SolveRequest, SolveResult>;

}  // namespace sokoscope
