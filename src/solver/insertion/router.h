#pragma once

#include "solver/insertion/schedule.h"
#include "solver/random.h"

namespace sokoscope::solver {

// Finds the cheapest route for one more box through a schedule, whose own pushes stay as they are.
// The search is over time as well as space. So the box can wait, step aside for the others, and
// come back. It may also get in the way of another box, at the price of ejecting that box.
//
// The search plays the schedule once. For each cell, it keeps the cheapest way for the new box to
// be on that cell at this moment. Now and then it pauses the schedule, and pushes the new box.
class Router {
public:
    using Box = Schedule::Box;

    // What it is worth to have each box in the schedule, and each goal filled.
    struct Prizes {
        std::vector<int> of_box;
        std::vector<int> of_goal;  // By cell.
    };
    struct Task {
        std::span<const Box> candidates;  // The route is for one of these absent boxes.
        bool may_barge = false;  // Whether it may also eject boxes that are in its own way.
    };
    struct Route {
        Box box = 0;
        std::vector<Schedule::TimedPush> pushes;
        std::vector<Box> ejected;
    };

    // It reads the schedule and the prizes afresh for each route.
    Router(const MoveGenerator& generator, const Schedule& schedule, const Prizes& prizes,
           Random& random, Meter& meter);

    // A route that ejects boxes is only a good guess, because the search goes on as if they were
    // still there. Schedule::insert() checks it.
    std::optional<Route> find(const Task& task);

private:
    static constexpr int none = -1;
    static constexpr int no_way = 1 << 30;

    // One thing that a route does. The events of all the routes form a tree.
    struct Event {
        int previous = none;
        Box box = none;  // The box that sets out, or that is ejected. For a push there is none.
        Schedule::TimedPush push;
        Word ejected = 0;  // A bit for each box ejected so far. Boxes 64 apart share a bit.
    };
    // The cheapest route so far to some place.
    struct Label {
        int cost = no_way;
        int event = none;
    };
    // What is known of a cell during one pause.
    struct Place {
        std::array<Label, 4> by_side;  // The side of the new box on which the player is.
        Surroundings around;
        bool is_touched = false;
        bool is_queued = false;
    };

    void set_out(std::span<const Box> candidates);
    void find_walk(Cell to, bool whole_region);
    void let_player_pass(Box walker);
    void pause(std::size_t time, int pauses);
    void push_on(Cell from, std::size_t time, int first_event);
    void arrive(Cell cell, Side side, Label label);
    Box box_in_the_way(Cell cell, Side side) const;
    int price(Label label, Box box) const;
    Label ejecting(Label label, Box box);
    std::optional<Route> cheapest_route() const;

    const MoveGenerator& generator_;
    const Maze& maze_;
    const Schedule& schedule_;
    const Prizes& prizes_;
    Random& random_;
    Meter& meter_;
    bool may_barge_ = false;
    std::vector<int> tolls_;
    std::vector<Label> labels_;
    std::pmr::vector<Event> events_;

    // The schedule's position at this moment.
    Bitboard boxes_;
    std::vector<Box> box_at_;
    Cell player_ = 0;
    Obstacles obstacles_;

    // A breadth-first search from the player, and its path to the schedule's next push.
    std::vector<Cell> reached_;
    std::vector<Side> side_to_player_;
    std::vector<Side> side_to_next_push_;
    std::vector<Cell> walk_;

    std::vector<Place> places_;
    std::vector<Cell> touched_;
    std::vector<Cell> queue_;
    int cost_of_a_leg_ = 0;
};

}  // namespace sokoscope::solver
