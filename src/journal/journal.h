#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/position.h"
#include "solver/roles.h"
#include "solver/solve.h"

// The journal of one run of the strong solver: what it did, page by page. It holds only plain
// values, in the level's own cells, so it can come from a worker and be drawn without the solver.
namespace sokoscope::journal {

using solver::EngineKind;
using solver::Phase;

inline constexpr std::size_t most_bytes = std::size_t{4} << 20;

struct Engine {
    std::string name;
    EngineKind kind = EngineKind::other;
    Phase phase = Phase::searching;
};

// What one engine has done so far.
struct Effort {
    std::uint64_t work = 0;
    std::uint32_t restarts = 0;
};

// A position, and perhaps the way that one box takes from it.
struct Outlook {
    Position position;
    bool is_backward = false;
    std::vector<Cell> way;  // Each cell that the box crosses, with both ends.
};

// A cell of feature space.
struct Place {
    int packed = 0;
    int regions = 0;

    auto operator<=>(const Place&) const = default;
};

struct FeatureCell {
    std::uint32_t positions = 0;
    std::optional<Outlook> best;  // With the move that an advisor recommends there.
};

struct PlanStep {
    Cell to = 0;
    bool parks = false;  // The box moves on later.
};

// What one feature-space search is trying to do.
struct Course {
    std::uint32_t number = 0;  // It grows with each search that begins.
    bool is_backward = false;
    bool is_scout = false;  // It comes from the other end, to find its engine a waypoint.
    bool has_plan = false;
    bool has_parking = false;
    bool has_waypoint = false;  // It heads for that, and not for the other end of the level.
    int length = 0;             // How much is packed when it has arrived.
};

struct Space {
    Course course;
    std::vector<PlanStep> plan;
    std::map<Place, FeatureCell> cells;
    std::vector<Place> line;  // The cells on the way to the best position, or to the solution.
    bool has_won = false;
};

// How a packing plan was found.
struct Plan {
    struct Pull {
        std::vector<Cell> way;
        Cell player = 0;
        bool leaves = false;  // The box is taken off the board. Otherwise it is parked.
    };

    Course course;
    std::vector<Cell> targets;
    std::vector<Pull> pulls;
    std::vector<PlanStep> steps;
};

// One move of a feature-space search.
struct Turn {
    Place from;
    Place to;
    bool is_advised = false;
    bool is_progress = false;
    bool opens_cell = false;
};

// A part of the board where ruin and recreate has been at work.
struct Patch {
    Outlook before;
    std::vector<Cell> area;
    Cell defect = 0;
    std::vector<std::array<Cell, 2>> moves;  // Those that were found, each from a cell to the next.
    std::size_t moves_undone = 0;
};

// One try of the insertion search. Its boxes are named by their starting cells.
struct Insertion {
    std::vector<Cell> way;      // Of the new box.
    std::vector<Cell> present;  // The boxes that have a route afterwards.
    std::vector<Cell> ejected;
    std::vector<Cell> filled_goals;
    std::size_t absent = 0;
};

// A deadlock that the solver has learnt.
struct Pattern {
    Outlook alone;  // With no other boxes, except those that can never move.
    std::vector<Cell> boxes;
};

struct Tally {
    std::uint32_t pattern = 0;  // Its number in the journal.
    std::uint64_t cut_off = 0;
};

struct Solution {
    Route route;  // It has been replayed.
    int moves = 0;
    int pushes = 0;
    std::optional<std::size_t> engine;
    // Set if a search from the start met one from the solved board, after this many pushes.
    std::optional<Position> meeting;
    int pushes_to_meeting = 0;
};

// The later a discovery stands in this list, the more it matters.
enum class Discovery : std::uint8_t { none, restart, progress, deadlock, plan, phase, solution };

// What happened in one step. That is an expansion, a pull of the first plan, or a milestone.
struct Step {
    std::optional<std::size_t> engine;
    std::optional<Outlook> outlook;  // What is expanded or, with a turn, the move that is played.
    std::optional<Turn> turn;
    std::optional<std::size_t> pull;  // Of the plan. One past its last, the plan is complete.
    bool is_ruin = false;
    bool is_landmark = false;  // The page is never thinned out.
};

// How things stand after that step.
struct Totals {
    SolveCounters counters;
    Phase phase = Phase::searching;
    std::uint64_t patterns = 0;
    std::uint64_t cut_off = 0;  // By those patterns.
    std::size_t solutions = 0;  // How many of the journal's have been found.
    int least_cost = 0;         // No solution costs less.
};

struct Page {
    std::uint64_t number = 0;  // Of the step. Thinning leaves gaps.
    Step step;
    Totals totals;
    Discovery discovery = Discovery::none;  // The greatest since the page before.
    std::vector<Effort> efforts;            // By engine.

    // In the journal, the rest holds only what has changed since the page before. The arrays have
    // the forward search first and the backward search second.
    std::map<std::size_t, Space> spaces;  // By engine.
    std::array<std::optional<Plan>, 2> plans;
    std::array<std::optional<Outlook>, 2> best;
    std::optional<Patch> patch;
    std::optional<Patch> ruin;
    std::optional<Insertion> insertion;
    std::vector<Tally> gallery;  // The patterns that have cut off the most, in that order.
};

struct Journal {
    Aim aim = Aim::any;
    std::vector<Engine> engines;
    std::vector<Pattern> patterns;    // Those that have been in the gallery.
    std::vector<Solution> solutions;  // In the order in which they were found.
    std::vector<Page> pages;
    std::optional<SolveResult> result;  // Set when the solver has stopped.

    // The page with all that it takes over from the earlier ones.
    Page whole_page(std::size_t index) const;
    // These two give the last page that is not later.
    std::size_t page_of_step(std::uint64_t number) const;
    std::size_t page_of_expansion(std::uint64_t expanded) const;
    std::uint64_t expanded() const {
        return pages.empty() ? 0 : pages.back().totals.counters.expanded;
    }
    // The latest solution that has been found by then, or null.
    const Solution* solution_at(const Page& page) const;
    bool ends_with(const Page& page) const { return result && page.number == pages.back().number; }
};

// Gives a page what it lacks of an earlier one.
void inherit(Page& page, const Page& earlier);

// About how much memory each takes.
std::size_t bytes_of(const Page& page);
std::size_t bytes_of(const Outlook& outlook);

}  // namespace sokoscope::journal
