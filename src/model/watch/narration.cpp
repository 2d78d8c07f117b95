#include "model/watch/narration.h"

#include <fmt/format.h>

#include "core/words.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

std::string why_blocked(const Board& board, const Successor& successor) {
    const Cell ahead = board.neighbour(successor.position.player, successor.direction);
    if (board.is_wall(ahead)) {
        return "A wall is in the way, so there is no successor.";
    }
    if (successor.box != ahead) {
        return "A box is in the way, and a search that goes backward cannot push it.";
    }
    return fmt::format("The box has {} behind it, so there is no successor.",
                       board.is_wall(board.neighbour(*successor.box, successor.direction))
                           ? "a wall"
                           : "another box");
}

std::string solved_headline(const Replay& solution) {
    return "Solved in " + moves_and_pushes(solution.moves, solution.pushes, ", ") +
           (solution.end.weights.empty() ? "" : ", " + counted(solution.cost, Metric::cost));
}

// A search that starts in the middle of a game proves nothing about the level's own start.
std::string from_where(const Watch& watch) {
    return watch.opening().empty() ? "" : " from there";
}

std::string headline_of_search(const Watch& watch, const std::string& headline) {
    return watch.opening().empty()
               ? headline
               : fmt::format("From move {}: {}", with_commas(watch.opening().size()),
                             lower_case(headline));
}

std::string how_short(const Watch& watch, std::optional<Metric> optimal) {
    if (optimal == Metric::cost) {
        return fmt::format("No solution{} costs less.", from_where(watch));
    }
    return optimal
               ? fmt::format("No solution{} has fewer {}.", from_where(watch), name_of(*optimal))
               : "A shorter solution may exist.";
}

// A trace proves nothing about its level, so this only says how it ended.
std::optional<Outcome> outcome_of_trace(const Watch& watch) {
    const TraceRun& trace = *watch.trace();
    const TraceReview& review = *trace.review();
    if (const ProvedFault* fault = watch.shown_fault()) {
        return Outcome{Status::cancelled, verdict_of(trace), fault->message, true};
    }
    if (trace.working() || !review.trouble.empty()) {
        return Outcome{
            Status::running, verdict_of(trace),
            trace.working() ? "" : fmt::format("{}: {}.", trace.source().name, review.trouble)};
    }
    if (!watch.ended()) {
        return std::nullopt;
    }
    const std::string detail =
        review.grade.fault ? verdict_of(trace) + ". J goes there." : review.grade.message;
    if (const Playback* playback = watch.playback()) {
        return Outcome{Status::solved, solved_headline(playback->solution()), detail};
    }
    return Outcome{Status::cancelled, "The trace ends here, with no solution", detail};
}

Outcome outcome_without_history(const Record& recorded, const Record& unrecorded) {
    const Record& ahead = unrecorded.now() > recorded.now() ? unrecorded : recorded;
    return {
        Status::running, "The search goes on without its history",
        fmt::format(
            "The history is full, so the picture stays at expansion {}. {}: {} expansions so far.",
            with_commas(recorded.now()), round_in_brief(ahead), with_commas(ahead.now()))};
}

}  // namespace

std::string verdict_of(const TraceRun& trace) {
    const TraceReview& review = *trace.review();
    if (trace.working() || !review.trouble.empty()) {
        return trace.working() ? "Judging the trace…" : "This is no trace of the level";
    }
    if (const std::optional<ProvedFault>& fault = review.grade.fault) {
        return fmt::format("Line {}: {}", with_commas(fault->line), title_of(fault->kind));
    }
    return review.grade.match ? "No fault" : "No fault found in time";
}

std::string verdict_of(const Successor& successor) {
    if (successor.meets) {
        return "The waves meet";
    }
    switch (successor.fate) {
        case Fate::blocked: return "Blocked";
        case Fate::cut_off: return "Cut off";
        case Fate::stored:
            return fmt::format("{}: state {}", successor.solved ? "Goal" : "New",
                               with_commas(*successor.state));
        case Fate::duplicate:
            return successor.state ? "Same as state " + with_commas(*successor.state) : "Skipped";
        case Fate::pruned: return std::string(title_of(successor.evidence->rule));
        case Fate::not_generated: return "Not tried";
    }
    return {};
}

