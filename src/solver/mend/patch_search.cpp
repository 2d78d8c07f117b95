#include "solver/mend/patch_search.h"

namespace sokoscope::solver {

PatchSearch::PatchSearch(ThreadContext& context, Gap& gap)
    : context_(context),
      maze_(context.maze()),
      meter_(context.meter()),
      gap_(gap),
      patch_(maze_),
      nodes_(meter_.memory()),
      queue_(meter_.memory()),
      seen_(std::size_t{1} << 15, meter_.memory()) {}

// The nearest boxes may move. A couple whose other box is near comes along, for the sake of trades.
PatchSearch::Node PatchSearch::make_root(const Situation& start, std::span<const Couple> couples) {
    Node root{.reach = patch_.bits_of(start.reach)};
    const Word boxes = patch_.bits_of(start.boxes);
    Bitboard near = maze_.no_cells();
    still_ = start.boxes;
    int moving = 0;
    for (Word ring = patch_.bits_of(maze_.just(task_.centre)), seen = 0;
         ring != 0 && moving < task_.boxes;) {
        for (Word bits = ring; bits != 0 && moving < task_.boxes; bits &= bits - 1) {
            const Cell cell = patch_.cell_at(std::countr_zero(bits));
            near.add(cell);
            if (still_.has(cell)) {
                still_.remove(cell);
                ++moving;
            }
        }
        seen |= ring;
        ring = Patch::widened(ring) & patch_.floor() & ~seen;
    }
    still_bits_ = patch_.bits_of(still_);
    root.boxes = boxes & ~still_bits_;

    to_partners_.clear();
    for (const Couple couple : couples) {
        const Cell box = couple[task_.way];
        const Cell partner = couple[reverse(task_.way)];
        moving -= near.has(box) ? 1 : 0;
        if (near.has(box) || (near.has(partner) && to_partners_.size() + moving < most_couples)) {
            root.cells[to_partners_.size()] = box;
            root.gap += to_partners_.emplace_back(gap_.to(partner, task_.way))[box];
        }
    }
    root.score = root.gap - task_.worth->of(start.reach);
    return root;
}

Situation PatchSearch::situation_of(const Node& node) const {
    Bitboard boxes = still_;
    for (const Cell box : std::span(node.cells).first(to_partners_.size())) {
        boxes.add(box);
    }
    return maze_.situation(boxes, patch_.cell_at(std::countr_zero(node.reach)));
}

// Hashes alone will do, since nothing is proved here.
bool PatchSearch::is_new(Word boxes, Word reach) {
    const std::uint64_t hash = mix(boxes, (reach + searches_) * 0x9e3779b97f4a7c15);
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

void PatchSearch::add_child(int parent, int bit, Side side) {
    const int to = bit + (task_.way == Way::pull ? 1 : -1) * Patch::offsets[side];
    const Word boxes = nodes_[parent].boxes ^ Word { 1 } << bit ^ Word { 1 } << to;
    if (1 && task_.way == Way::push) {
        const Word solid = boxes | still_bits_ | ~patch_.floor();
        Word squares = solid & Patch::beside(solid, 1);
        squares &= Patch::beside(squares, 2);
        squares |= Patch::beside(squares, 3);
        squares |= Patch::beside(squares, 0);
        if ((squares & (boxes | still_bits_) & ~targets_) != 0) {
            return;
        }
    }
    const Patch::Reach reach =
        patch_.reach_from(Word{1} << (to + Patch::offsets[side]), boxes | still_bits_);
    meter_.charge(40 + 3 * patch_.room_count());
    if (!is_new(boxes, reach.cells)) {
        ++meter_.counters().duplicates;
        return;
    }
    ++meter_.counters().visited;
    meter_.charge(30 + 2 * to_partners_.size());
    Node child = nodes_[parent];
    child.boxes = boxes;
    child.reach = reach.cells;
    child.shove = {patch_.cell_at(bit), side};
    move_box(child, child.shove.box, patch_.cell_at(to));
    child.score = child.gap - reach.size;
    ++child.depth;
    child.parent = parent;
    queue_.push_back(std::uint64_t(4 * (child.score + (1 << 24)) + 6 * child.depth) << 32 |
                     nodes_.size());
    std::ranges::push_heap(queue_, std::greater{});
    nodes_.push_back(child);
}

void PatchSearch::expand(int index) {
    meter_.charge(60);
    meter_.count_expansion();
    const Word boxes = nodes_[index].boxes;
    const Word reach = nodes_[index].reach;
    const Word free = patch_.floor() & ~boxes & ~still_bits_;
#pragma GCC unroll 4
    for (const Side side : all_sides) {
        const Word stands =
            task_.way == Way::push
                ? Patch::beside(reach, side) & Patch::beside(free & landing_[side], side ^ 2)
                : Patch::beside(reach & landing_[side] & Patch::beside(free, side), side);
        for (Word bits = boxes & stands; bits != 0; bits &= bits - 1) {
            add_child(index, std::countr_zero(bits), side);
        }
    }
}

std::vector<Shove> PatchSearch::improve(const Situation& start, std::span<const Couple> couples,
                                        Task task) {
    task_ = task;
    ++searches_;
    WayTables& tables = context_.tables(task.way);
    generator_ = &tables.generator;
    patch_.place(task.middle, start.boxes, *task.worth);
    meter_.charge(600 + (100 + 10 * patch_.room_count()) * maze_.word_count() + 2 * couples.size());
    for (const Side side : all_sides) {
        landing_[side] = patch_.bits_of(generator_->landing(side));
    }
    targets_ = patch_.bits_of(generator_->targets());
    nodes_.assign(1, make_root(start, couples));
    queue_.clear();
    is_new(nodes_[0].boxes, nodes_[0].reach);
    ++meter_.counters().visited;
    expand(0);

    int best = 0;
    int deaths = 0;
    for (int left = task.patience; left > 0 && !queue_.empty(); --left) {
        std::ranges::pop_heap(queue_, std::greater{});
        const int index = static_cast<int>(queue_.back() & 0xffffffff);
        queue_.pop_back();
        if (nodes_[index].score < nodes_[best].score) {
            const Situation situation = situation_of(nodes_[index]);
            if (tables.pruner.broken_rule(situation, std::nullopt) != nullptr) {
                if (++deaths > 3) {
                    break;
                }
                continue;
            }
            best = index;
            left = 60;
        }
        expand(index);
    }
    std::vector<Shove> shoves(nodes_[best].depth);
    for (; best != 0; best = nodes_[best].parent) {
        shoves[nodes_[best].depth - 1] = nodes_[best].shove;
    }
    return shoves;
}

}  // namespace sokoscope::solver
