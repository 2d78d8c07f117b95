#include "classroom/scramble.h"

#include <algorithm>
#include <functional>

#include "core/region.h"
#include "deadlock/squares.h"
#include "graph/moves.h"

namespace sokoscope {
namespace {

class Scrambler {
public:
    explicit Scrambler(const Board& board)
        : board_(board),
          distance_(board.cell_count()),
          seen_(board, {0, board.floor_goals()}, Metric::pushes, StateStore::Lookups::rare),
          moves_(board, seen_, all_directions),
          region_(board) {
        for (const Pull& pull : pulls_from_goals(board)) {
            distance_[pull.to] = pull.distance;
        }
        // The player may end in any of the regions that the goals leave.
        std::vector<bool> is_covered(board.cell_count());
        for (const Cell cell : board.floor_cells()) {
            if (!board.is_goal(cell) && !is_covered[cell]) {
                store({{cell, board.floor_goals()}});
                for (const Cell reached : region_.cells()) {
                    is_covered[reached] = true;
                }
            }
        }
    }

    Scramble run(std::size_t breadth, int most_pulls) {
        std::size_t best = 0;
        int best_proved = 0;
        // A new position lies beyond every layer that was stored in full.
        int full_layers = 0;
        bool all_full = true;
        for (std::size_t first = 0; first < nodes_.size() && most_pulls > 0; --most_pulls) {
            const std::size_t end = nodes_.size();
            full_layers += all_full ? 1 : 0;
            all_full = store_layer(pulls_from(first, end), breadth) && all_full;
            for (std::size_t node = end; node < nodes_.size(); ++node) {
                const int proved = std::max(full_layers, nodes_[node].bound);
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

    struct Option {
        std::size_t node = 0;
        Cell box = 0;
        Direction direction = Direction::up;
        int bound = 0;  // After the pull.
    };

    // A deeper position, or in the same layer one with fewer boxes left on their goals.
    bool is_better(std::size_t node, std::size_t best, std::size_t layer_start) const {
        return best < layer_start || boxes_on_goals(board_, nodes_[node].position) <
                                         boxes_on_goals(board_, nodes_[best].position);
    }

    void flood(const Position& position) {
        region_.fill(position.player, position.boxes);
        work_ += region_.cells().size() + position.boxes.size() + work_of_storing;
    }

    void store(Node node) {
        flood(node.position);
        if (const State state = seen_.state_of(node.position); !seen_.contains(state)) {
            seen_.add(state);
            nodes_.push_back(std::move(node));
        }
    }

    // Those that scatter the boxes most come first, and of these, those that clear a goal. The sort
    // is stable, so every library breaks ties alike.
    std::vector<Option> pulls_from(std::size_t first, std::size_t end) {
        std::vector<Option> pulls;
        for (std::size_t node = first; node < end; ++node) {
            flood(nodes_[node].position);
            for (const Move& pull : moves_.backward(seen_[node])) {
                const Cell box = board_.neighbour(pull.box, opposite(pull.direction));
                pulls.push_back({node, box, pull.direction,
                                 nodes_[node].bound + distance_[pull.box] - distance_[box]});
            }
        }
        std::ranges::stable_sort(pulls, std::greater{}, [&](const Option& pull) {
            return std::pair(pull.bound, -distance_[pull.box]);
        });
        return pulls;
    }

    // False if some pulls were left out.
    bool store_layer(const std::vector<Option>& pulls, std::size_t breadth) {
        const std::size_t most_nodes = nodes_.size() + breadth;
        for (const Option& pull : pulls) {
            if (nodes_.size() == most_nodes) {
                return false;
            }
            const Cell to = board_.neighbour(pull.box, pull.direction);
            Position next = nodes_[pull.node].position;
            next.move_box(pull.box, to);
            next.player = board_.neighbour(to, pull.direction);
            store({std::move(next), pull.node, {to, opposite(pull.direction)}, pull.bound});
        }
        return true;
    }

    static constexpr std::uint64_t work_of_storing = 30;

    const Board& board_;
    std::vector<int> distance_;  // By cell: pulls from the nearest goal.
    std::vector<Node> nodes_;    // Layer after layer.
    StateStore seen_;            // In the order of `nodes_`.
    Moves moves_;
    Region region_;
    std::uint64_t work_ = 0;
};

}  // namespace

Scramble scramble(const Board& board, std::size_t breadth, int most_pulls) {
    return Scrambler(board).run(breadth, most_pulls);
}

}  // namespace sokoscope
