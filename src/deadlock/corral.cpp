#include "deadlock/corral.h"

#include <algorithm>
#include <array>
#include <bitset>

namespace sokoscope {
namespace {

// The limit is a count and not a time, so that the rule catches the same positions on every
// machine.
constexpr int positions_per_corral = 32;

}  // namespace

CorralRule::CorralRule(const Board& board, const CellSet& dead_squares)
    : board_(board),
      dead_squares_(dead_squares),
      freeze_(board, dead_squares),
      outside_(board),
      traced_(board),
      in_corral_(board),
      box_set_(board),
      region_(board) {}

bool CorralRule::catches(const Position& position, std::span<const Cell> suspects) {
    if (suspects.size() == 1 && can_walk_round(position, suspects.front())) {
        return false;
    }
    outside_.fill(position.player, position.boxes);
    traced_.clear();
    for (const Cell box : suspects) {
        for (const Direction side : all_directions) {
            const Cell cell = board_.neighbour(box, side);
            if (!outside_.is_vacant(cell) || outside_.contains(cell) || traced_.contains(cell)) {
                continue;
            }
            trace_corral(cell);
            box_set_.assign(boxes_);
            untried_.clear();
            seen_.clear();
            positions_left_ = positions_per_corral;
            if (!may_be_saved(position.player)) {
                return true;
            }
        }
    }
    return false;
}

// This saves most pushes a flood fill of the whole board. If the player can walk to each vacant
// side of a box through the eight cells around it, the box touches no corral.
bool CorralRule::can_walk_round(const Position& position, Cell box) const {
    const int row = board_.offset(Direction::down);
    const std::array ring{-row, -row + 1, 1, row + 1, row, row - 1, -1, -row - 1};
    const auto start = std::ranges::find(ring, position.player - box) - ring.begin();
    if (start == std::ssize(ring)) {
        return false;
    }
    std::bitset<8> vacant;
    for (std::size_t place = 0; place < ring.size(); ++place) {
        const auto cell = static_cast<Cell>(box + ring[place]);
        vacant[place] = board_.is_floor(cell) && !position.has_box(cell);
    }
    std::bitset<8> unreached = vacant;
    for (const int turn : {1, 7}) {
        for (int steps = 0; steps < 8 && vacant[(start + steps * turn) % 8]; ++steps) {
            unreached.reset((start + steps * turn) % 8);
        }
    }
    constexpr std::bitset<8> sides = 0b01010101;
    return (unreached & sides).none();
}

// Spreads from a cell that the player cannot reach, as far as the boxes that the player can touch.
void CorralRule::trace_corral(Cell seed) {
    inside_.clear();
    boxes_.clear();
    queue_ = {seed};
    in_corral_.assign(queue_);
    for (std::size_t next = 0; next < queue_.size(); ++next) {
        const Cell cell = queue_[next];
        traced_.insert(cell);
        (outside_.is_vacant(cell) ? inside_ : boxes_).push_back(cell);
        const bool is_fence = std::ranges::any_of(all_directions, [&](Direction side) {
            return outside_.contains(board_.neighbour(cell, side));
        });
        if (is_fence) {
            continue;
        }
        for (const Direction side : all_directions) {
            const Cell neighbour = board_.neighbour(cell, side);
            if (board_.is_floor(neighbour) && !in_corral_.contains(neighbour)) {
                in_corral_.insert(neighbour);
                queue_.push_back(neighbour);
            }
        }
    }
}

// Tries the pushes of the corral's boxes depth-first. It returns false only if every sequence
// fails.
bool CorralRule::may_be_saved(Cell player) {
    if (is_complete() || positions_left_-- == 0) {
        return true;
    }
    region_.fill(player, boxes_);
    if (std::ranges::any_of(inside_, [&](Cell cell) { return region_.contains(cell); })) {
        return true;
    }
    if (!note_if_new()) {
        return false;
    }
    const std::size_t callers_pushes = untried_.size();
    for (const Cell box : boxes_) {
        for (const Direction direction : all_directions) {
            const Cell to = board_.neighbour(box, direction);
            if (region_.contains(board_.neighbour(box, opposite(direction))) &&
                region_.is_vacant(to) && !dead_squares_.contains(to)) {
                untried_.push_back({box, direction});
            }
        }
    }
    while (untried_.size() > callers_pushes) {
        const Push push = untried_.back();
        untried_.pop_back();
        if (may_be_saved_by(push)) {
            return true;
        }
    }
    return false;
}

bool CorralRule::may_be_saved_by(Push push) {
    Cell& box = *std::ranges::find(boxes_, push.box);
    const auto move_box_to = [&](Cell cell) {
        box_set_.erase(box);
        box = cell;
        box_set_.insert(box);
    };
    move_box_to(board_.neighbour(push.box, push.direction));
    const bool saved = !freeze_.catches(box_set_, std::array{box}) && may_be_saved(push.box);
    move_box_to(push.box);
    return saved;
}

bool CorralRule::is_complete() const {
    return std::ranges::all_of(boxes_, [&](Cell box) { return board_.is_goal(box); }) &&
           std::ranges::all_of(inside_, [&](Cell cell) {
               return !board_.is_goal(cell) || box_set_.contains(cell);
           });
}

bool CorralRule::note_if_new() {
    const Cell first_cell = std::ranges::min(region_.cells());
    for (std::size_t at = 0; at < seen_.size(); at += boxes_.size() + 1) {
        if (seen_[at + boxes_.size()] == first_cell &&
            std::equal(boxes_.begin(), boxes_.end(), &seen_[at])) {
            return false;
        }
    }
    seen_.insert(seen_.end(), boxes_.begin(), boxes_.end());
    seen_.push_back(first_cell);
    return true;
}

Evidence CorralRule::evidence() const {
    Evidence evidence{Rule::corral, boxes_, inside_, {}};
    std::ranges::sort(evidence.boxes);
    std::ranges::sort(evidence.cells);
    evidence.sentence = std::string(boxes_.size() == 1 ? "This box seals" : "These boxes seal") +
                        " off an area that can be neither opened safely nor finished from outside.";
    return evidence;
}

}  // namespace sokoscope
