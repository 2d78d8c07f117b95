#include "explain/tricks.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "explain/flood.h"
#include "explain/legs.h"
#include "explain/needs.h"
#include "solver/board/macro_moves.h"

namespace sokoscope {
namespace {

constexpr std::size_t most_suspects = 4;  // For each kind of trick.

// By cell, the steps to the nearest goal with only the walls in the way. It is how the eye judges.
std::vector<int> steps_to_goals(const Board& board) {
    std::vector<int> steps(board.cell_count(), board.cell_count());
    for (const Cell cell :
         flood(board, board.floor_goals(), [&](Cell each) { return board.is_floor(each); })) {
        for (const Direction direction : all_directions) {
            const int by_this_side = steps[board.neighbour(cell, direction)] + 1;
            steps[cell] = board.is_goal(cell) ? 0 : std::min(steps[cell], by_this_side);
        }
    }
    return steps;
}

// The squares that each box visits, from its own on. The box that moves first comes first.
std::vector<std::vector<Cell>> journeys_of(const Board& board, std::span<const Push> plan) {
    std::vector<std::vector<Cell>> journeys;
    for (const Leg& leg : legs_of(board, plan)) {
        const auto same = std::ranges::find(journeys, leg.way.front(),
                                            [](const auto& journey) { return journey.back(); });
        if (same == journeys.end()) {
            journeys.push_back(leg.way);
        } else {
            same->insert(same->end(), leg.way.begin() + 1, leg.way.end());
        }
    }
    return journeys;
}

// For a box and an empty goal to which it can be pushed now, a way for each side on which the
// player can end. The shortest come first, in both lists.
std::vector<std::vector<Choice>> deliveries_in(const Level& level) {
    using namespace solver;
    Supervisor unlimited({}, level.start);
    Meter meter(unlimited, false);
    const Maze maze(level);
    const MoveGenerator generator(maze, SearchDirection::forward);
    MacroMoveFinder finder(generator, meter);
    finder.set(maze.start());
    std::vector<std::vector<Choice>> deliveries;
    for (const Cell box : maze.start_boxes() - maze.goals()) {
        std::map<Cell, std::vector<Choice>> by_goal;
        for (const MacroMove& move : finder.of(box)) {
            if (maze.goals().has(move.to) &&
                (by_goal.size() < most_suspects || by_goal.contains(move.to))) {
                by_goal[move.to].push_back({maze.level_pushes(finder.box_moves_of(move))});
            }
        }
        for (auto& [goal, ways] : by_goal) {
            deliveries.push_back(std::move(ways));
        }
    }
    std::ranges::stable_sort(deliveries, {},
                             [](const auto& ways) { return ways.front().pushes.size(); });
    deliveries.resize(std::min(deliveries.size(), most_suspects));
    return deliveries;
}

class TrickFinder {
public:
    TrickFinder(const Level& level, std::span<const Push> plan, std::span<const Choice> choices,
                const SolveOptions& options)
        : level_(level),
          plan_(plan),
          choices_(choices),
          options_(options),
          steps_(steps_to_goals(level.board)),
          journeys_(journeys_of(level.board, plan)) {}

    // A box that must back away, and if possible how far.
    std::optional<Trick> detour() const {
        std::size_t tried = 0;
        for (const std::vector<Cell>& journey : journeys_) {
            const auto first_away = std::ranges::adjacent_find(
                journey, [&](Cell from, Cell to) { return steps_[to] > steps_[from]; });
            if (first_away == journey.end() && steps_[journey.front()] > 0) {
                continue;
            }
            if (std::optional<Trick> trick = detour_of(journey, first_away == journey.begin())) {
                return trick;
            }
            if (++tried == most_suspects) {
                break;
            }
        }
        return std::nullopt;
    }

