#include "classroom/trace/grade_trace.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "classroom/trace/causes.h"
#include "core/words.h"

namespace sokoscope {
namespace {

// A sentence shows both ends of a long path; `path` has it all.
std::string shown_path(std::string_view lurd) {
    constexpr std::size_t most_shown = 120;
    if (lurd.size() > most_shown) {
        return fmt::format("{}…{}", lurd.substr(0, most_shown / 2),
                           lurd.substr(lurd.size() - most_shown / 2));
    }
    return lurd.empty() ? "the start" : std::string(lurd);
}

// Puts a fault into words, and finds the board that proves it.
class FaultReport {
public:
    FaultReport(const Fault& fault, FollowedSearch& search, Witness& witness)
        : fault_(fault),
          search_(search),
          witness_(witness),
          trace_(search.trace()),
          level_(trace_.states.level()),
          line_(trace_.lines[fault.line]),
          own_route_(search.route_to_line(fault.line)),
          own_(replay(level_, own_route_)),
          other_(replay(level_, fault.route_to_other)),
          g_(search.g_of(fault.line)) {}

    TraceGrade make() {
        const Cause cause = cause_of(fault_, search_, witness_);
        const bool missed = fault_.kind == FaultKind::missed_state && !cause.of_order;
        const Replay& shown = missed ? other_ : own_;
        TraceGrade grade{.fault = fault_.kind == FaultKind::missed_state && !missed
                                      ? FaultKind::out_of_order
                                      : fault_.kind,
                         .line = line_.number,
                         .states = fault_.line + 1,
                         .path = shown.lurd,
                         .position = shown.end,
                         .box = box_pushed_last(shown),
                         .likely_cause = cause.name};
        if (fault_.kind == FaultKind::illegal_move) {
            show_illegal_move(grade);
        }
        for (const std::string& sentence :
             {missed ? words_for_missed(cause) : words_for_line(), missed ? "" : cause.sentence}) {
            grade.message += (grade.message.empty() || sentence.empty() ? "" : " ") + sentence;
        }
        return grade;
    }

private:
    using Proof = Fault::Proof;

    std::optional<Cell> box_pushed_last(const Replay& played) const {
        if (played.lurd.empty() || !is_push_letter(played.lurd.back())) {
            return std::nullopt;
        }
        return level_.board.neighbour(played.end.player, *direction_of(played.lurd.back()));
    }

    std::string place_of(Cell cell) const {
        return fmt::format("row {}, column {}", level_.board.y_of(cell) + 1,
                           level_.board.x_of(cell) + 1);
    }

    std::string length(int edges) const {
        const bool by_edges =
            search_.options().algorithm == Algorithm::bfs && trace_.states.metric() == Metric::cost;
        return counted(edges, by_edges ? Metric::moves : trace_.states.metric());
    }

    void show_illegal_move(TraceGrade& grade) const {
        if (fault_.proof == Proof::not_a_successor) {
            grade.position = trace_.states.position(line_.state);
            return;
        }
        const IllegalLine& illegal = *trace_.illegal;
        grade.position = illegal.position;
        grade.box.reset();
        if (illegal.move > 0) {
            const bool pushes = illegal.kind != IllegalLine::Kind::into_wall;
            grade.path += letter_of(illegal.direction, pushes);
            grade.box = pushes ? std::optional(level_.board.neighbour(illegal.position.player,
                                                                      illegal.direction))
                               : std::nullopt;
        }
    }

    std::string words_for_illegal_move() const {
        const IllegalLine& illegal = *trace_.illegal;
        constexpr std::array<std::string_view, 3> deeds{
            "walks into a wall", "pushes a box into a wall", "pushes a box into a box"};
        constexpr std::array<std::string_view, 4> sights{
            "has the player in a wall", "has a box in a wall",
            "has lost a box, as when one is pushed onto another", "has not the level's pieces"};
        const int kind = static_cast<int>(illegal.kind);
        if (illegal.move == 0) {
            return fmt::format("The board on line {} {}.", with_commas(line_.number), sights[kind]);
        }
        return fmt::format("On line {}, move {} ({}, from {}) {}.", with_commas(line_.number),
                           illegal.move, name_of(illegal.direction),
                           place_of(illegal.position.player), deeds[kind]);
    }

    // What the algorithm goes by, for a state with this g and this line's h.
    std::string score(int g, LineIndex line) const {
        const std::optional<double> h = line == no_line ? std::nullopt : trace_.lines[line].h;
        if (!h || !uses_heuristic(search_.options().algorithm)) {
            return length(g);
        }
        return search_.options().algorithm == Algorithm::greedy
                   ? fmt::format("h {:g}", *h)
                   : fmt::format("f {:g}", g + search_.options().h_weight * *h);
    }

