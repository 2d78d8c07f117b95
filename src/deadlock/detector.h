#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/position.h"
#include "deadlock/rule.h"

namespace sokoscope {

// Applies a set of rules, in their order, to positions of one board. Finding nothing proves
// nothing. It refers to the board, and keeps scratch space: one thread at a time.
class DeadlockDetector {
public:
    // Rules that are unsound on this board are left out.
    explicit DeadlockDetector(const Board& board, RuleSet wanted = RuleSet::all());
    ~DeadlockDetector();

    RuleSet rules() const { return rules_; }

    // `corners` or `squares`, if that rule is on and a box on this cell is lost.
    std::optional<Rule> rule_at(Cell cell) const { return rule_at_[cell]; }

    // The cells that have such a rule, in reading order.
    std::vector<Cell> dead_cells() const;
    // Whether a rule is on that looks at more than the pushed box's cell.
    bool looks_at_other_boxes() const { return group_rules_ != nullptr; }

    // Judges the push that led to the position by leaving a box on `box`.
    std::optional<Rule> check_push(const Position& position, Cell box);
    std::optional<Evidence> explain_push(const Position& position, Cell box);

    // Judges every box, however the position came about.
    std::optional<Rule> check_position(const Position& position);
    std::optional<Evidence> explain_position(const Position& position);

    std::size_t memory_bytes() const;

private:
    struct GroupRules;

    Evidence evidence_for(Rule rule, Cell box) const;

    const Board& board_;
    RuleSet rules_;
    std::vector<std::optional<Rule>> rule_at_;
    std::unique_ptr<GroupRules> group_rules_;
};

// For a single question. To ask many of one board, keep a DeadlockDetector.
std::optional<Evidence> find_deadlock(const Board& board, const Position& position,
                                      RuleSet rules = RuleSet::all());

}  // namespace sokoscope