    // A square out of the way, where boxes wait or turn back. One that is a single push from a box
    // would say no more than a detour does.
    std::optional<Trick> siding(bool has_detour) const {
        std::vector<Cell> tried;
        for (const Leg& leg : legs_of(level_.board, plan_)) {
            const Cell rest = leg.way.back();
            const bool is_out_of_the_way = steps_[rest] > steps_[leg.way[leg.way.size() - 2]];
            if (leg.is_last || !is_out_of_the_way || level_.start.has_box(rest) ||
                (has_detour && level_.start.has_box(leg.way[leg.way.size() - 2])) ||
                std::ranges::count(tried, rest) > 0 || tried.size() == most_suspects) {
                continue;
            }
            tried.push_back(rest);
            if (must_break(level_, {rest, false, [&](Cell, Cell to, bool) { return to == rest; }},
                           options_.stop)) {
                return Trick{"A box must go to this square",
                             "It looks out of the way, but no solution does without it.",
                             {rest}};
            }
        }
        return std::nullopt;
    }

    std::optional<Trick> tempting_goal() const {
        std::vector<std::vector<Choice>> deliveries = deliveries_in(level_);
        for (std::vector<Choice>& ways : deliveries) {
            settle(ways, level_, plan_, share_of_time());
            if (winning_among(ways) != std::size_t{0}) {
                continue;
            }
            const std::vector<Push>& pushes = ways.front().pushes;
            const bool is_nearest = pushes.size() == deliveries[0][0].pushes.size();
            return trap(
                is_nearest ? "The push that looks best loses" : "This goal is a trap for now",
                "This box can go straight to a goal, but then the game is lost.", pushes);
        }
        return deliveries.empty() ? tempting_push() : std::nullopt;
    }

    // It is no surprise that a box must not be pushed into a corner. So plain losses do not count,
    // unless they leave only one push of several.
    std::optional<Trick> few_choices() const {
        const std::optional<std::size_t> winning = winning_among(choices_);
        const std::size_t hidden = std::ranges::count_if(choices_, [](const Choice& choice) {
            return choice.status == Status::unsolvable && !choice.is_plain;
        });
        if (!winning || (hidden < *winning && (*winning > 1 || choices_.size() < 3))) {
            return std::nullopt;
        }
        Trick trick{fmt::format("Only {} of your {} pushes win{}", spelled_out(*winning),
                                spelled_out(choices_.size()), *winning == 1 ? "s" : "")};
        const std::size_t losing = choices_.size() - *winning;
        trick.sentence = hidden == 0   ? "Each of the others leaves a box stuck."
                         : losing == 1 ? "The other looks safe, but loses."
                         : hidden == losing
                             ? "The others look safe, but each one loses."
                             : fmt::format("The others lose, though {} of them look{} safe.",
                                           spelled_out(hidden), hidden == 1 ? "s" : "");
        for (const Choice& choice : choices_) {
            trick.choices.push_back(choice.pushes.front());
        }
        return trick;
    }

private:
    SolveOptions share_of_time() const {
        SolveOptions options = options_;
        if (options.limits.seconds) {
            *options.limits.seconds /= most_suspects + 1;
        }
        return options;
    }

