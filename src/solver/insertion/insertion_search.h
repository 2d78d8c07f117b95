#pragma once

#include "solver/engines/engine.h"
#include "solver/insertion/router.h"

namespace sokoscope::solver {

// Solves the level with one box, then with two, and so on. Each new box is fitted into the solution
// so far, and may eject boxes that must then be fitted in again. The longer a box stays out or a
// goal stays empty, the more it is worth, until it wins its place.
//
// A box can be fitted in at any moment, not only at the end. So the order of the goals, and where
// boxes must be parked, need no plan. It never proves a level unsolvable.
class InsertionSearch : public Engine {
public:
    // Every box must end on a goal. On a huge level, one insertion would take too long.
    static bool suits(const Maze& maze) {
        constexpr int largest = 250'000;
        return maze.spare_boxes() == 0 && maze.box_count() * maze.floor().count() <= largest;
    }

    InsertionSearch(ThreadContext& context, std::uint64_t seed);

    std::string_view name() const override { return "insertion search"; }
    EngineKind kind() const override { return EngineKind::insertion; }
    Outcome step() override;
    Path solution() const override { return *context_.transpositions().solution(); }

private:
    using Box = Schedule::Box;

    void start_afresh();
    void insert_a_box();
    void follow(const Router::Route& route);
    void raise_prizes();
    void eject_near(Cell cell, Cell (Schedule::*end_of)(Box) const);
    void store_solution();

    ThreadContext& context_;
    const Maze& maze_;
    Meter& meter_;
    Random random_;
    Schedule schedule_;
    Router::Prizes prizes_;
    Router router_;
    std::vector<int> distances_;
    std::size_t fewest_absent_ = 0;
    std::uint64_t idle_ = 0;  // Insertions since the fewest boxes were absent.
    std::uint64_t patience_;  // The search starts afresh after that many.
};

}  // namespace sokoscope::solver
