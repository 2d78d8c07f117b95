#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board.h"

namespace sokoscope {

// A way to prove that a position can never be won. A push is credited to the first that catches it.
enum class Rule : std::uint8_t { corners, squares, freeze, matching, corral };

inline constexpr std::array all_rules{Rule::corners, Rule::squares, Rule::freeze, Rule::matching,
                                      Rule::corral};

constexpr int index_of(Rule rule) {
    return static_cast<int>(rule);
}

// As on the command line: "corners".
std::string_view name_of(Rule rule);

// What the rule finds, as a label for one case: "Dead corner".
std::string_view title_of(Rule rule);

class RuleSet {
public:
    constexpr RuleSet() = default;
    constexpr RuleSet(std::initializer_list<Rule> rules) {
        for (const Rule rule : rules) {
            set(rule, true);
        }
    }

    static constexpr RuleSet none() { return {}; }
    static constexpr RuleSet all() {
        return {Rule::corners, Rule::squares, Rule::freeze, Rule::matching, Rule::corral};
    }

    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool contains(Rule rule) const { return (bits_ & bit(rule)) != 0; }
    constexpr void set(Rule rule, bool on) { bits_ = on ? bits_ | bit(rule) : bits_ & ~bit(rule); }

    bool operator==(const RuleSet&) const = default;

private:
    static constexpr unsigned bit(Rule rule) { return 1U << index_of(rule); }

    unsigned bits_ = 0;
};

// "none", "all" or a list such as "corners,squares"; parse_rules() is the reverse.
std::string name_of(RuleSet rules);
std::optional<RuleSet> parse_rules(std::string_view text);

// Those of the rules that hold on this board. A spare box may be left anywhere, so then none
// does. A spare goal may stay empty, which `corral` does not allow for.
RuleSet sound_rules(const Board& board, RuleSet wanted = RuleSet::all());

// Why a position is lost, in a form that can be drawn on the board.
struct Evidence {
    Rule rule = Rule::corners;
    std::vector<Cell> boxes;  // The guilty boxes, in reading order.
    // What traps them: the walls of a corner or a frozen group, the cells that a box on a dead
    // square can still reach, the goals that too many boxes share, or a corral's inside.
    std::vector<Cell> cells;
    std::string sentence;
};

// The walls that touch the boxes, in reading order. The edge of the board is not among them.
std::vector<Cell> walls_beside(const Board& board, const std::vector<Cell>& boxes);

}  // namespace sokoscope