    std::optional<Trick> detour_of(const std::vector<Cell>& journey, bool starts_away) const {
        const Cell box = journey.front();
        const auto must = [&](auto makes_push) {
            return must_break(level_, {box, true, makes_push}, options_.stop);
        };
        const auto is_away = [&](Cell from, Cell to) { return steps_[to] > steps_[from]; };
        const bool is_on_goal = steps_[box] == 0;
        if (!must([&](Cell from, Cell to, bool) { return is_on_goal || is_away(from, to); })) {
            return std::nullopt;
        }
        Trick trick{"This box must move away from its goal",
                    "At some point, every solution pushes it further from the nearest goal.",
                    {box}};
        if (is_on_goal) {
            trick.title = "This box must leave its goal";
            trick.sentence = "It looks finished, but every solution moves it.";
        } else if (starts_away && must([&](Cell from, Cell to, bool first) {
                       return first && is_away(from, to);
                   })) {
            trick.title = "This box must first move away from its goal";
            trick.sentence =
                "In every solution, its first push takes it further from the nearest goal.";
        }
        // The far ends of its detours, from the furthest.
        std::vector<Cell> ends;
        for (std::size_t at = 1; at + 1 < journey.size(); ++at) {
            if (at > 1 && journey[at] != box && is_away(journey[at - 1], journey[at]) &&
                !is_away(journey[at], journey[at + 1])) {
                ends.push_back(journey[at]);
            }
        }
        const auto end =
            std::ranges::max_element(ends, {}, [&](Cell cell) { return steps_[cell]; });
        if (end != ends.end() && must([&](Cell, Cell to, bool) { return to == *end; })) {
            trick.sentence += " It even has to visit one particular square.";
            trick.cells.push_back(*end);
        }
        return trick;
    }

    // Of the pushes that are not plainly lost, the one that brings a box nearest to a goal.
    std::optional<Trick> tempting_push() const {
        const Choice* best = nullptr;
        const auto steps_after = [&](const Choice& choice) {
            return steps_[level_.board.neighbour(choice.pushes[0].box, choice.pushes[0].direction)];
        };
        for (const Choice& choice : choices_) {
            if (!choice.is_plain && steps_after(choice) < steps_[choice.pushes[0].box] &&
                (best == nullptr || steps_after(choice) < steps_after(*best))) {
                best = &choice;
            }
        }
        if (best == nullptr || best->status != Status::unsolvable) {
            return std::nullopt;
        }
        return trap("The push that looks best loses",
                    "It brings this box nearer to a goal, but then the game is lost.",
                    best->pushes);
    }

    Trick trap(std::string title, std::string sentence, const std::vector<Push>& pushes) const {
        const Cell end = level_.board.neighbour(pushes.back().box, pushes.back().direction);
        Trick trick{std::move(title), std::move(sentence), {pushes.front().box, end}, {}, pushes};
        trick.diagnosis = diagnose(after_pushes(level_, pushes), std::array{end}, share_of_time());
        if (trick.diagnosis) {
            trick.sentence += " " + trick.diagnosis->deadlock.sentence;
        }
        return trick;
    }

    const Level& level_;
    std::span<const Push> plan_;
    std::span<const Choice> choices_;
    const SolveOptions& options_;
    std::vector<int> steps_;
    std::vector<std::vector<Cell>> journeys_;
};

}  // namespace

std::string Trick::words(const Board& board) const {
    const auto named = [&](std::span<const Cell> squares) {
        std::string names;
        for (const Cell cell : squares) {
            names += (names.empty() ? "" : "; ") + place_name(board, cell);
        }
        return names;
    };
    const std::span<const Cell> all = cells;
    std::string words =
        title + (all.empty() ? "" : fmt::format(" ({})", named(all.first(1)))) + ". " + sentence;
    if (all.size() > 1) {
        words += fmt::format(" {} in {}.", trap.empty() ? "That square is" : "The box would end",
                             named(all.last(1)));
    }
    if (diagnosis) {
        words += fmt::format(" The culprits would stand in {}.", named(diagnosis->culprits.boxes));
    }
    return words;
}

std::vector<Trick> tricks_of(const Level& level, std::span<const Push> plan,
                             std::span<const Choice> choices, const SolveOptions& options) {
    const TrickFinder finder(level, plan, choices, options);
    const std::optional<Trick> detour = finder.detour();
    const bool names_a_square = detour && detour->cells.size() > 1;
    std::vector<Trick> tricks;
    for (const std::optional<Trick>& trick :
         {detour, finder.tempting_goal(),
          names_a_square ? std::nullopt : finder.siding(detour.has_value()),
          finder.few_choices()}) {
        if (trick) {
            tricks.push_back(*trick);
        }
    }
    return tricks;
}

}  // namespace sokoscope
