#include "classroom/trace/fault_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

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

class FaultReport {
public:
    FaultReport(const Fault& fault, Exhibit& exhibit, const Assignment& assignment)
        : fault_(fault),
          exhibit_(exhibit),
          set_(assignment),
          trace_(exhibit.trace),
          level_(trace_.level()),
          number_(with_commas(trace_.lines[fault.line].number)),
          own_(replay(level_, trace_.route_to(fault.line))),
          other_(replay(level_, route_to_other())) {}

    ProvedFault make() {
        const Replay& shown = fault_.kind == FaultKind::missed_state ? other_ : own_;
        ProvedFault finding{.kind = fault_.kind,
                            .line = trace_.lines[fault_.line].number,
                            .states = fault_.line + 1,
                            .path = shown.lurd,
                            .position = shown.end,
                            .box = box_pushed_last(shown),
                            .cause = "unknown",
                            .message = words()};
        const bool only_wastes = fault_.kind == FaultKind::expanded_twice ||
                                 fault_.kind == FaultKind::other_h ||
                                 (fault_.kind == FaultKind::out_of_order && !set_.finds_shortest());
        finding.harm = only_wastes ? Harm::wastes_work : Harm::wrong_answer;
        if (fault_.kind == FaultKind::illegal_move) {
            show_illegal_move(finding);
        }
        return finding;
    }

private:
    using Proof = Fault::Proof;

    Route route_to_other() const {
        if (fault_.proof != Proof::orphan) {
            return fault_.other_from == no_line
                       ? Route()
                       : trace_.route_through(fault_.other_from, fault_.other);
        }
        Route route = route_of(own_.lurd);
        route.resize(set_.metric == Metric::pushes ? own_.lurd.find_last_of("LURD")
                                                   : own_.lurd.size() - 1);
        return route;
    }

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

    std::string length(double value) const {
        const Metric metric = set_.real_costs() != EdgeCosts{}                     ? Metric::cost
                              : set_.metric == Metric::cost && !set_.minds_costs() ? Metric::moves
                                                                                   : set_.metric;
        return counted(static_cast<std::uint64_t>(value), metric);
    }

    std::string rank(double value) const {
        return !set_.uses_h()
                   ? length(value)
                   : fmt::format("{} {:g}", set_.algorithm == Algorithm::greedy ? "h" : "f", value);
    }

    void show_illegal_move(ProvedFault& finding) const {
        const IllegalLine& illegal = *trace_.illegal;
        const bool pushes = illegal.move > 0 && illegal.kind != IllegalMove::into_wall;
        finding.position = illegal.position;
        finding.path.append(illegal.move > 0 ? 1 : 0, letter_of(illegal.direction, pushes));
        finding.box =
            pushes
                ? std::optional(level_.board.neighbour(illegal.position.player, illegal.direction))
                : std::nullopt;
    }

    std::string words_for_illegal_move() const {
        const IllegalLine& illegal = *trace_.illegal;
        constexpr std::array<std::string_view, 3> deeds{
            "walks into a wall", "pushes a box into a wall", "pushes a box into a box"};
        constexpr std::array<std::string_view, 4> sights{
            "has the player in a wall", "has a box in a wall",
            "has lost a box, as when one is pushed onto another",
            "does not have the level's pieces"};
        const int kind = static_cast<int>(illegal.kind);
        return illegal.move == 0 ? fmt::format("The position on line {} {}.", number_, sights[kind])
                                 : fmt::format("On line {}, move {} ({}, from {}) {}.", number_,
                                               illegal.move, name_of(illegal.direction),
                                               place_of(illegal.position.player), deeds[kind]);
    }

    std::string words_for_repeat(const std::string& opening) const {
        const LineIndex first = exhibit_.first_line(trace_.lines[fault_.line].state);
        if (first == 0) {
            return fmt::format("Line {} expands the start again{}.", number_,
                               own_.lurd.empty() ? "" : ", after " + shown_path(own_.lurd));
        }
        return fmt::format("{}, the same state as line {} ({}).", opening,
                           with_commas(trace_.lines[first].number),
                           shown_path(replay(level_, trace_.route_to(first)).lurd));
    }

