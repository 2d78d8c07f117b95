#include "journal/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "core/words.h"

namespace sokoscope::journal {
namespace {

std::string box_moves(std::size_t count, bool is_backward) {
    return is_backward ? counted(count, "pull", "pulls") : counted(count, "push", "pushes");
}

// "takes one box to goal 4, in 11 pushes"
std::string words_on_way(const Space& space, const Outlook& move) {
    std::string where;
    int number = 0;
    for (const PlanStep& step : space.plan) {
        number += step.parks ? 0 : 1;
        if (step.to == move.way.back() && where.empty()) {
            where = step.parks ? " to a parking square,"
                    : space.course.is_backward || space.course.has_waypoint
                        ? fmt::format(" to square {} of the plan,", number)
                        : fmt::format(" to goal {},", number);
        }
    }
    return fmt::format("one box{} in {}", where.empty() ? " along the line," : where,
                       box_moves(move.way.size() - 1, move.is_backward));
}

std::string words_on_place(Place place) {
    return fmt::format("{} packed and {}", place.packed,
                       counted(place.regions, "region of floor", "regions of floor"));
}

std::string words_on_learning(const Totals& totals) {
    return totals.patterns == 0
               ? "No deadlock was learnt."
               : fmt::format("{} cut off {}.",
                             counted(totals.patterns, "learnt deadlock", "learnt deadlocks"),
                             counted(totals.cut_off, "position", "positions"));
}

std::string words_on_meeting(const Solution& solution) {
    if (solution.meeting) {
        return fmt::format("The two ends met after {} and {}.",
                           box_moves(solution.pushes_to_meeting, false),
                           box_moves(solution.pushes - solution.pushes_to_meeting, true));
    }
    return solution.pushes_to_meeting > 0 ? "The solution came all the way from the start."
                                          : "The solution came all the way from the solved board.";
}

std::string words_on_winner(const Journal& journal, const Page& page, std::string_view deed) {
    const std::optional<std::size_t> winner = winner_of(journal, page);
    if (!winner) {
        return "That was plain without a search.";
    }
    const auto found = std::ranges::find_if(
        journal.pages, [](const Page& each) { return each.totals.solutions > 0; });
    const Page& then = found != journal.pages.end() ? *found : page;
    return fmt::format(
        "{} {}, after {}{}.", title_of(journal.engines[*winner]), deed,
        counted(then.totals.counters.expanded, "expansion", "expansions"),
        then.efforts.size() > 1 ? fmt::format(" by {} engines", then.efforts.size()) : "");
}

std::string words_on_length(const Journal& journal, const Page& page, std::string_view from_where) {
    if (!journal.ends_with(page)) {
        if (page.totals.phase != Phase::proving) {
            return "Now the solver tries to make it shorter.";
        }
        const int least = page.totals.least_cost;
        return "Now the solver tries to prove that none is better." +
               (least > 0
                    ? fmt::format(" Any solution needs at least {}.",
                                  counted(least, metric_of(journal.aim).value_or(Metric::moves)))
                    : "");
    }
    const Solution& first = journal.solutions.front();
    const Solution& last = journal.solutions.back();
    const std::string gain = last.moves < first.moves || last.pushes < first.pushes
                                 ? fmt::format("The first solution had {}. ",
                                               moves_and_pushes(first.moves, first.pushes))
                                 : "";
    const std::optional<Metric> optimal = journal.result->optimal;
    if (!optimal) {
        return gain + "A shorter solution may exist.";
    }
    const std::string claim =
        optimal == Metric::cost ? "costs less" : fmt::format("has fewer {}", name_of(*optimal));
    return gain + (journal.engines.empty()
                       ? fmt::format("No solution{} {}.", from_where, claim)
                       : fmt::format("{} proved that none{} {}.",
                                     title_of(Engine{journal.result->engine}), from_where, claim));
}

}  // namespace

std::string title_of(const Engine& engine) {
    std::string title = engine.name;
    title[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(title[0])));
    return title;
}

std::string_view title_of(Phase phase) {
    constexpr std::array<std::string_view, 3> titles{"Find a solution", "Prove the best one",
                                                     "Shorten it"};
    return titles[static_cast<int>(phase)];
}

