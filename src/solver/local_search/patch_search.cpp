#include "solver/local_search/patch_search.h"

#include <functional>
#include <utility>

namespace sokoscope::solver {

namespace {

constexpr std::size_t seen_slots = 4096;
// The queue is ordered by a weighted sum of a node's score and its depth.
constexpr int priority_per_score = 2;
constexpr int priority_per_depth = 3;

}  // namespace

PatchSearch::PatchSearch(ThreadContext& context, SearchDirection direction, PairCosts& pair_costs)
    : maze_(context.maze()),
      meter_(context.meter()),
      direction_(direction),
      tables_(context.tables(direction)),
      pair_costs_(pair_costs),
      patch_(maze_),
      nodes_(meter_.memory()),
      queue_(meter_.memory()),
      seen_(seen_slots, meter_.memory()) {}

std::vector<BoxMove> PatchSearch::improve(const Situation& start, std::span<const BoxPair> pairs,
                                          const Mobility& mobility, const Task& task) {
    // A whole search takes about as long as one expansion of the other engines.
    ++meter_.counters().visited;
    meter_.count_expansion();
    ++searches_;
    patch_.place(task.middle, start.boxes, mobility);
    meter_.charge(900 + (150 + 15 * patch_.room_count()) * maze_.word_count() + 3 * pairs.size());
    for (const Side side : all_sides) {
        landing_[side] = patch_.bits_of(tables_.generator.landing(side));
    }
    targets_ = patch_.bits_of(tables_.generator.targets());
    make_root(start, pairs, area_around(task, start.boxes));
    nodes_[0].score = nodes_[0].cost - mobility.of(start.reach);

    int last = find_best(task.expansions);
    std::vector<BoxMove> box_moves(nodes_[last].depth);
    for (; last != 0; last = nodes_[last].parent) {
        box_moves[nodes_[last].depth - 1] = nodes_[last].box_move;
    }
    if (Observer* observer = meter_.observer()) {
        observer->recreates(direction_, start, patch_.cells(), task.defect, box_moves);
    }
    return box_moves;
}

// The cells nearest to the defect, until they hold as many boxes as the task allows.
Bitboard PatchSearch::area_around(const Task& task, const Bitboard& boxes) const {
    Bitboard area = maze_.no_cells();
    int wanted = task.boxes;
    for (Word ring = patch_.bits_of(maze_.just(task.defect)), seen = 0; ring != 0 && wanted > 0;) {
        for (Word bits = ring; bits != 0 && wanted > 0; bits &= bits - 1) {
            const Cell cell = patch_.cell_at(std::countr_zero(bits));
            area.add(cell);
            wanted -= boxes.has(cell) ? 1 : 0;
        }
        seen |= ring;
        ring = Patch::widened(ring) & patch_.floor() & ~seen;
    }
    return area;
}

// A pair is also included if only its partner is in the area, so that boxes can swap partners.
void PatchSearch::make_root(const Situation& start, std::span<const BoxPair> pairs,
                            const Bitboard& area) {
    still_boxes_ = start.boxes - area;
    still_ = patch_.bits_of(still_boxes_);
    Node root{.boxes = patch_.bits_of(start.boxes) & ~still_, .reach = patch_.bits_of(start.reach)};
    int spare_places = static_cast<int>(most_pairs) - count_bits(root.boxes);
    to_partners_.clear();
    for (const BoxPair pair : pairs) {
        const Cell box = pair[direction_];
        const Cell partner = pair[reverse(direction_)];
        if (area.has(box) || (area.has(partner) && spare_places-- > 0)) {
            root.cells[to_partners_.size()] = box;
            root.cost += to_partners_.emplace_back(pair_costs_.to(partner, direction_).data())[box];
        }
    }
    nodes_.assign(1, root);
    queue_.clear();
    is_new(root.boxes, root.reach);
}

// The deadlock tests are slow compared with this search, so only a new best position is tested.
int PatchSearch::find_best(int expansions) {
    constexpr int expansions_after_gain = 60;
    constexpr int most_deadlocks = 3;
    int best = 0;
    expand(0);
    for (int deadlocks = 0; expansions-- > 0 && deadlocks <= most_deadlocks && !queue_.empty();) {
        std::ranges::pop_heap(queue_, std::greater{});
        const auto index = static_cast<int>(queue_.back() & 0xffffffff);
        queue_.pop_back();
        if (nodes_[index].score < nodes_[best].score) {
            if (tables_.pruner.broken_rule(situation_of(nodes_[index]), std::nullopt) != nullptr) {
                ++deadlocks;
                continue;
            }
            best = index;
            expansions = expansions_after_gain;
        }
        expand(index);
    }
    return best;
}

void PatchSearch::expand(int index) {
    meter_.charge(90);
    const Word boxes = nodes_[index].boxes;
    const Word reach = nodes_[index].reach;
    const Word free = patch_.floor() & ~boxes & ~still_;
#pragma GCC unroll 4
    for (const Side side : all_sides) {
        const Word landing = free & landing_[side];
        const Word places =
            direction_ == SearchDirection::forward
                ? Patch::beside(reach, side) & Patch::beside(landing, opposite_side(side))
                : Patch::beside(reach & landing & Patch::beside(free, side), side);
        for (Word bits = boxes & places; bits != 0; bits &= bits - 1) {
            add_child(index, std::countr_zero(bits), side);
        }
    }
}

void PatchSearch::add_child(int parent, int bit, Side side) {
    const int to = direction_ == SearchDirection::backward ? bit + Patch::offsets[side]
                                                           : bit - Patch::offsets[side];
    const Word boxes = nodes_[parent].boxes ^ (Word{1} << bit) ^ (Word{1} << to);
    if (direction_ == SearchDirection::forward && has_frozen_square(boxes | still_)) {
        return;
    }
    meter_.charge(60 + 4 * patch_.room_count());
    const auto reach = patch_.reach_from(Word{1} << (to + Patch::offsets[side]), boxes | still_);
    if (!is_new(boxes, reach.cells)) {
        return;
    }
    meter_.charge(45 + 3 * to_partners_.size());
    Node child = nodes_[parent];
    child.boxes = boxes;
    child.reach = reach.cells;
    child.box_move = {patch_.cell_at(bit), side};
    move_box(child, child.box_move.box, patch_.cell_at(to));
    child.score = child.cost - reach.mobility;
    ++child.depth;
    child.parent = parent;
    const int priority = priority_per_score * child.score + priority_per_depth * child.depth;
    queue_.push_back(std::int64_t{priority} << 32 | std::ssize(nodes_));
    std::ranges::push_heap(queue_, std::greater{});
    nodes_.push_back(child);
}

// Whether a box that is off its target is in a square of four boxes or walls.
bool PatchSearch::has_frozen_square(Word boxes) const {
    Word squares = boxes | ~patch_.floor();
    squares &= Patch::beside(squares, right_side);
    squares &= Patch::beside(squares, bottom_side);
    squares |= Patch::beside(squares, left_side);
    squares |= Patch::beside(squares, top_side);
    return (squares & boxes & ~targets_) != 0;
}

// Comparing hashes is enough, because this search proves nothing.
bool PatchSearch::is_new(Word boxes, Word reach) {
    const std::uint64_t hash = mix(mix(searches_, reach), boxes);
    const auto tag = static_cast<std::uint32_t>(hash >> 32);
    return std::exchange(seen_[hash & (seen_.size() - 1)], tag) != tag;
}

// Moves the box, and swaps its partner with that of one other box if that lowers the cost.
void PatchSearch::move_box(Node& node, Cell from, Cell to) const {
    const std::size_t own = std::ranges::find(node.cells, from) - node.cells.begin();
    const std::uint16_t* to_own = to_partners_[own];
    node.cells[own] = to;
    int least = to_own[to];
    std::size_t best = own;
    for (std::size_t other = 0; other < to_partners_.size(); ++other) {
        const Cell cell = node.cells[other];
        const int cost = to_partners_[other][to] + to_own[cell] - to_partners_[other][cell];
        best = cost < least ? other : best;
        least = std::min(cost, least);
    }
    std::swap(node.cells[own], node.cells[best]);
    node.cost += least - to_own[from];
}

Situation PatchSearch::situation_of(const Node& node) const {
    Bitboard boxes = still_boxes_;
    for (const Cell box : std::span(node.cells).first(to_partners_.size())) {
        boxes.add(box);
    }
    meter_.charge(60 * maze_.word_count());
    return maze_.situation(boxes, patch_.cell_at(std::countr_zero(node.reach)));
}

}  // namespace sokoscope::solver
