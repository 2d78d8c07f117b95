#include "solver/shorten/vicinity.h"

#include <algorithm>
#include <ranges>

#include "solver/prune/frozen.h"

namespace sokoscope::solver {

Vicinity::Vicinity(const MoveGenerator& generator, std::span<const BoxMove> solution, Metric metric,
                   Radius radius, Meter& meter)
    : generator_(generator),
      maze_(generator.maze()),
      metric_(metric),
      radius_(radius),
      meter_(meter),
      boxes_at_(meter.memory(), maze_.word_count()),
      table_(maze_, StateTable::Holds::whole_positions, meter),
      nodes_(meter.memory()),
      open_(meter.memory()) {
    Bitboard boxes = maze_.start_boxes();
    Cell player = maze_.start_player();
    const auto enter_stage = [&](const Node& node) {
        boxes_at_.append(boxes.words());
        due_at_.push_back(node.length.first);
        run_at_.push_back(first_stage_of_.size() - 1);
        const StoredStateId id = arrive(boxes, player, node);
        last_stage_of_.resize(nodes_.size());
        last_stage_of_[id] = due_at_.size() - 1;
        return id;
    };
    Node node;
    first_stage_of_.push_back(0);
    node.parent = enter_stage(node);
    for (const BoxMove push : solution) {
        meter_.charge(3 * maze_.cell_count());
        maze_.walk_distances(maze_.just(player), maze_.floor() - boxes, steps_);
        node.length = longer_by_push(node.length, steps_[push.box + maze_.offset(push.side)]);
        if (push.box != node.push.box + generator.travel(node.push.side)) {
            first_stage_of_.push_back(due_at_.size());
        }
        node.push = push;
        boxes.move(push.box, push.box + generator.travel(push.side));
        player = push.box;
        node.parent = enter_stage(node);
    }
}

Vicinity::Length Vicinity::longer_by_push(Length length, int walk) const {
    return metric_ == Metric::moves ? Length{length.first + walk + 1, length.second + 1}
                                    : Length{length.first + 1, length.second + walk + 1};
}

StoredStateId Vicinity::arrive(const Bitboard& boxes, Cell player, const Node& node) {
    const auto [id, is_new] = table_.insert(boxes, player);
    if (is_new) {
        nodes_.push_back(node);
    } else if (node.length < nodes_[id].length) {
        nodes_[id] = node;
    } else {
        return id;
    }
    open_.push(node.length, id);
    if (maze_.is_solved(boxes) && (goal_ == no_state || node.length < nodes_[goal_].length)) {
        goal_ = id;
    }
    return id;
}

void Vicinity::search() {
    while (open_.least_key() < nodes_[goal_].length) {
        const Length length = open_.least_key();
        // A position that was reached again by a shorter way is in the queue twice.
        if (const StoredStateId id = open_.pop(); nodes_[id].length == length) {
            expand(id);
        }
    }
}

void Vicinity::expand(StoredStateId id) {
    meter_.count_expansion();
    meter_.charge(3 * maze_.cell_count());
    const Length length = nodes_[id].length;
    if (id < last_stage_of_.size()) {
        saved_ = std::max(saved_, due_at_[last_stage_of_[id]] - length.first);
    }
    const auto [boxes, player] = table_[id];
    const Situation situation = maze_.situation(boxes, player);
    if (maze_.spare_boxes() == 0 &&
        !frozen_part(generator_, situation, meter_).boxes.within(maze_.goals())) {
        return;
    }
    find_near_stages(boxes, length.first);
    maze_.walk_distances(maze_.just(player), situation.reach, steps_);
    for (const Side side : all_sides) {
        for (const Cell box : generator_.movable(situation, side)) {
            const Cell to = box + generator_.travel(side);
            const Length further = longer_by_push(length, steps_[box + maze_.offset(side)]);
            if (!is_near(box, to, further.first)) {
                kept_out_ = true;
                continue;
            }
            Bitboard moved = boxes;
            moved.move(box, to);
            arrive(moved, box, {further, id, {box, side}});
        }
    }
}

// Lists, in order, the stages that a successor of this position could be near.
void Vicinity::find_near_stages(const Bitboard& boxes, int length) {
    near_.clear();
    const int most_differences = radius_.boxes + 1;
    std::size_t stage =
        std::ranges::lower_bound(due_at_, length + saved_ - radius_.slack) - due_at_.begin();
    while (stage < due_at_.size()) {
        meter_.charge(5 + 3 * maze_.word_count());
        int differences = 0;
        for (int index = 0; const Word word : boxes_at_.record(stage)) {
            differences += count_bits(boxes.word(index++) & ~word);
        }
        if (differences <= most_differences) {
            near_.push_back({stage, differences});
        }
        // A run moves one box, so the stages of the runs in between cannot be near.
        const std::size_t run = run_at_[stage] + std::max(1, differences - most_differences) - 1;
        stage = run < first_stage_of_.size() ? std::max(stage + 1, first_stage_of_[run])
                                             : due_at_.size();
    }
}

bool Vicinity::is_near(Cell from, Cell to, int length) const {
    for (const auto& other : std::views::reverse(near_)) {
        const auto has_box = [words = boxes_at_.record(other.stage)](Cell cell) {
            return static_cast<int>(words[cell / 64] >> cell % 64 & 1);
        };
        if (other.differences + has_box(from) - has_box(to) <= radius_.boxes) {
            return length + saved_ <= due_at_[other.stage] + radius_.slack;
        }
    }
    return false;
}

std::vector<BoxMove> Vicinity::best() const {
    std::vector<BoxMove> pushes;
    for (StoredStateId id = goal_; nodes_[id].parent != no_state; id = nodes_[id].parent) {
        pushes.push_back(nodes_[id].push);
    }
    std::ranges::reverse(pushes);
    return pushes;
}

}  // namespace sokoscope::solver