    std::string words_for_line() {
        const std::string opening =
            fmt::format("Line {} expands {}", with_commas(line_.number), shown_path(own_.lurd));
        const std::string other = shown_path(other_.lurd);
        switch (fault_.proof) {
            case Proof::breaks_rules: return words_for_illegal_move();
            case Proof::not_a_successor:
                return fmt::format("No {} leads to the board on line {} from any board before it.",
                                   trace_.states.metric() == Metric::pushes ? "push" : "move",
                                   with_commas(line_.number));
            case Proof::repeats: {
                const LineIndex first = search_[line_.state].first_line;
                if (line_.state == 0) {
                    return fmt::format("Line {} expands the start again{}.",
                                       with_commas(line_.number),
                                       own_.lurd.empty() ? "" : ", after " + shown_path(own_.lurd));
                }
                return fmt::format("{}, the same state as line {} ({}).", opening,
                                   with_commas(trace_.lines[first].number),
                                   shown_path(replay(level_, search_.route_to_line(first)).lurd));
            }
            case Proof::longer_path:
                return fmt::format(
                    "{} ({}), though a shorter path to that state was known: {} ({}).", opening,
                    length(g_), other, length(fault_.bound));
            case Proof::orphan:
                return fmt::format("{} before {}, which that path leads through.", opening, other);
            case Proof::h_too_high: {
                const std::optional<Replay> win = witness_.best_win_from(own_.end);
                return fmt::format("{} with h = {:g}, but {}{}.", opening, *line_.h,
                                   fault_.bound == 0 ? "that state is solved"
                                                     : "the level can be won from there with " +
                                                           length(fault_.bound),
                                   win && win->moves > 0 ? ": " + shown_path(win->lurd) : "");
            }
            case Proof::overtakes:
                if (search_.options().algorithm == Algorithm::dfs) {
                    return fmt::format(
                        "{} while {}, which was found later and can be won, is still waiting.",
                        opening, other);
                }
                return fmt::format("{} ({}) while {} ({}), which can be won, is still waiting.",
                                   opening, score(g_, fault_.line), other,
                                   score(fault_.bound, search_[fault_.other].first_line));
            default: return why_due() + fmt::format(" It leads through {}.", other);
        }
    }

    std::string why_due() const {
        const std::string number = with_commas(line_.number);
        if (fault_.proof == Proof::gives_up) {
            return fmt::format(
                "The trace ends at line {} with no solution; if you stopped it there, add a line "
                "of three dots.",
                number);
        }
        if (fault_.proof == Proof::past_optimum && fault_.found) {
            return fmt::format("Your solution has {}, and the best has {}.", length(*fault_.found),
                               length(fault_.bound));
        }
        if (fault_.proof == Proof::past_optimum) {
            return fmt::format("Line {} has {}, and the best solution only {}.", number,
                               score(g_, fault_.line), length(fault_.bound));
        }
        if (fault_.proof == Proof::orphan) {
            return fmt::format("The path on line {} leads through that state.", number);
        }
        return fault_.found ? fmt::format("It was due before the trace ended, at line {}.", number)
                            : fmt::format("It was due before line {}.", number);
    }

    std::string words_for_missed(const Cause& cause) {
        const std::optional<Cell> box = box_pushed_last(other_);
        const bool never_there =
            box && std::ranges::none_of(trace_.lines, [&](const TraceLine& line) {
                return line.state != no_such_state &&
                       trace_.states.position(line.state).has_box(*box);
            });
        std::string words =
            never_there && fault_.proof != Proof::past_optimum
                ? fmt::format("Your search never pushes this box to {}, as {} does.",
                              place_of(*box), shown_path(other_.lurd))
                : fmt::format("Your search never expands {}.", shown_path(other_.lurd));
        if (!cause.sentence.empty()) {
            words += " " + cause.sentence;
        }
        if (const std::optional<Replay> win = witness_.win_from(other_.end)) {
            words += win->moves == 0 ? " That push wins the level."
                                     : fmt::format(" The level can be won from there: {}.",
                                                   shown_path(win->lurd));
        }
        // Where the cause is plain, the trace's end needs no excuse.
        return fault_.proof == Proof::gives_up && !cause.sentence.empty() ? words
                                                                          : words + " " + why_due();
    }

    const Fault& fault_;
    FollowedSearch& search_;
    Witness& witness_;
    const Trace& trace_;
    const Level& level_;
    const TraceLine& line_;
    Route own_route_;
    Replay own_;
    Replay other_;
    int g_;
};

std::string words_for_right_trace(const FollowedSearch& search, const Witness& witness) {
    const Trace& trace = search.trace();
    const SearchOptions& options = search.options();
    std::string words =
        fmt::format("No fault in {} of {} by {}{}.",
                    counted(search.place(), "expansion", "expansions"), title_of(options.algorithm),
                    name_of(options.metric), trace.cut_short ? ", as far as the trace goes" : "");
    if (search.place() + 1 < trace.lines.size()) {
        words += fmt::format(" Line {} is solved, and what follows it was not judged.",
                             with_commas(trace.lines[search.place()].number));
    }
    if (uses_heuristic(options.algorithm) &&
        std::ranges::none_of(trace.lines,
                             [](const TraceLine& line) { return line.h.has_value(); })) {
        words += " With no h printed, little can be said of the order.";
    }
    if (witness.open_questions() > 0) {
        words += fmt::format(" For {}, the check ran out of time before it knew the truth.",
                             counted(witness.open_questions(), "state", "states"));
    }
    return words;
}

}  // namespace

TraceGrade grade_trace(Trace& trace, const SearchOptions& options, const Limits& limits,
                       std::stop_token stop) {
    Witness witness(trace.states.level(), trace.states.metric(), limits, std::move(stop));
    FollowedSearch search(trace, options);
    TraceGrade grade;
    if (const std::optional<Fault> fault = find_fault(search, witness)) {
        grade = FaultReport(*fault, search, witness).make();
    } else if (const std::optional<Status> halt = witness.halt()) {
        grade.message =
            fmt::format("No fault was found in {}; there the check {}.",
                        counted(search.place(), "expansion", "expansions"), describe(*halt));
    } else {
        grade = {.match = true, .message = words_for_right_trace(search, witness)};
    }
    if (trace.skipped > 0) {
        grade.message += fmt::format(" {} skipped.",
                                     counted(trace.skipped, "other line was", "other lines were"));
    }
    return grade;
}

}  // namespace sokoscope
