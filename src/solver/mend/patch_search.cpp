#include "solver/mend/patch_search.h"

#include <functional>
#include <utility>

namespace sokoscope::solver {

PatchSearch::PatchSearch(ThreadContext& context, Way way, Gap& gap)
    : maze_(context.maze()),
      meter_(context.meter()),
      way_(way),
      tables_(context.tables(way)),
      gap_(gap),
      patch_(maze_),
      nodes_(meter_.memory()),
      queue_(meter_.memory()),
      seen_(std::size_t{1} << 12, meter_.memory()) {}

std::vector<Shove> PatchSearch::improve(const Situation& start, std::span<const Couple> couples,
                                        const Worth& worth, const Task& task) {
    // A whole search takes about as long as one expansion of the other engines.
    ++meter_.counters().visited;
    meter_.count_expansion();
    ++searches_;
    patch_.place(task.middle, start.boxes, worth);
    meter_.charge(900 + (150 + 15 * patch_.room_count()) * maze_.word_count() + 3 * couples.size());
    for (const Side side : all_sides) {
        landing_[side] = patch_.bits_of(tables_.generator.landing(side));
    }
    targets_ = patch_.bits_of(tables_.generator.targets());
    plant_root(start, couples, area_round(task, start.boxes));
    nodes_[0].score = nodes_[0].gap - worth.of(start.reach);

    int last = find_best(task.expansions);
    std::vector<Shove> shoves(nodes_[last].depth);
    for (; last != 0; last = nodes_[last].parent) {
        shoves[nodes_[last].depth - 1] = nodes_[last].shove;
    }
    return shoves;
}

// The nearest cells, as far as they hold enough boxes.
Bitboard PatchSearch::area_round(const Task& task, const Bitboard& boxes) const {
    Bitboard area = maze_.no_cells();
    int wanted = task.boxes;
    for (Word ring = patch_.bits_of(maze_.just(task.trouble)), seen = 0; ring != 0 && wanted > 0;) {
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

// A couple with only its partner in the area comes along too, for the sake of trades.
void PatchSearch::plant_root(const Situation& start, std::span<const Couple> couples,
                             const Bitboard& area) {
    still_boxes_ = start.boxes - area;
    still_ = patch_.bits_of(still_boxes_);
    Node root{.boxes = patch_.bits_of(start.boxes) & ~still_, .reach = patch_.bits_of(start.reach)};
    int spare_places = static_cast<int>(most_couples) - count_bits(root.boxes);
    to_partners_.clear();
    for (const Couple couple : couples) {
        const Cell box = couple[way_];
        const Cell partner = couple[reverse(way_)];
        if (area.has(box) || (area.has(partner) && spare_places-- > 0)) {
            root.cells[to_partners_.size()] = box;
            root.gap += to_partners_.emplace_back(gap_.to(partner, way_).data())[box];
        }
    }
    nodes_.assign(1, root);
    queue_.clear();
    is_new(root.boxes, root.reach);
}

// The deadlock tests are slow beside this search, so they see only the positions that gain.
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
        const Word places = way_ == Way::push
                                ? Patch::beside(reach, side) & Patch::beside(landing, side ^ 2)
                                : Patch::beside(reach & landing & Patch::beside(free, side), side);
        for (Word bits = boxes & places; bits != 0; bits &= bits - 1) {
            add_child(index, std::countr_zero(bits), side);
        }
    }
}

void PatchSearch::add_child(int parent, int bit, Side side) {
    const int to = way_ == Way::pull ? bit + Patch::offsets[side] : bit - Patch::offsets[side];
    const Word boxes = nodes_[parent].boxes ^ Word { 1 } << bit ^ Word { 1 } << to;
    if (way_ == Way::push && has_frozen_square(boxes | still_)) {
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
    child.shove = {patch_.cell_at(bit), side};
    move_box(child, child.shove.box, patch_.cell_at(to));
    child.score = child.gap - reach.worth;
    ++child.depth;
    child.parent = parent;
    queue_.push_back(std::int64_t{2 * child.score + 3 * child.depth} << 32 | std::ssize(nodes_));
    std::ranges::push_heap(queue_, std::greater{});
    nodes_.push_back(child);
}

// Whether a box that is off its target is in a square of four boxes or walls.
bool PatchSearch::has_frozen_square(Word boxes) const {
    Word squares = boxes | ~patch_.floor();
    squares &= Patch::beside(squares, 1);
    squares &= Patch::beside(squares, 2);
    squares |= Patch::beside(squares, 3);
    squares |= Patch::beside(squares, 0);
    return (squares & boxes & ~targets_) != 0;
}

// Hashes alone will do, since nothing is proved here.
bool PatchSearch::is_new(Word boxes, Word reach) {
    const std::uint64_t hash = mix(mix(searches_, reach), boxes);
    const auto tag = static_cast<std::uint32_t>(hash >> 32);
    return std::exchange(seen_[hash & (seen_.size() - 1)], tag) != tag;
}

// The box may trade partners with one other.
void PatchSearch::move_box(Node& node, Cell from, Cell to) const {
    const std::size_t own = std::ranges::find(node.cells, from) - node.cells.begin();
    const std::uint16_t* to_own = to_partners_[own];
    node.cells[own] = to;
    int least = to_own[to];
    std::size_t best = own;
    for (std::size_t other = 0; other < to_partners_.size(); ++other) {
        const Cell cell = node.cells[other];
        const int gap = to_partners_[other][to] + to_own[cell] - to_partners_[other][cell];
        best = gap < least ? other : best;
        least = std::min(gap, least);
    }
    std::swap(node.cells[own], node.cells[best]);
    node.gap += least - to_own[from];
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
