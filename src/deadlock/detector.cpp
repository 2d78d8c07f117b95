#include "deadlock/detector.h"

#include <algorithm>
#include <array>
#include <span>

#include "deadlock/corners.h"
#include "deadlock/corral.h"
#include "deadlock/freeze.h"
#include "deadlock/matching.h"
#include "deadlock/squares.h"

namespace sokoscope {

// The rules that look at several boxes at once. Each is there if it is on.
struct DeadlockDetector::GroupRules {
    GroupRules(const Board& board, RuleSet rules) : dead(board), boxes(board) {
        dead.assign(dead_squares(board));
        if (rules.contains(Rule::freeze)) {
            freeze.emplace(board, dead);
        }
        if (rules.contains(Rule::matching)) {
            matching.emplace(board);
        }
        if (rules.contains(Rule::corral)) {
            corral.emplace(board, dead);
        }
    }

    std::optional<Rule> first_to_catch(const Position& position, std::span<const Cell> suspects) {
        boxes.assign(position.boxes);
        if (freeze && freeze->catches(boxes, suspects)) {
            return Rule::freeze;
        }
        if (matching && matching->catches(position.boxes)) {
            return Rule::matching;
        }
        if (corral && corral->catches(position, suspects)) {
            return Rule::corral;
        }
        return std::nullopt;
    }

    CellSet dead;
    CellSet boxes;
    std::optional<FreezeRule> freeze;
    std::optional<MatchingRule> matching;
    std::optional<CorralRule> corral;
};

DeadlockDetector::DeadlockDetector(const Board& board, RuleSet wanted)
    : board_(board), rules_(sound_rules(board, wanted)), rule_at_(board.cell_count()) {
    if (rules_.contains(Rule::squares)) {
        for (const Cell cell : dead_squares(board)) {
            rule_at_[cell] = Rule::squares;
        }
    }
    if (rules_.contains(Rule::corners)) {
        for (const Cell cell : dead_corners(board)) {
            rule_at_[cell] = Rule::corners;
        }
    }
    if (rules_.contains(Rule::freeze) || rules_.contains(Rule::matching) ||
        rules_.contains(Rule::corral)) {
        group_rules_ = std::make_unique<GroupRules>(board, rules_);
    }
}

DeadlockDetector::~DeadlockDetector() = default;

std::vector<Cell> DeadlockDetector::dead_cells() const {
    std::vector<Cell> cells = board_.floor_cells();
    std::erase_if(cells, [&](Cell cell) { return !rule_at_[cell]; });
    return cells;
}

std::optional<Rule> DeadlockDetector::check_push(const Position& position, Cell box) {
    if (rule_at_[box] || !group_rules_) {
        return rule_at_[box];
    }
    return group_rules_->first_to_catch(position, std::array{box});
}

std::optional<Evidence> DeadlockDetector::explain_push(const Position& position, Cell box) {
    const std::optional<Rule> rule = check_push(position, box);
    return rule ? std::optional(evidence_for(*rule, box)) : std::nullopt;
}

std::optional<Rule> DeadlockDetector::check_position(const Position& position) {
    for (const Rule rule : {Rule::corners, Rule::squares}) {
        if (std::ranges::any_of(position.boxes, [&](Cell box) { return rule_at_[box] == rule; })) {
            return rule;
        }
    }
    return group_rules_ ? group_rules_->first_to_catch(position, position.boxes) : std::nullopt;
}

std::optional<Evidence> DeadlockDetector::explain_position(const Position& position) {
    const std::optional<Rule> rule = check_position(position);
    if (!rule) {
        return std::nullopt;
    }
    const auto box =
        std::ranges::find(position.boxes, rule, [&](Cell cell) { return rule_at_[cell]; });
    return evidence_for(*rule, box == position.boxes.end() ? Cell{} : *box);
}

// A group rule remembers what it has just caught; the other two need to be told the box.
Evidence DeadlockDetector::evidence_for(Rule rule, Cell box) const {
    switch (rule) {
        case Rule::corners: return corner_evidence(board_, box);
        case Rule::squares: return square_evidence(board_, box);
        case Rule::freeze: return group_rules_->freeze->evidence();
        case Rule::matching: return group_rules_->matching->evidence();
        case Rule::corral: break;
    }
    return group_rules_->corral->evidence();
}

std::size_t DeadlockDetector::memory_bytes() const {
    return rules_.contains(Rule::matching) ? group_rules_->matching->memory_bytes() : 0;
}

std::optional<Evidence> find_deadlock(const Board& board, const Position& position, RuleSet rules) {
    return DeadlockDetector(board, rules).explain_position(position);
}

}  // namespace sokoscope
