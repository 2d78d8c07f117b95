#include "solver/guide/pairing.h"

namespace sokoscope::solver {

Pairing::Pairing(const DistanceTable& table, const Bitboard& all_targets,
                 const Bitboard& free_targets, const Situation& situation, Meter& meter)
    : table_(table), meter_(meter), word_count_(all_targets.word_count()) {
    for (int column = 0; const Cell target : all_targets) {
        if (free_targets.has(target)) {
            targets_.push_back({target, table.has_every_target() ? column : 0});
        }
        ++column;
    }
    for (const Cell box : situation.boxes) {
        boxes_.push_back(box);
        rows_.push_back(table.row_for_player(box, situation.reach.first()));
    }
    for (int box = 0; complete_ && box < std::ssize(boxes_); ++box) {
        std::vector<bool> tried(targets_.size());
        complete_ = find_target(box, tried);
    }
}

bool Pairing::reaches(int box, const Target& target) const {
    return rows_[box][target.column] != unreachable;
}

bool Pairing::find_target(int box, std::vector<bool>& tried) {
    meter_.charge(30 + 2 * targets_.size());
    for (Target& target : targets_) {
        if (target.owner < 0 && reaches(box, target)) {
            target.owner = box;
            return true;
        }
    }
    // If the table has only one column, a box that reaches no free target reaches no target at all.
    for (std::size_t index = 0; table_.has_every_target() && index < targets_.size(); ++index) {
        if (!tried[index] && reaches(box, targets_[index])) {
            tried[index] = true;
            if (find_target(targets_[index].owner, tried)) {
                targets_[index].owner = box;
                return true;
            }
        }
    }
    return false;
}

// The box can take another's target if that other box can take one of the targets found so far.
Bitboard Pairing::choices_of(Cell box) {
    Bitboard choices(word_count_);
    std::vector<const Target*> found{&*std::ranges::find(
        targets_, box, [&](const Target& target) { return boxes_[target.owner]; })};
    choices.add(found[0]->cell);
    for (std::size_t next = 0; next < found.size() && found.size() < targets_.size(); ++next) {
        meter_.charge(2 * targets_.size());
        for (const Target& target : targets_) {
            if (!choices.has(target.cell) && reaches(target.owner, *found[next])) {
                choices.add(target.cell);
                found.push_back(&target);
            }
        }
    }
    return choices;
}

}  // namespace sokoscope::solver
