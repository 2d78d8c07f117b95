#include "classroom/scramble.h"

#include <algorithm>
#include <numeric>
#include <string>
#include <unordered_set>

namespace sokoscope {
namespace {

class Scrambler {
public:
    explicit Scrambler(const Board& board)
        : board_(board), distance_(board.cell_count(), -1), mark_(board.cell_count()) {
        measure_distances();
        for (const Cell cell : board.floor_cells()) {
            if (!board.is_goal(cell)) {
                store({{cell, board.floor_goals()}});
            }
        }
    }

    Scramble run(std::size_t breadth, std::uint64_t most_work) {
        std::size_t best = 0;
        int best_proved = 0;
        int complete_depth = 0;  // Every position this near to solved has been stored.
        bool trimmed = false;
        for (std::size_t first = 0; first < nodes_.size() && work_ < most_work;) {
            const std::size_t end = nodes_.size();
            const std::vector<std::size_t> layer = most_scattered(first, end, breadth);
            trimmed = trimmed || layer.size() < end - first;
            for (const std::size_t node : layer) {
                pull_every_box(node);
            }
            complete_depth += trimmed ? 0 : 1;
            for (std::size_t node = end; node < nodes_.size(); ++node) {
                // A position that no complete layer holds lies beyond them all.
                const int proved = std::max(complete_depth + (trimmed ? 1 : 0), nodes_[node].bound);
                if (proved > best_proved || (proved == best_proved && is_better(node, best, end))) {
                    best = node;
                    best_proved = proved;
                }
            }
            first = end;
        }
        Scramble result{nodes_[best].position, {}, best_proved, work_};
        for (std::size_t node = best; nodes_[node].parent; node = *nodes_[node].parent) {
            result.pushes.push_back(nodes_[node].undo);
        }
        return result;
    }

private:
    struct Node {
        Position position;
        std::optional<std::size_t> parent;
        Push undo;      // Leads back to the parent.
        int bound = 0;  // Each box needs at least the pushes to its nearest goal.
    };

    // A deeper position, or in the same layer one with fewer boxes left on their goals.
    bool is_better(std::size_t node, std::size_t best, std::size_t layer_start) const {
        return best < layer_start || boxes_on_goals(board_, nodes_[node].position) <
                                         boxes_on_goals(board_, nodes_[best].position);
    }

    void measure_distances() {
        std::vector<Cell> reached = board_.floor_goals();
        for (const Cell goal : reached) {
            distance_[goal] = 0;
        }
        for (std::size_t i = 0; i < reached.size(); ++i) {
            for (const Direction direction : all_directions) {
                const Cell to = board_.neighbour(reached[i], direction);
                if (board_.is_floor(to) && board_.is_floor(board_.neighbour(to, direction)) &&
                    distance_[to] < 0) {
                    distance_[to] = distance_[reached[i]] + 1;
                    reached.push_back(to);
                }
            }
        }
    }

    // Marks the player's region with `stamp_`, and returns its first cell.
    Cell flood(const Position& position) {
        stamp_ += 2;
        for (const Cell box : position.boxes) {
            mark_[box] = stamp_ - 1;
        }
        region_.assign(1, position.player);
        mark_[position.player] = stamp_;
        for (std::size_t i = 0; i < region_.size(); ++i) {
            for (const Direction direction : all_directions) {
                const Cell next = board_.neighbour(region_[i], direction);
                if (board_.is_floor(next) && mark_[next] < stamp_ - 1) {
                    mark_[next] = stamp_;
                    region_.push_back(next);
                }
            }
        }
        work_ += region_.size() + position.boxes.size() + work_of_storing;
        return std::ranges::min(region_);
    }

    void store(Node node) {
        std::u16string key(node.position.boxes.begin(), node.position.boxes.end());
        key += static_cast<char16_t>(flood(node.position));
        if (seen_.insert(std::move(key)).second) {
            for (const Cell box : node.position.boxes) {
                node.bound += distance_[box];
            }
            nodes_.push_back(std::move(node));
        }
    }

    void pull_every_box(std::size_t node) {
        const Position position = nodes_[node].position;
        flood(position);
        std::vector<Push> pulls;
        for (const Cell box : position.boxes) {
            for (const Direction direction : all_directions) {
                const Cell to = board_.neighbour(box, direction);
                if (mark_[to] == stamp_ && mark_[board_.neighbour(to, direction)] == stamp_) {
                    pulls.push_back({box, direction});
                }
            }
        }
        for (const auto [box, direction] : pulls) {
            const Cell to = board_.neighbour(box, direction);
            Position next = position;
            next.move_box(box, to);
            next.player = board_.neighbour(to, direction);
            store({std::move(next), node, {to, opposite(direction)}});
        }
    }

    // The sort is stable, so every library breaks ties alike.
    std::vector<std::size_t> most_scattered(std::size_t first, std::size_t end,
                                            std::size_t most) const {
        std::vector<std::size_t> layer(end - first);
        std::iota(layer.begin(), layer.end(), first);
        if (layer.size() > most) {
            std::stable_sort(layer.begin(), layer.end(), [&](std::size_t a, std::size_t b) {
                return nodes_[a].bound > nodes_[b].bound;
            });
            layer.resize(most);
        }
        return layer;
    }

    static constexpr std::uint64_t work_of_storing = 30;

    const Board& board_;
    std::vector<int> distance_;  // By cell: pulls from the nearest goal.
    std::vector<Node> nodes_;    // Layer after layer.
    std::unordered_set<std::u16string> seen_;
    std::vector<std::uint32_t> mark_;
    std::uint32_t stamp_ = 0;
    std::vector<Cell> region_;
    std::uint64_t work_ = 0;
};

}  // namespace

Scramble scramble(const Board& board, std::size_t breadth, std::uint64_t most_work) {
    return Scrambler(board).run(breadth, most_work);
}

}  // namespace sokoscope
