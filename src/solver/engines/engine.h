#pragma once

#include <string_view>

#include "solver/engines/lead.h"
#include "solver/guide/distance_table.h"
#include "solver/prune/pruner.h"
#include "solver/store/trails.h"

namespace sokoscope::solver {

// What a thread knows about moving boxes one way.
struct WayTables {
    WayTables(const Maze& maze, Way way, Meter& meter)
        : generator(maze, way, meter),
          distances(maze, way, maze.targets(way), meter),
          pruner(generator, meter) {}

    MoveGenerator generator;
    DistanceTable distances;
    Pruner pruner;
};

// What the engines of one thread share. Threads share nothing but the maze, so none waits.
class ThreadContext {
public:
    ThreadContext(const Maze& maze, Meter& meter)
        : maze_(maze), meter_(meter), trails_(maze, meter), lead_(maze, trails_, meter) {}

    const Maze& maze() const { return maze_; }
    Meter& meter() { return meter_; }
    Trails& trails() { return trails_; }
    Lead& lead() { return lead_; }
    // Pulling needs a balanced maze: any other has no single solved board to start from.
    WayTables& tables(Way way);

    // One cell in each region that a search of that way starts from.
    std::vector<Cell> first_players(Way way) const;

    // Offers a position that the start can reach as the best so far.
    void show(const Situation& situation, int boxes_placed);

private:
    const Maze& maze_;
    Meter& meter_;
    Trails trails_;
    Lead lead_;
    std::array<std::optional<WayTables>, 2> tables_;
};

enum class Outcome : std::uint8_t {
    searching,
    solved,
    unsolvable,  // Only from an engine that has tried everything.
    gave_up,
};

// A search that runs in small steps, so that several can share a thread.
class Engine {
public:
    Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    virtual std::string_view name() const = 0;
    virtual Outcome step() = 0;
    // Once solved.
    virtual Path solution() const = 0;
};

}  // namespace sokoscope::solver
