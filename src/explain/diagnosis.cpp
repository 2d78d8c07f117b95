#include "explain/diagnosis.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <set>
#include <tuple>
#include <utility>

#include "core/region.h"
#include "deadlock/detector.h"
#include "explain/legs.h"

namespace sokoscope {
namespace {

constexpr std::size_t most_ways_out = 12;
// The limit is on positions times floor cells, so a large board takes no longer than a small one.
constexpr std::size_t most_work_to_unfold = 2'000'000;

// A breadth-first search by pushes, with only the culprits on the board. It stops at every position
// that a plain rule calls dead.
class Unfolding {
public:
    struct Node {
        Position position;
        std::size_t parent = 0;
        Push push;
        std::optional<Rule> caught;
        bool is_dead_end = false;  // Every push from here is a duplicate or a deadlock.
    };

    explicit Unfolding(const Level& level)
        : level_(level),
          detector_(level.board, plain_rules),
          region_(level.board),
          walked_(level.board.cell_count()) {}

    // True if nothing was left out.
    bool unfold(std::optional<Push> first = std::nullopt) {
        const Board& board = level_.board;
        nodes_ = {{level_.start}};
        seen_.clear();
        walked_.assign(board.cell_count(), false);
        is_new(level_.start);
        for (std::size_t next = 0; next < nodes_.size(); ++next) {
            if (nodes_[next].caught) {
                continue;
            }
            nodes_[next].is_dead_end = true;
            for (const Push push :
                 next == 0 && first ? std::vector{*first} : pushes_from(nodes_[next].position)) {
                if (nodes_.size() * board.floor_cells().size() > most_work_to_unfold) {
                    nodes_[next].is_dead_end = false;
                    return false;
                }
                add(next, push);
            }
        }
        return true;
    }

    const std::vector<Node>& nodes() const { return nodes_; }
    bool was_walked(Cell cell) const { return walked_[cell]; }

    std::vector<Push> pushes_to(std::size_t node) const {
        std::vector<Push> pushes;
        for (; node != 0; node = nodes_[node].parent) {
            pushes.push_back(nodes_[node].push);
        }
        std::ranges::reverse(pushes);
        return pushes;
    }

    std::vector<Push> pushes_from(const Position& position) {
        region_.fill(position.player, position.boxes);
        for (const Cell cell : region_.cells()) {
            walked_[cell] = true;
        }
        return pushes_within(region_, level_.board, position.boxes);
    }

private:
    bool is_new(const Position& position) {
        region_.fill(position.player, position.boxes);
        return seen_.emplace(std::ranges::min(region_.cells()), position.boxes).second;
    }

    void add(std::size_t parent, Push push) {
        const Cell to = level_.board.neighbour(push.box, push.direction);
        Position position = nodes_[parent].position;
        position.move_box(push.box, to);
        position.player = push.box;
        const std::optional<Rule> caught = detector_.check_push(position, to);
        if (caught || is_new(position)) {
            nodes_[parent].is_dead_end = nodes_[parent].is_dead_end && caught;
            nodes_.push_back({std::move(position), parent, push, caught});
        }
    }

