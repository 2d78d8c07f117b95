#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "solver/board/maze.h"
#include "solver/guide/features.h"
#include "solver/roles.h"
#include "solver/solve.h"

namespace sokoscope::solver {

class Schedule;
struct Heuristic;
struct StoredState;

// A macro move, with the position in which it is made.
struct Trip {
    Situation before;
    Cell from = 0;
    Cell to = 0;
    Side side = 0;  // The side of the box on which the player ends.
};

// Is told what the solver does, so that it can be shown. The solver never acts on what an observer
// does, so it takes the same course whether it is watched or not. Only the thread that called
// solve() reports, and what an argument refers to may be gone after the call.
//
// A new engine need report nothing: its name, its share and its expansions are reported for it.
class Observer {
public:
    // The observer's own number for the feature cells that a position has passed through.
    using Trail = std::uint32_t;

    // What a feature-space search makes of a new position.
    struct Appraisal {
        const Situation& situation;
        const Features& features;
        std::int64_t score;
        bool is_progress;            // It is better than every position on the way to it.
        std::optional<Trip> advice;  // The first move that an advisor recommends there.
    };

    Observer() = default;
    Observer(const Observer&) = delete;
    Observer& operator=(const Observer&) = delete;
    virtual ~Observer() = default;

    // Each phase has engines of its own, and counts its work from zero. The maze outlives them all.
    virtual void enters(Phase phase, const Maze& maze) = 0;
    virtual void takes_turn(std::string_view engine, EngineKind kind, std::uint64_t work) = 0;
    virtual void restarts() = 0;
    // The counters do not include this expansion yet.
    virtual void expands(const SolveCounters& counters, std::uint64_t work) = 0;
    // The position that is being expanded, if it has passed the deadlock tests.
    virtual void reaches(SearchDirection direction, const Situation& situation) = 0;
    // A solution, which need not be the last. Its states up to `meeting` came from the start.
    virtual void finds(const std::vector<StoredState>& path, std::size_t meeting) = 0;
    // An optimal search has proved that no solution costs less.
    virtual void bounds(int least_cost) = 0;

    // The patterns of each direction are numbered from zero, in the order in which they are learnt.
    virtual void learns(SearchDirection direction, const Situation& pattern) = 0;
    virtual void cuts_off(SearchDirection direction, std::size_t pattern) = 0;

    // The moves by which the planner emptied the targets, for the search that begins next.
    virtual void plans(std::span<const Trip> moves) = 0;
    // The search that begins next only looks for a waypoint.
    virtual void scouts() = 0;
    virtual void begins_search(SearchDirection direction, const Heuristic& heuristic) = 0;
    virtual void plays(Trail trail, const Trip& move, bool is_advised) = 0;
    // Returns the trail of the new position. That of a root's parent is zero.
    virtual Trail appraises(Trail parent, const Appraisal& appraisal) = 0;

    // Ruin and recreate has searched a patch, and found these moves. There may be none.
    virtual void recreates(SearchDirection direction, const Situation& before,
                           const Bitboard& patch, Cell defect, std::span<const BoxMove> moves) = 0;
    virtual void ruins(SearchDirection direction, const Situation& before, const Bitboard& zone,
                       Cell defect, std::size_t moves_undone) = 0;

    // The insertion search has tried these pushes for the box that starts on that cell. `before`
    // has the starting cells of the boxes that were in the schedule until then.
    virtual void inserts(Cell start, std::span<const BoxMove> pushes, const Bitboard& before,
                         const Schedule& after) = 0;
};

}  // namespace sokoscope::solver
