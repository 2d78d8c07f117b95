#pragma once

#include <string_view>

#include "solver/engines/best_try.h"
#include "solver/guide/distance_table.h"
#include "solver/prune/pruner.h"
#include "solver/store/transposition_table.h"

namespace sokoscope::solver {

// The tables for one direction of search, which all the engines of a thread share.
struct DirectionTables {
    DirectionTables(const Maze& maze, SearchDirection direction, Meter& meter)
        : generator(maze, direction, meter),
          distances(maze, direction, maze.targets(direction), meter),
          pruner(generator, meter) {}

    MoveGenerator generator;
    DistanceTable distances;
    Pruner pruner;
};

// What the engines of one thread share. Threads share nothing but the maze, so none waits.
class ThreadContext {
public:
    ThreadContext(const Maze& maze, Meter& meter)
        : maze_(maze),
          meter_(meter),
          transpositions_(maze, meter),
          best_try_(maze, transpositions_, meter) {}

    const Maze& maze() const { return maze_; }
    Meter& meter() { return meter_; }
    TranspositionTable& transpositions() { return transpositions_; }
    BestTry& best_try() { return best_try_; }
    // The backward tables need as many goals as boxes. Otherwise there is no single solved board to
    // start from.
    DirectionTables& tables(SearchDirection direction);

    // Where the player can be when a search in that direction begins: one cell for each region.
    std::vector<Cell> first_players(SearchDirection direction) const;

    // Offers the position that is being expanded as the best so far.
    void show(SearchDirection direction, const Situation& situation);

private:
    const Maze& maze_;
    Meter& meter_;
    TranspositionTable transpositions_;
    BestTry best_try_;
    ByDirection<std::optional<DirectionTables>> tables_;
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
    virtual EngineKind kind() const { return EngineKind::other; }
    virtual Outcome step() = 0;
    // Call this only after step() has returned `solved`.
    virtual Path solution() const = 0;
};

}  // namespace sokoscope::solver
