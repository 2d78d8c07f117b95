#include "classroom/mistakes/causes.h"

#include <algorithm>
#include <array>
#include <utility>

namespace sokoscope {
namespace {

constexpr auto fault_words = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"illegal-move", "an illegal move"},
    {"expanded-twice", "a state expanded twice"},
    {"out-of-order", "a state out of order"},
    {"missed-state", "a missed state"},
    {"overestimate", "h overestimates"},
    {"other-h", "another h than was set"},
    {"passed-goal", "a win that is passed over"},
});

using enum FaultKind;
using enum Harm;

constexpr auto known_causes = std::to_array<Cause>({
    // Moves.
    {"box-into-box", illegal_move, wrong_answer, "A box is pushed into a box",
     "Before a push, check that the square beyond the box holds no box, as well as no wall."},
    {"box-into-wall", illegal_move, wrong_answer, "A box is pushed into a wall",
     "Before a push, check that the square beyond the box is not a wall."},
    {"walk-into-wall", illegal_move, wrong_answer, "The player walks into walls",
     "Before a step, check that the square ahead is not a wall."},
    {"direction-missing", missed_state, wrong_answer, "A direction is missing",
     "One of the four directions is never tried. Look at your list of directions."},
    {"stops-at-blocked-move", missed_state, wrong_answer, "A blocked move ends the loop",
     "When one direction is blocked, the later ones are not tried. Use continue there, not break"
     " or return."},
    {"box-stays-on-goal", missed_state, wrong_answer, "A box never leaves a goal",
     "You never push a box off a goal. But a box may have to cross a goal, or make way for "
     "another."},
    {"no-push-back", missed_state, wrong_answer, "A box may only move closer",
     "You refuse a push that takes a box further from the goals. Some levels need such a push."},
    {"no-step-back", missed_state, wrong_answer, "No step back after a push",
     "You never step back to the square that you came from. After a push, that step leads to a "
     "new state."},
    {"start-blocks-player", missed_state, wrong_answer, "The start is taken for a wall",
     "The square where the player starts is floor like any other. Replace its symbol when you "
     "read the level."},
    {"box-start-is-wall", missed_state, wrong_answer, "A box's start stays blocked",
     "The square where a box starts is free once the box has left. Keep the boxes out of the map"
     " of walls."},
    {"goal-blocks-player", missed_state, wrong_answer, "The player avoids goals",
     "The player may walk over a goal."},
    {"edge-is-wall", missed_state, wrong_answer, "The edge is taken for a wall",
     "The outermost rows and columns can be floor. Look at your test of the bounds."},
    {"reader-loses-goals", missed_state, wrong_answer, "The reader loses goals",
     "When you read the level, * is a box and a goal, and + is the player and a goal."},
    // The visited set.
    {"start-unmarked", expanded_twice, wastes_work, "The start is not marked",
     "Mark the start as visited before the loop."},
    {"visited-too-late", expanded_twice, wastes_work, "Visited is marked too late",
     "A state can join the frontier twice before it is expanded. Mark it when you add it, or "
     "skip it when you take it a second time. Print only after that test."},
    {"no-visited-set", expanded_twice, wastes_work, "The visited set finds nothing",
     "No state is ever recognised. The visited set is missing, or it compares objects by "
     "identity, or its key holds the path."},
    {"reopens-needlessly", expanded_twice, wastes_work, "States are opened again",
     "A state comes again when a shorter path to it turns up. Only A* may need that."},
    {"no-reopening", missed_state, wrong_answer, "States are never opened again",
     "Your h can drop by more than a move costs. Then A* must expand a state again when it finds"
     " a cheaper path to it."},
    {"first-path-kept", out_of_order, wrong_answer, "The first path is kept",
     "When you find a cheaper path to a state that is waiting, lower its g and its place in the "
     "frontier. Close a state when you expand it, not when you add it."},
    {"frontier-not-updated", out_of_order, wrong_answer,
     "A cheaper path does not reorder the frontier",
     "You lower the g of a state that is waiting, but a heap does not notice that. Add the state "
     "again, and skip the old entry when it comes up."},
    {"visited-in-deepening", missed_state, wrong_answer, "A visited set hides shorter paths",
     "A depth-first search may reach a state by a long path first. Expand it again when a "
     "shorter path reaches it."},
    {"visited-not-cleared", missed_state, wrong_answer, "Visited is not cleared between cases",
     "Empty the visited set before each case."},
    // Its key.
    {"key-without-player", missed_state, wrong_answer, "The key has no player",
     "Your visited set holds only the boxes. The player is part of the state."},
    {"key-without-boxes", missed_state, wrong_answer, "The key has no boxes",
     "Your visited set holds only the player. The boxes are part of the state."},
    {"key-with-one-box", missed_state, wrong_answer, "The key has only one box",
     "Your visited set holds only one of the boxes. All of them are part of the state."},
    {"key-without-weights", missed_state, wrong_answer, "The key has no weights",
     "If two boxes of different weight change places, that is another state. Put the weights in "
     "the key."},
    {"key-collides", missed_state, wrong_answer, "Different states share a key",
     "Your key adds or mixes the coordinates, so different states get the same one. Compare "
     "whole states."},
    {"key-with-box-order", expanded_twice, wastes_work, "The key depends on the boxes' order",
     "Sort the boxes, or keep them in a set, before you make the key."},
    {"key-with-exact-player", expanded_twice, wastes_work, "The key has the player's exact square",
     "By pushes, it does not matter where the player stands within one region. Put the region's "
     "first square in the key."},
    {"key-with-history", expanded_twice, wastes_work, "The key holds the depth or the last move",
     "A state is only the player and the boxes. Leave out how it was reached."},
    // The frontier.
    {"stack-for-queue", out_of_order, wrong_answer, "A stack for a queue",
     "The states come in the order of a depth-first search, because you take from the end that "
     "you add to."},
    {"queue-for-stack", out_of_order, wastes_work, "A queue for a stack",
     "The states come in the order of a breadth-first search. A stack takes from the end that "
     "you add to."},
    {"queue-for-heap", out_of_order, wrong_answer, "The frontier ignores h",
     "The states come in the order in which they were found. Take the one with the lowest h."},
    {"reversed-heap", out_of_order, wrong_answer, "The heap is upside down",
     "The state with the highest value comes first. Reverse the comparison, or negate the value."},
    {"weights-ignored", out_of_order, wrong_answer, "The costs are ignored",
     "The states come in order of their moves. Order them by their cost."},
    {"push-without-step", out_of_order, wrong_answer, "A push costs only the weight",
     "A push costs 1 plus the weight of its box."},
    {"h-ignored", out_of_order, wastes_work, "The frontier ignores h",
     "The states come in order of g alone. Order the frontier by g + h."},
    {"g-ignored", out_of_order, wrong_answer, "The frontier ignores g",
     "The states come in order of h alone, as in greedy search. Order the frontier by g + h."},
    {"g-added", out_of_order, wastes_work, "Greedy search adds g",
     "The states come in order of g + h, as in A*. Greedy search goes by h alone."},
    {"f-for-g", out_of_order, wrong_answer, "The parent's f is taken for g",
     "You add the cost of a move to the parent's f, so h piles up along the path. Add it to the "
     "parent's g."},
    {"g-of-parent", out_of_order, wrong_answer, "A state is ranked by its parent's g",
     "The cost of the last move is left out when a state joins the frontier."},
    {"h-of-parent", out_of_order, wrong_answer, "A state is ranked by its parent's h",
     "Work out h for the new state, not for the one that you are expanding."},
    // The goal test.
    {"goal-test-too-early", missed_state, wrong_answer, "The goal test comes too early",
     "Test for the goal when a state leaves the frontier. When it joins, a cheaper way to a goal"
     " may still be waiting."},
    {"goal-of-one-box", missed_state, wrong_answer, "One box satisfies the goal test",
     "The level is solved only when every box is on a goal."},
    {"goal-in-order", passed_goal, wrong_answer, "The goal test depends on the order",
     "You compare the list of boxes with the list of goals. Any box may take any goal, so "
     "compare them as sets."},
    {"goal-never-seen", passed_goal, wrong_answer, "The goal test never succeeds",
     "Check what you compare. A list never equals a set or a tuple."},
    // Deadlock rules.
    {"corner-on-goal", missed_state, wrong_answer, "A corner that is a goal counts as dead",
     "Your corner rule must leave goals out."},
    {"two-walls-as-corner", missed_state, wrong_answer, "Any two walls count as a corner",
     "Two walls make a corner only if they meet. Between two walls that face each other, a box "
     "can still move."},
    {"wall-as-dead", missed_state, wrong_answer, "A square by a wall counts as dead",
     "A box can slide along a wall to a goal, or to where the wall ends."},
    {"box-as-wall", missed_state, wrong_answer, "A freeze rule counts a box that can move",
     "You count a neighbouring box as a wall, but that box can be pushed away. It blocks only if"
     " it is stuck too."},
    {"frozen-on-goals", missed_state, wrong_answer, "A freeze rule forgets the goals",
     "Boxes that are stuck, as in a 2 x 2 block, lose the level only if one of them is off its "
     "goal."},
    {"neighbours-as-frozen", missed_state, wrong_answer, "Boxes that touch count as frozen",
     "Two boxes are stuck only if neither can move up, down, left or right."},
    {"frozen-on-one-axis", missed_state, wrong_answer, "A box blocked one way counts as frozen",
     "A box is frozen only if it can move neither sideways nor up and down."},
    // The heuristic.
    {"h-nearest-free-goal", overestimate, wrong_answer, "h gives each box the nearest free goal",
     "Taking the nearest free goal for one box after another can cost more than the best "
     "pairing, so h overestimates. Let boxes share a goal, or find the cheapest pairing."},
    {"h-pairs-in-order", overestimate, wrong_answer, "h pairs boxes and goals in their order",
     "Any box may take any goal, so a fixed pairing overestimates. Take each box's nearest goal,"
     " or the cheapest pairing."},
    {"h-all-pairs", overestimate, wrong_answer, "h counts goals that a box need not take",
     "Each box goes to only one goal. Count its nearest one."},
    {"h-counts-walks", overestimate, wrong_answer, "h counts too much walking",
     "The player walks only to a square beside a box, and one walk can serve several boxes. "
     "Count at most the distance to the nearest box, less 1."},
    {"h-scaled", overestimate, wrong_answer, "h is multiplied or squared",
     "A* finds the best solution only if h never overestimates. Do not multiply or square the "
     "distances."},
    {"overestimate", overestimate, wrong_answer, "h overestimates",
     "A* finds the best solution only if h is never more than the cost that is really left."},
    {"other-heuristic", other_h, wastes_work, "h is not the heuristic that was set",
     "Compare your h with its definition, on the board that is shown."},
});

}  // namespace

std::string_view name_of(FaultKind kind) {
    return fault_words[static_cast<int>(kind)].first;
}

std::string_view title_of(FaultKind kind) {
    return fault_words[static_cast<int>(kind)].second;
}

std::span<const Cause> all_causes() {
    return known_causes;
}

const Cause* cause_named(std::string_view name) {
    const auto found = std::ranges::find(known_causes, name, &Cause::name);
    return found == known_causes.end() ? nullptr : &*found;
}

}  // namespace sokoscope
