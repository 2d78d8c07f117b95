#include <algorithm>
#include <utility>

#include "atlas/state_map.h"
#include "atlas/survey.h"
#include "deadlock/detector.h"
#include "search/successors.h"

namespace sokoscope {
namespace {

constexpr std::size_t budget_bytes_per_state = 64;

// BFS with no rules, a whole ring at a time.
class Surveyor {
public:
    Surveyor(const SurveySpace& request, const std::stop_token& stop,
             const std::function<void(MapId)>& report)
        : request_(request), stop_(stop), report_(report) {
        survey_.pushed_to = {0};
        if (is_solved(level_.board, level_.start)) {
            goals_.push_back(0);
        }
    }

    Survey explore() {
        survey_.extent = add_rings();
        if (survey_.extent != Extent::whole && !goals_.empty() && goals_.front() < tree_.size()) {
            survey_.extent = Extent::to_goal;
            tree_.ring_starts.resize(tree_.ring_of(goals_.front()) + 2);
        }
        if (survey_.extent != Extent::to_budget && !goals_.empty()) {
            survey_.goal = goals_.front();
        }
        tree_.parents.resize(tree_.size());
        tree_.parents.shrink_to_fit();
        survey_.pushed_to.resize(tree_.size());
        survey_.pushed_to.shrink_to_fit();
        survey_.index = index_of_states(store_, tree_.size());
        if (survey_.extent == Extent::whole) {
            trace_back_from_goals();
        }
        return std::move(survey_);
    }

private:
    Extent add_rings() {
        for (MapId id = 0; id < store_.size();) {
            const bool has_goal = !goals_.empty();
            const std::size_t most = has_goal ? request_.small : request_.budget;
            for (; id < tree_.size(); ++id) {
                expand(id);
                if (store_.size() > most || (id % 16 == 0 && must_stop())) {
                    return Extent::to_budget;
                }
            }
            if (store_.size() > tree_.size()) {
                tree_.ring_starts.push_back(static_cast<MapId>(store_.size()));
            }
            if (report_ && store_.size() > reported_ + 20'000) {
                report_(reported_ = tree_.size());
            }
        }
        return Extent::whole;
    }

    bool must_stop() const {
        return stop_.stop_requested() ||
               store_.memory_bytes() > request_.budget * budget_bytes_per_state + (1 << 20);
    }

    bool is_goal(MapId id) const { return std::ranges::binary_search(goals_, id); }

    void expand(MapId id) {
        if (is_goal(id)) {
            return;
        }
        store_.prefetch(id + 8);
        const State state = store_[id];
        for (const Move& move : successors_.of(state)) {
            const State next = store_.after(state, move);
            if (store_.contains(next)) {
                continue;
            }
            const MapId child = store_.add(next);
            tree_.parents.push_back(id);
            survey_.pushed_to.push_back(move.box);
            if (level_.board.is_goal(move.box)) {
                store_.unpack(next, position_);
                if (is_solved(level_.board, position_)) {
                    goals_.push_back(child);
                }
            }
        }
    }

    // Whatever leads to a state that can be won can be won.
    void trace_back_from_goals() {
        survey_.can_win.assign(tree_.size(), 0);
        if (goals_.empty()) {
            return;
        }
        StateFinder finder(level_, request_.metric);
        std::vector<std::pair<MapId, MapId>> edges_backward;
        for (MapId id = 0; id < tree_.size() && !stop_.stop_requested(); ++id) {
            if (is_goal(id)) {
                continue;
            }
            for (const Move& move : successors_.of(store_[id])) {
                const State next = store_.after(store_[id], move);
                edges_backward.emplace_back(
                    finder.find(survey_.index, store_.boxes_of(next).words, next.player).value(),
                    id);
            }
        }
        std::ranges::sort(edges_backward);
        std::vector<MapId> waiting = goals_;
        while (!waiting.empty()) {
            const MapId state = waiting.back();
            waiting.pop_back();
            if (std::exchange(survey_.can_win[state], 1) == 0) {
                for (const auto& edge : std::ranges::equal_range(edges_backward, state, {},
                                                                 &std::pair<MapId, MapId>::first)) {
                    waiting.push_back(edge.second);
                }
            }
        }
    }

    const SurveySpace& request_;
    const std::stop_token& stop_;
    const std::function<void(MapId)>& report_;
    const Level& level_ = request_.level;
    StateStore store_{level_, request_.metric};
    Successors successors_{level_, {.metric = request_.metric, .order = request_.order}, store_};
    Survey survey_;
    RadialTree& tree_ = survey_.tree;
    std::vector<MapId> goals_;
    Position position_;
    MapId reported_ = 0;
};

}  // namespace

Survey SurveySpace::run(const std::stop_token& stop,
                        const std::function<void(Progress)>& report) const {
    Survey survey = Surveyor(*this, stop, report).explore();
    lay_out(survey, level.board, true);
    return survey;
}

SurveySpace space_of(const Record& search) {
    const SearchOptions& options = search.options();
    return {search.level(), options.metric == Metric::pushes ? Metric::pushes : Metric::moves,
            options.order};
}

std::uint32_t live_leaf_shares(const Survey& space) {
    // On a small map, single dead states must stay apart.
    return space.tree.size() > 20'000 ? 12 : 4;
}

void lay_out(Survey& space, const Board& board, bool narrows_dead_leaves) {
    RadialTree& tree = space.tree;
    const DeadlockDetector rules(board, {Rule::corners, Rule::squares});
    std::vector<std::uint8_t> is_dead(tree.size());
    for (MapId state = 1; state < tree.size(); ++state) {
        is_dead[state] = is_dead[tree.parents[state]] != 0 || rules.rule_at(space.pushed_to[state]);
    }
    tree.lay_out(is_dead, narrows_dead_leaves ? live_leaf_shares(space) : 1);
}

}  // namespace sokoscope
