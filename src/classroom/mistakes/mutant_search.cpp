#include "classroom/mistakes/mutant_search.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <iterator>
#include <queue>
#include <tuple>
#include <unordered_map>

#include "classroom/seeded_random.h"
#include "core/walk.h"
#include "deadlock/detector.h"

namespace sokoscope {
namespace {

DirectionOrder order_by_seed(std::uint64_t seed) {
    DirectionOrder order = all_directions;
    SeededRandom random(seed);
    for (int place = 1; seed != 0 && place < 4; ++place) {
        std::swap(order[place], order[random.below(place + 1)]);
    }
    return order;
}

class MutantSearch {
public:
    MutantSearch(const Level& level, const Assignment& assignment, const Program& program,
                 const SearchStyle& style)
        : set_(assignment),
          program_(program),
          style_(style),
          space_(level, assignment.metric, assignment.real_costs(), order_by_seed(style.seed)),
          detector_(space_.level().board, style.rules),
          heuristic_(make_heuristic(style.heuristic, space_.level())) {}

    std::string run() {
        const Position& start = space_.level().start;
        add({{.position = start,
              .before = start,
              .listed_boxes = start.boxes,
              .level = &space_.level()}},
            {});
        if (program_.start_unmarked) {
            seen_.clear();
        }
        std::string text;
        for (std::size_t lines = 0; !frontier_.empty();) {
            const Entry& entry = entries_[frontier_.top().entry];
            frontier_.pop();
            if (!take(entry)) {
                continue;
            }
            if (entry.node.depth > 0 && is_goal(entry.node)) {
                return text;
            }
            if (++lines > style_.most_lines) {
                return text + "...\n";
            }
            text += fmt::format("{}{}\n", entry.path.empty() ? "-" : entry.path,
                                set_.uses_h() ? fmt::format(" h={}", entry.h) : "");
            if (expand(entry, lines)) {
                return text;
            }
        }
        return text;
    }

private:
    using Visited = Program::Visited;

    struct Entry {
        SearchNode node;
        std::string path;
        double g = 0;
        double h = 0;
    };
    struct Ticket {
        double priority = 0;
        std::ptrdiff_t tie_break = 0;
        std::ptrdiff_t entry = 0;

        bool operator<(const Ticket& other) const {
            return std::tie(other.priority, other.tie_break) < std::tie(priority, tie_break);
        }
    };
    struct Seen {
        Entry* best = nullptr;
        bool is_closed = false;
    };

    std::uint64_t key_of(const SearchNode& node) const {
        return program_.key ? program_.key(node) : node.state;
    }
    bool is_goal(const SearchNode& node) const {
        return program_.is_goal ? program_.is_goal(node) : space_.is_solved(node.state);
    }

    // Returns false for an entry that a cheaper one has replaced.
    bool take(const Entry& entry) {
        if (entry.node.depth == 0 && program_.start_unmarked) {
            return true;
        }
        Seen& seen = seen_[key_of(entry.node)];
        seen.is_closed = seen.is_closed || program_.keeps_copies() || seen.best == &entry;
        return program_.keeps_copies() || seen.best == &entry;
    }

    // Returns true if the search ends on storing a goal.
    bool expand(const Entry& parent, std::size_t age) {
        const std::vector<StateSpace::Edge> edges = space_.edges_from(parent.node.state);
        for (const StateSpace::Edge& edge : edges) {
            Entry next = child_of(parent, edge);
            if (program_.refuses(next.node) ||
                (edge.pushed_to && detector_.check_push(next.node.position, *edge.pushed_to))) {
                continue;
            }
            if (program_.tests_goal_early && is_goal(next.node)) {
                return true;
            }
            const Seen seen = seen_[key_of(next.node)];
            const bool is_cheaper =
                seen.best != nullptr && next.g < seen.best->g &&
                program_.visited != Visited::first_path_kept &&
                (seen.is_closed
                     ? program_.may_reopen(set_) && set_.algorithm != Algorithm::greedy
                     : set_.minds_costs() || program_.visited == Visited::always_reopens);
            if (is_cheaper && program_.visited == Visited::first_rank_kept) {
                next.h = seen.best->h;
                *seen.best = std::move(next);
            } else if (program_.keeps_copies()
                           ? program_.visited == Visited::none || !seen.is_closed
                           : seen.best == nullptr || is_cheaper) {
                add(std::move(next),
                    {.parent_g = parent.g, .parent_h = set_.h_weight * parent.h, .age = 1.0 * age});
            }
        }
        return false;
    }

    Entry child_of(const Entry& parent, const StateSpace::Edge& edge) const {
        const Board& board = space_.level().board;
        const SearchNode& from = parent.node;
        Entry next{{edge.to, from.position, from.position, from.listed_boxes, from.depth + 1,
                    edge.direction, from.direction, edge.pushed_to.value_or(0), from.level},
                   parent.path,
                   program_.g_after(parent.g, set_.h_weight * parent.h, edge.cost,
                                    edge.pushed_to.has_value(), set_)};
        if (set_.metric == Metric::pushes) {
            next.node.position.player =
                static_cast<Cell>(*edge.pushed_to - 2 * board.offset(edge.direction));
            const Route walk = walk_to(board, from.position, next.node.position.player).value();
            std::ranges::transform(walk, std::back_inserter(next.path),
                                   [](Direction step) { return letter_of(step); });
        }
        take_step(board, next.node.position, edge.direction);
        next.path += letter_of(edge.direction, edge.pushed_to.has_value());
        program_.move_listed_box(next.node.listed_boxes,
                                 edge.pushed_to ? next.node.position.player : 0,
                                 next.node.pushed_to);
        return next;
    }

    std::ptrdiff_t tie_break(const Entry& entry, std::ptrdiff_t number) const {
        using enum SearchStyle::Ties;
        switch (set_.algorithm == Algorithm::bfs ? oldest : style_.ties) {
            case oldest: return number;
            case newest: return -number;
            case deepest: return -entry.node.depth;
            default: return 0;
        }
    }

    void add(Entry entry, Ranks ranks) {
        constexpr int largest_h = 1000;
        entry.h = !set_.uses_h() ? 0
                  : program_.h   ? program_.h(entry.node)
                                 : std::min(heuristic_->value_of(entry.node.position), largest_h);
        ranks.g = entry.g;
        ranks.h = set_.h_weight * entry.h;
        const auto number = static_cast<std::ptrdiff_t>(entries_.size());
        frontier_.push({program_.priority_of(ranks, set_), tie_break(entry, number), number});
        Entry& added = entries_.emplace_back(std::move(entry));
        Seen& seen = seen_[key_of(added.node)];
        seen = {&added, seen.is_closed && program_.keeps_copies()};
    }

    const Assignment& set_;
    const Program& program_;
    const SearchStyle& style_;

    StateSpace space_;
    DeadlockDetector detector_;
    std::unique_ptr<Heuristic> heuristic_;
    std::deque<Entry> entries_;
    std::priority_queue<Ticket> frontier_;
    std::unordered_map<std::uint64_t, Seen> seen_;
};

}  // namespace

std::string trace_of_program(const Level& level, const Assignment& assignment,
                             const Program& program, const SearchStyle& style) {
    return MutantSearch(level, assignment, program, style).run();
}

}  // namespace sokoscope