std::string_view idea_of(EngineKind kind) {
    switch (kind) {
        case EngineKind::best_first:
            return "It makes one push or pull at a time, and always goes on from the position that "
                   "looks nearest to its end.";
        case EngineKind::feature_space:
            return "BFS asks how far a position is from the start. This search asks what it has "
                   "achieved, and gives each kind of achievement a turn.";
        case EngineKind::local_search:
            return "It repairs the board a small patch at a time. Where it is stuck, it undoes "
                   "only "
                   "the moves made nearby.";
        case EngineKind::insertion:
            return "It solves the level with a few of its boxes, and then fits the others into "
                   "that solution one at a time.";
        case EngineKind::optimal:
            return "It rules out every cheaper solution, which is far more work than finding one.";
        case EngineKind::deadlock_proof:
            return "It tries to prove that a few of the boxes are lost, even alone on the board.";
        case EngineKind::other: break;
    }
    return "";
}

std::string_view axis_of(const Course& course) {
    return course.has_parking    ? "Steps of the plan done, with parking"
           : course.has_plan     ? "Boxes packed in the planned order"
           : course.has_waypoint ? "Boxes where the waypoint has them"
           : course.is_backward  ? "Boxes back on their starting squares"
                                 : "Boxes on goals";
}

std::string words_on_plan(const Plan& plan, std::optional<std::size_t> pull) {
    if (pull && *pull < plan.pulls.size()) {
        return !plan.pulls[*pull].leaves
                   ? "No box can be pulled out now. So this one is parked, to make room."
               : *pull == 0
                   ? "Which goal must be filled last? The planner pulls boxes off the solved "
                     "board. "
                     "The first that can be pulled out is the last to go in."
                   : "This box can now be pulled to a square where some box starts, so it leaves "
                     "the board. Its goal comes just before those that are already numbered.";
    }
    return fmt::format(
        "{} Read backward, that is an order in which to fill {}, so that no box blocks a later "
        "one.{}",
        plan.course.is_backward    ? "The planner pushed the boxes away, one by one."
        : plan.course.has_waypoint ? "The planner pulled the boxes off a position on the way."
                                   : "The planner pulled the boxes off the solved board.",
        plan.course.is_backward || plan.course.has_waypoint ? "the squares" : "the goals",
        plan.course.has_parking ? " On an amber square, a box must wait for its turn." : "");
}

std::string words_on_turn(const Space& space, const Turn& turn, const Outlook& move) {
    return fmt::format(
        "It is this cell's turn. {} {}. {}",
        turn.is_advised ? "Its advisor takes" : "With no advice left, it tries",
        words_on_way(space, move),
        turn.opens_cell        ? fmt::format("That opens a new cell: {}.", words_on_place(turn.to))
        : turn.to != turn.from ? fmt::format("That leads to {}.", words_on_place(turn.to))
        : turn.is_progress     ? "That is a little better, but it stays in the same cell."
                               : "That is no better, so it stays in the same cell.");
}

std::string words_on_cell(const Space& space, Place place) {
    const FeatureCell& cell = space.cells.at(place);
    return fmt::format(
        "The cell with {} holds {}. {}", words_on_place(place),
        counted(cell.positions, "position", "positions"),
        !cell.best ? "On a level this large, its board is not kept."
        : cell.best->way.empty()
            ? "This is its best, and no advisor has a move for it."
            : fmt::format("In its best, the advisor takes {}.", words_on_way(space, *cell.best)));
}

std::string words_on_space(const Space& space) {
    const Course& course = space.course;
    if (space.has_won) {
        return fmt::format(
            "The green line is the way that {} took to the solution. It went from cell to cell, "
            "and left nearly all other positions untried.",
            course.is_scout ? "this engine's scout" : "this search");
    }
    return fmt::format(
        "Positions that have achieved the same share a cell, and the cells take turns. {}",
        course.is_scout
            ? "This is a scout: it looks for an open position, as a waypoint to head for."
        : course.has_waypoint
            ? "This search heads for a waypoint that was reached from the other end."
            : "The line is the way to the best position so far.");
}