    // ": ulD", if a win is found in time and the solver counts costs as the assignment does.
    std::string win_from(const Position& position, bool must_be_best = false) const {
        const std::optional<Replay> win = must_be_best && set_.real_costs() != EdgeCosts{}
                                              ? std::nullopt
                                              : exhibit_.truth->win_from(position);
        return win && win->moves > 0 &&
                       (!must_be_best || length_of(*win, set_.metric) == fault_.bound)
                   ? ": " + shown_path(win->lurd)
                   : "";
    }

    std::string words() const {
        const std::string opening =
            fmt::format("Line {} expands {}", number_, shown_path(own_.lurd));
        const std::string other = shown_path(other_.lurd);
        switch (fault_.proof) {
            case Proof::breaks_rules: return words_for_illegal_move();
            case Proof::repeats: return words_for_repeat(opening);
            case Proof::longer_path:
                return fmt::format(
                    "{} ({}), though a shorter path to that state was known: {} ({}).", opening,
                    length(fault_.found), other, length(fault_.bound));
            case Proof::orphan:
                return fmt::format("{}. That path leads through {}, which was not expanded before.",
                                   opening, other);
            case Proof::not_depth_first:
                return opening +
                       ". A depth-first search had already left the state that this path comes "
                       "from.";
            case Proof::too_long:
                return fmt::format(
                    "Your search ends with {}, which has {}. The best solution has {}{}.", other,
                    length(fault_.found), length(fault_.bound), win_from(level_.start, true));
            case Proof::h_too_high:
                return fault_.bound == 0 && is_solved(level_.board, own_.end)
                           ? fmt::format("{} with h = {:g}, but that state is solved.", opening,
                                         fault_.found)
                           : fmt::format(
                                 "{} with h = {:g}, but the level can be won from there with {}{}.",
                                 opening, fault_.found, length(fault_.bound),
                                 win_from(own_.end, true));
            case Proof::h_differs:
                return fmt::format("{} with h = {:g}, but the heuristic {} gives {:g}.", opening,
                                   fault_.found, name_of(*set_.heuristic), fault_.bound);
            case Proof::goes_on:
                return opening + ", which solves the level. The search goes on after it.";
            default: break;
        }
        if (fault_.kind == FaultKind::missed_state) {
            return words_for_missed();
        }
        return set_.algorithm == Algorithm::dfs
                   ? fmt::format(
                         "{} while {}, which was found later and can be won, is still waiting.",
                         opening, other)
                   : fmt::format(
                         "{} ({}) while {}, which can be won and has at most {}, is still waiting.",
                         opening, rank(fault_.found), other, rank(fault_.bound));
    }

    std::string words_for_missed() const {
        const std::optional<Cell> box = box_pushed_last(other_);
        const bool never_there =
            box && std::ranges::none_of(trace_.lines, [&](const TraceLine& line) {
                return line.state != no_such_state &&
                       trace_.states.position(line.state).has_box(*box);
            });
        const std::string path = shown_path(other_.lurd);
        return fmt::format(
            "{} {} {}",
            set_.deepens && fault_.proof == Proof::overtakes
                ? fmt::format("A round of your search leaves out {}, which is within its limit.",
                              path)
            : never_there ? fmt::format("Your search never pushes a box to {}, as {} does.",
                                        place_of(*box), path)
                          : fmt::format("Your search never expands {}.", path),
            is_solved(level_.board, other_.end)
                ? "That push wins the level."
                : fmt::format("The level can be won from there{}.", win_from(other_.end)),
            fault_.proof == Proof::stops_early
                ? fmt::format("It was due before the trace ended, at line {}.", number_)
                : fmt::format("It was due before line {}.", number_));
    }

    const Fault& fault_;
    Exhibit& exhibit_;
    const Assignment& set_;
    const Trace& trace_;
    const Level& level_;
    std::string number_;
    Replay own_;
    Replay other_;
};

}  // namespace

ProvedFault report_of(const Fault& fault, Exhibit& exhibit, const Assignment& assignment) {
    return FaultReport(fault, exhibit, assignment).make();
}

}  // namespace sokoscope
