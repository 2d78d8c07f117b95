// A cause must explain every state that was missed, and be contradicted by no line of the trace.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <set>

#include "classroom/false_rules.h"
#include "classroom/trace/causes.h"

namespace sokoscope {
namespace {

// More lines than this seldom tell more.
constexpr std::size_t most_lines_to_compare = 100'000;

// A key for the visited set that leaves something out.
struct FalseKey {
    std::string_view name;
    std::string_view sentence;
    Position (*of)(Position);
};

constexpr std::array<FalseKey, 3> false_keys{{
    {"key-without-weights",
     "Your visited set seems not to tell boxes of different weight apart: the same squares with "
     "the boxes swapped are another state.",
     [](Position position) { return Position{position.player, position.boxes}; }},
    {"key-without-player",
     "No two of your states have the boxes in the same places, so your visited set seems to hold "
     "only the boxes. The player is part of the state.",
     [](Position position) { return Position{0, position.boxes}; }},
    {"key-without-boxes",
     "No two of your states have the player on the same square, so your visited set seems to hold "
     "only the player. The boxes are part of the state.",
     [](Position position) { return Position{position.player}; }},
}};

class MissedStates {
public:
    MissedStates(const std::vector<StateId>& missed, const FollowedSearch& search)
        : search_(search), board_(search.trace().states.level().board) {
        for (const StateId state : missed) {
            missed_.push_back(arrival(search[state].cheapest_from, state));
        }
        const Trace& trace = search.trace();
        for (LineIndex line = 1; line < std::min(trace.lines.size(), most_lines_to_compare);
             ++line) {
            const StateId state = trace.lines[line].state;
            if (state == no_such_state || state == 0 || search[state].first_line != line) {
                continue;
            }
            const StateId parent = trace.lines[line].parent;
            const LineIndex from =
                parent == no_such_state ? search[state].cheapest_from : search[parent].first_line;
            if (from != no_line) {
                kept_.push_back(arrival(from, state));
            }
        }
    }

    std::optional<Cause> cause() const {
        // A key without the player loses every step, and so looks like many another bug.
        for (const FalseKey& key : false_keys) {
            if (key.name != "key-without-boxes" && is_explained_by(key)) {
                return Cause{std::string(key.name), std::string(key.sentence)};
            }
        }
        if (const std::optional<Cause> pruning = false_rule()) {
            return pruning;
        }
        if (is_explained_by(false_keys.back())) {
            return Cause{std::string(false_keys.back().name),
                         std::string(false_keys.back().sentence)};
        }
        if (splits([&](const Arrival& at) {
                return at.edge.pushed_to && board_.is_goal(board_.neighbour(
                                                *at.edge.pushed_to, opposite(at.edge.direction)));
            })) {
            return Cause{"box-stays-on-goal",
                         "It never pushes a box off a goal, but a box may have to cross a goal, or "
                         "make way."};
        }
        // A few states may lack a direction by chance.
        constexpr std::size_t enough_to_tell = 5;
        for (const Direction direction : all_directions) {
            if (kept_.size() >= enough_to_tell &&
                splits([&](const Arrival& at) { return at.edge.direction == direction; })) {
                return Cause{
                    "direction-missing",
                    fmt::format(
                        "No state of yours comes from a move {}: look at your list of directions.",
                        name_of(direction))};
            }
        }
        return std::nullopt;
    }

private:
    struct Arrival {
        Position position;
        StateSpace::Edge edge;
    };

    Arrival arrival(LineIndex from, StateId state) const {
        return {search_.trace().states.position(state), search_.edge_between(from, state)};
    }

    bool splits(const std::function<bool(const Arrival&)>& is_lost) const {
        return std::ranges::all_of(missed_, is_lost) && std::ranges::none_of(kept_, is_lost);
    }

    // Some programs test the box that was pushed, and some every box.
    std::optional<Cause> false_rule() const {
        for (const FalseRule& rule : false_rules()) {
            const auto pushed_box = [&](const Arrival& at) {
                return at.edge.pushed_to && rule.catches(board_, at.position, *at.edge.pushed_to);
            };
            const auto any_box = [&](const Arrival& at) {
                return std::ranges::any_of(at.position.boxes, [&](Cell box) {
                    return rule.catches(board_, at.position, box);
                });
            };
            if (splits(pushed_box) || splits(any_box) ||
                splits([&](const Arrival& at) { return at.edge.pushed_to && any_box(at); })) {
                return Cause{std::string(rule.name), std::string(rule.sentence)};
            }
        }
        return std::nullopt;
    }

    bool is_explained_by(const FalseKey& key) const {
        const auto flat = [&](const Position& position) {
            Position part = key.of(position);
            part.boxes.push_back(part.player);
            return part.boxes;
        };
        const StateSpace& states = search_.trace().states;
        std::set<std::vector<Cell>> taken{flat(states.level().start)};
        if (!std::ranges::all_of(
                kept_, [&](const Arrival& at) { return taken.insert(flat(at.position)).second; })) {
            return false;
        }
        // A state that was still waiting at the end holds its key too, unless it is itself missed.
        std::multiset<std::vector<Cell>> waiting;
        for (StateId state = 0; state < std::min(search_.size(), most_lines_to_compare); ++state) {
            if (search_[state].is_generated() && !search_[state].is_expanded()) {
                waiting.insert(flat(states.position(state)));
            }
        }
        return std::ranges::any_of(
                   missed_, [&](const Arrival& at) { return taken.contains(flat(at.position)); }) &&
               std::ranges::all_of(missed_, [&](const Arrival& at) {
                   return taken.contains(flat(at.position)) || waiting.count(flat(at.position)) > 1;
               });
    }

    const FollowedSearch& search_;
    const Board& board_;
    std::vector<Arrival> missed_;
    std::vector<Arrival> kept_;
};

}  // namespace

std::optional<Cause> cause_of_missing(const std::vector<StateId>& missed,
                                      const FollowedSearch& search) {
    return missed.empty() ? std::nullopt : MissedStates(missed, search).cause();
}

}  // namespace sokoscope
