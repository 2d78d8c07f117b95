#include "solver/shorten/reroute.h"

namespace sokoscope::solver {

Reroute::Reroute(const MoveGenerator& generator, std::span<const BoxMove> solution,
                 const Itinerary& one, const Itinerary& other, Meter& meter)
    : generator_(generator),
      maze_(generator.maze()),
      one_(one),
      other_(other),
      meter_(meter),
      fixed_after_(meter.memory(), maze_.word_count()),
      nodes_(meter.memory()),
      least_cost_(meter.memory()),
      open_(meter.memory()) {
    meter.charge(2000 + 20 * solution.size());
    Bitboard fixed = maze_.start_boxes();
    fixed.remove(one.start);
    fixed.remove(other.start);
    Cell last_moved = 0;
    for (const BoxMove& push : solution) {
        if (!fixed.has(push.box)) {
            ++cost_to_beat_;
            last_moved = 0;
            continue;
        }
        if (push.box == last_moved) {
            runs_.back() = {runs_.back().data(), runs_.back().size() + 1};
        } else {
            fixed_after_.append(fixed.words());
            runs_.emplace_back(&push, 1);
        }
        last_moved = push.box + generator.travel(push.side);
        fixed.move(push.box, last_moved);
    }
    fixed_after_.append(fixed.words());
    add({0, {one.start, other.start}, maze_.start_player()}, maze_.start_boxes());
}

int Reroute::bound(Boxes boxes) const {
    if (&one_ == &other_) {
        return one_.to_end.from(boxes[0]);
    }
    return std::min(one_.to_end.from(boxes[0]) + other_.to_end.from(boxes[1]),
                    one_.to_end.from(boxes[1]) + other_.to_end.from(boxes[0]));
}

Bitboard Reroute::all_boxes(const Node& node) const {
    Bitboard boxes(fixed_after_.record(node.runs_done));
    boxes.add(node.boxes[0]);
    boxes.add(node.boxes[1]);
    return boxes;
}

void Reroute::add(Node node, const Bitboard& boxes) {
    const int total = node.cost + bound(node.boxes);
    if (total >= cost_to_beat_) {
        return;
    }
    meter_.charge(work_to_visit(maze_.word_count()));
    std::ranges::sort(node.boxes);
    // If two hashes collide, the worst result is that we miss a shortcut.
    const std::uint64_t key = mix(mix(node.runs_done, std::uint64_t{node.boxes[0]} << 32 |
                                                          std::uint64_t{node.boxes[1]} << 48),
                                  maze_.situation(boxes, node.player).reach.first());
    if (int& least = least_cost_.try_emplace(key, unreachable).first->second; node.cost < least) {
        least = node.cost;
        open_.push({total, -static_cast<int>(node.runs_done)},
                   static_cast<std::uint32_t>(nodes_.size()));
        nodes_.push_back(node);
    }
}

std::optional<std::vector<BoxMove>> Reroute::run(Work budget) {
    for (const Work started = meter_.work(); !open_.empty() && meter_.work() - started < budget;) {
        meter_.charge(work_to_visit(maze_.word_count()));
        const std::uint32_t index = open_.pop();
        Node node = nodes_[index];
        if (node.runs_done == runs_.size() && bound(node.boxes) == 0) {
            return solution_through(index);
        }
        node.parent = index;
        const Situation situation = maze_.situation(all_boxes(node), node.player);
        push_free_boxes(node, situation);
        if (node.runs_done < runs_.size()) {
            play_next_run(node, situation);
        }
    }
    return std::nullopt;
}

void Reroute::play_next_run(Node node, Situation situation) {
    const std::span<const BoxMove> next_run = runs_[node.runs_done++];
    for (Side side = next_run[0].side; const BoxMove push : next_run) {
        if (push.side != side) {
            meter_.charge(30 * maze_.word_count());
            situation = maze_.situation(situation.boxes, node.player);
        }
        if (!generator_.can_move(situation, push)) {
            return;
        }
        situation.boxes.move(push.box, push.box + generator_.travel(push.side));
        situation.reach.add(push.box);
        node.player = push.box;
        side = push.side;
    }
    add(node, situation.boxes);
}

void Reroute::push_free_boxes(const Node& node, const Situation& situation) {
    for (const Cell box : std::span(node.boxes).first(&one_ == &other_ ? 1 : 2)) {
        for (const Side side : all_sides) {
            if (generator_.can_move(situation, {box, side})) {
                Node next{node.runs_done, node.boxes, box, node.cost + 1, node.parent, {box, side}};
                std::ranges::replace(next.boxes, box,
                                     static_cast<Cell>(box + generator_.travel(side)));
                add(next, all_boxes(next));
            }
        }
    }
}

std::vector<BoxMove> Reroute::solution_through(std::uint32_t index) const {
    std::vector<BoxMove> pushes;
    for (; index != 0; index = nodes_[index].parent) {
        const Node& node = nodes_[index];
        if (node.runs_done == nodes_[node.parent].runs_done) {
            pushes.push_back(node.push);
        } else {
            const std::span<const BoxMove> next_run = runs_[node.runs_done - 1];
            pushes.insert(pushes.end(), next_run.rbegin(), next_run.rend());
        }
    }
    std::ranges::reverse(pushes);
    return pushes;
}

}  // namespace sokoscope::solver