    const Level& level_;
    DeadlockDetector detector_;
    Region region_;
    std::vector<Node> nodes_;
    std::set<std::pair<Cell, std::vector<Cell>>> seen_;
    std::vector<bool> walked_;
};

Deadlock in_each_others_way(const Level& alone) {
    const std::vector<Cell>& boxes = alone.start.boxes;
    if (boxes.size() == 1) {
        return {"No way round", "You cannot get round this box to bring it to a goal.", boxes};
    }
    return {"In each other's way",
            fmt::format("In whatever order they are pushed, these {} boxes cannot all reach goals.",
                        boxes.size()),
            boxes};
}

// By far the commonest reason is floor that the player cannot reach without causing a deadlock.
Deadlock deadlock_after_search(const Level& alone, const Unfolding& all) {
    std::vector<Cell> walked;
    std::vector<Cell> shut;
    for (const Cell cell : alone.board.floor_cells()) {
        if (!alone.start.has_box(cell)) {
            (all.was_walked(cell) ? walked : shut).push_back(cell);
        }
    }
    const std::vector<Cell>& boxes = alone.start.boxes;
    const std::string these =
        boxes.size() == 1 ? "this box" : fmt::format("these {} boxes", boxes.size());
    if (shut.size() > walked.size()) {
        return {"Shut in", fmt::format("There is no way out past {} without a deadlock.", these),
                boxes, std::move(walked)};
    }
    if (!shut.empty()) {
        return {"Shut out",
                fmt::format("You cannot get to the floor behind {} without a deadlock.", these),
                boxes, std::move(shut)};
    }
    return in_each_others_way(alone);
}

Deadlock end_of_way(const Level& end) {
    if (auto deadlock = plain_deadlock(end)) {
        return std::move(*deadlock);
    }
    std::vector<Cell> astray = end.start.boxes;
    std::erase_if(astray, [&](Cell box) { return end.board.is_goal(box); });
    return {"No further", "From here too, these boxes cannot all be brought to goals.",
            std::move(astray)};
}

// The pushes that a hopeful player would try. They bring the most boxes to goals, and end in a
// deadlock that was forced, or at least was not an obvious blunder. If several tie, the shortest
// wins.
WayOut way_out_by(const Level& alone, Unfolding& unfolding, Push first) {
    unfolding.unfold(first);
    const std::vector<Unfolding::Node>& nodes = unfolding.nodes();
    const auto merit = [&](const Unfolding::Node& node) {
        const Unfolding::Node& last_alive = node.caught ? nodes[node.parent] : node;
        return std::tuple(boxes_on_goals(alone.board, last_alive.position), last_alive.is_dead_end,
                          node.caught);
    };
    const auto best = std::ranges::max_element(nodes.begin() + 1, nodes.end(), {}, merit);
    return {unfolding.pushes_to(best - nodes.begin()),
            end_of_way(alone.starting_at(best->position))};
}

void explain_by_search(const Level& alone, Diagnosis& diagnosis) {
    Unfolding unfolding(alone);
    diagnosis.deadlock =
        unfolding.unfold() ? deadlock_after_search(alone, unfolding) : in_each_others_way(alone);
    const std::vector<Push> firsts = unfolding.pushes_from(alone.start);
    if (firsts.size() > most_ways_out) {
        return;
    }
    for (const Push first : firsts) {
        diagnosis.ways_out.push_back(way_out_by(alone, unfolding, first));
    }
    std::ranges::stable_sort(diagnosis.ways_out, std::greater(),
                             [](const WayOut& way) { return way.pushes.size(); });
}

}  // namespace

std::optional<Diagnosis> diagnose(const Level& lost, std::span<const Cell> suspects,
                                  const SolveOptions& options) {
    std::optional<Evidence> seen = find_deadlock(lost.board, lost.start);
    std::optional<Culprits> culprits =
        find_culprits(lost, seen ? std::span<const Cell>(seen->boxes) : suspects, options);
    if (!culprits) {
        return std::nullopt;
    }
    const Level alone = with_only(lost, culprits->boxes);
    Diagnosis diagnosis{std::move(*culprits)};
    if (auto deadlock = plain_deadlock(alone)) {
        diagnosis.deadlock = std::move(*deadlock);
        return diagnosis;
    }
    explain_by_search(alone, diagnosis);
    // If a corral is lost because of an empty goal inside it, all the boxes are needed to show
    // that.
    if (seen && seen->boxes.size() < diagnosis.culprits.boxes.size() &&
        std::ranges::includes(diagnosis.culprits.boxes, seen->boxes)) {
        diagnosis.deadlock = deadlock_of(std::move(*seen));
    }
    return diagnosis;
}

}  // namespace sokoscope