std::string reason_for(const Record& search, const Successor& successor) {
    if (std::string reason = reason_in_round(search, successor); !reason.empty()) {
        return reason;
    }
    switch (successor.fate) {
        case Fate::cut_off: break;
        case Fate::blocked: return why_blocked(search.level().board, successor);
        case Fate::stored:
            if (successor.solved && !search.has_two_waves()) {
                return traits_of(search.options().algorithm).goal_test == GoalTest::on_taking
                           ? fmt::format(
                                 "This position is solved, but {} goes on until it takes it off "
                                 "the frontier.",
                                 title_of(search.options().algorithm))
                           : "This position is solved, so the search stops here.";
            }
            return search.options().keep_duplicates
                       ? "Nobody asks whether it was seen before: it joins the frontier."
                       : "This position has not been seen before, so it joins the frontier.";
        case Fate::duplicate:
            if (!successor.state) {
                return "The trace never expands this state, though it is new and no rule of ours "
                       "catches it.";
            }
            return successor.shorter
                       ? "Seen before, but this route is shorter, so it replaces the old one."
                       : "Two routes, one state. Whatever follows is the same, so the second is "
                         "thrown away.";
        case Fate::pruned: return successor.evidence->sentence;
        case Fate::not_generated: return "The goal was found before its turn came.";
    }
    return {};
}

std::string summary_of(const Record& search) {
    const SearchOptions& options = search.options();
    std::string summary(traits_of(options.algorithm).summary);
    if (has_rounds(options.algorithm) && !search.has_two_waves()) {
        return summary + " " + account_of_rounds(search);
    }
    if (options.algorithm != Algorithm::bfs) {
        return summary;
    }
    const int depth = search.counters().depth;
    return depth == 0 || search.status() != Status::running
               ? summary + " So it finishes each layer before it starts the next."
               : fmt::format("{} No solution has {} or fewer.", summary,
                             counted(depth, options.metric == Metric::cost ? Metric::moves
                                                                           : options.metric));
}

std::string scores_of(const Record& search, StateId state) {
    const std::optional<int> h = search.h(state);
    if (!h) {
        const bool shows_g = search.options().metric == Metric::cost;
        return shows_g ? fmt::format("g {}", search.g(state)) : "";
    }
    if (h == infinite_h) {
        return "h ∞";
    }
    const int g = search.g(state);
    const double weight = deepens(search.options().algorithm) ? 1 : search.options().h_weight;
    return goes_by_f(search)
               ? fmt::format("g {} + {}h {} = f {:.10g}", g,
                             weight == 1 ? "" : fmt::format("{} × ", weight), *h, g + weight * *h)
               : fmt::format("h {}", *h);
}

std::string state_in_brief(const Record& search, StateId state) {
    const std::string scores = scores_of(search, state);
    return fmt::format("State {} · depth {}{}{}", with_commas(state),
                       with_commas(search.depth(state)), scores.empty() ? "" : " · ", scores);
}

std::optional<Outcome> outcome_of(const Watch& watch) {
    if (watch.trace() != nullptr) {
        return outcome_of_trace(watch);
    }
    const Record* unrecorded = watch.unrecorded();
    if (unrecorded != nullptr && unrecorded->status() == Status::running) {
        return watch.search().rounds().empty()
                   ? std::nullopt
                   : std::optional(outcome_without_history(watch.search(), *unrecorded));
    }
    const Record& search = unrecorded != nullptr ? *unrecorded : watch.search();
    const SearchOptions& options = search.options();
    const std::string states = counted(search.counters().visited, "state", "states");
    const Status status = search.status();
    switch (status) {
        case Status::running: return std::nullopt;
        case Status::solved:
            return Outcome{
                status, headline_of_search(watch, solved_headline(watch.playback()->solution())),
                fmt::format("{} visited {}. {}{}", title_of(options.algorithm), states,
                            how_short(watch, finds_shortest(options) ? std::optional(options.metric)
                                                                     : std::nullopt),
                            ignores_weights(search) ? " The weights were ignored." : "")};
        case Status::unsolvable:
            return Outcome{
                status, headline_of_search(watch, "There is no solution"),
                deepens(options.algorithm) || search.has_two_waves()
                    ? account_of_rounds(search)
                    : fmt::format(
                          "The frontier is empty after {}, and none is solved. That is a proof.",
                          states)};
        default:
            return Outcome{status, fmt::format("The search {}", describe(status)),
                           fmt::format("It was cut short after {}. That proves nothing: the level "
                                       "may still have a solution.",
                                       states)};
    }
}

}  // namespace sokoscope