std::string words_on_ends(const Level& level, const Journal& journal, const Page& page) {
    if (level.board.has_spare_boxes() || level.board.has_spare_goals()) {
        return "The numbers of boxes and goals differ, so there is no single solved board. The "
               "solver can search only from the start.";
    }
    if (page.totals.solutions > 0 && journal.solutions.front().engine) {
        const Solution& first = journal.solutions.front();
        return words_on_meeting(first) +
               (first.meeting ? " Played forward, the pulls are the rest of a solution."
                              : " This time, the two ends did not need to meet.");
    }
    return "Some searches push boxes from the start, and others pull them from the solved board. "
           "As "
           "soon as two of them reach the same position, their paths join into a solution.";
}

std::string words_on_patch(const Page& page, bool in_general) {
    if (in_general) {
        return "The search repairs the board one small patch at a time. Where no patch helps, it "
               "undoes the moves made nearby, and keeps the work done everywhere else.";
    }
    if (page.step.is_ruin) {
        return fmt::format(
            "No patch helps any more. So the search takes back {} made near one bad spot, and "
            "keeps all the others. Then it repairs that place again.",
            box_moves(page.ruin->moves_undone, page.ruin->before.is_backward));
    }
    const Patch& patch = *page.patch;
    return "Only the few boxes near one bad spot may move, within a small patch. " +
           (patch.moves.empty()
                ? "Nothing here brings the two ends closer, so another spot is next."
                : fmt::format("Here the two ends come closer, or floor opens, with {}.",
                              box_moves(patch.moves.size(), patch.before.is_backward)));
}

std::string words_on_insertion(const Insertion& insertion, bool in_general) {
    if (in_general) {
        return "The level is solved for the bright boxes alone. The search fits the pale ones into "
               "that solution, one at a time. A box that is in the way is taken out again.";
    }
    if (std::ranges::count(insertion.present, insertion.way.front()) == 0) {
        return "This way for a pale box does not work, because the player cannot make one of its "
               "pushes. The box stays out for now.";
    }
    std::string words = insertion.way.size() == 1
                            ? "One more box joins the solution, and needs no push."
                            : "One more box joins the solution. Its pushes follow the line, "
                              "between those of the others.";
    if (!insertion.ejected.empty()) {
        words += fmt::format(" To make room, {} taken out (red).",
                             counted(insertion.ejected.size(), "box is", "boxes are"));
    }
    return words;
}

std::optional<std::size_t> winner_of(const Journal& journal, const Page& page) {
    if (page.totals.solutions > 0 && journal.solutions.front().engine) {
        return journal.solutions.front().engine;
    }
    const auto named =
        journal.ends_with(page) && is_verdict(journal.result->status)
            ? std::ranges::find(journal.engines, journal.result->engine, &Engine::name)
            : journal.engines.end();
    return named == journal.engines.end()
               ? std::nullopt
               : std::optional<std::size_t>(named - journal.engines.begin());
}

Story story_of(const Journal& journal, const Page& page, std::string_view from_where) {
    if (const Solution* solution = journal.solution_at(page)) {
        const Solution& first = journal.solutions.front();
        return {
            fmt::format("Solved{} in {}", from_where,
                        moves_and_pushes(solution->moves, solution->pushes, ", ")),
            {words_on_winner(journal, page, "found a solution"),
             (first.engine ? words_on_meeting(first) + " " : "") + words_on_learning(page.totals),
             words_on_length(journal, page, from_where)}};
    }
    if (journal.result->status == Status::unsolvable) {
        return {fmt::format("There is no solution{}", from_where),
                {words_on_winner(journal, page, "proved it"), words_on_learning(page.totals),
                 "That is a proof: only positions that are surely lost were skipped."}};
    }
    return {fmt::format("The solver {}", describe(journal.result->status)),
            {fmt::format("Its engines made {}.",
                         counted(page.totals.counters.expanded, "expansion", "expansions")),
             words_on_learning(page.totals),
             "That proves nothing: the level may still have a solution."}};
}

}  // namespace sokoscope::journal
