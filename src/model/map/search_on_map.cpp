#include "model/map/search_on_map.h"

#include <algorithm>
#include <utility>

namespace sokoscope {

void SearchOnMap::update(const Record& search, const std::shared_ptr<StateMap>& space,
                         const Tick& tick) {
    const bool is_new_search = std::exchange(serial_, search.serial()) != search.serial();
    if (is_new_search) {
        has_left_space_ = false;
        tree_job_.cancel();
        coming_tree_.reset();
        on_tree_.reset();
    }
    const bool is_same_map = on_space_ && on_space_->shared_map() == space;
    if (is_new_search || !is_same_map) {
        sweep_ = is_same_map ? 0 : 1;
        const std::shared_ptr<Colouring> before = std::move(on_space_);
        if (space) {
            on_space_ = std::make_shared<Colouring>(space, search.options().rules, before.get());
        }
    }

    constexpr double patience = 0.7;
    seconds_without_space_ = space ? 0 : seconds_without_space_ + tick.seconds;
    if (on_space_ && (ground == MapGround::space || !has_left_space_)) {
        follow_on_space(search, tick);
    }
    uses_tree_ = ground == MapGround::whichever
                     ? has_left_space_ || seconds_without_space_ > patience
                     : ground == MapGround::own_tree;
    if (uses_tree_) {
        follow_on_tree(search, tick);
    }
}

void SearchOnMap::follow_on_space(const Record& search, const Tick& tick) {
    constexpr double sweep_seconds = 0.6;
    sweep_ = tick.seconds > 0 ? std::min(sweep_ + tick.seconds / sweep_seconds, 1.0) : 1;
    on_space_->show_winnable(shows_winnable);
    on_space_->follow(search, tick.deadline);
    on_space_->cast_shadows(tick.deadline,
                            static_cast<int>(sweep_ * on_space_->map().tree.last_ring()));
    has_left_space_ = has_left_space_ || on_space_->is_mostly_beyond_rim();
}

void SearchOnMap::follow_on_tree(const Record& search, const Tick& tick) {
    constexpr double seconds_between_layouts = 0.4;
    tree_age_ += tick.seconds > 0 ? tick.seconds : seconds_between_layouts;
    try {
        if (const auto tree = tree_job_.take()) {
            coming_tree_ = std::make_shared<Colouring>(*tree, RuleSet::none());
        }
    } catch (const JobFailure&) {
        ground = MapGround::space;
    }
    if (coming_tree_) {
        coming_tree_->follow(search, tick.deadline);
        if (coming_tree_->is_up_with(search)) {
            on_tree_ = std::move(coming_tree_);
            tree_age_ = 0;
        }
    } else if (!tree_job_.pending() && tree_is_outgrown(search) &&
               (!on_tree_ || tree_age_ >= seconds_between_layouts)) {
        tree_job_.start(tree_of(search));
    }
    if (on_tree_) {
        on_tree_->follow(search, tick.deadline);
    }
}

bool SearchOnMap::tree_is_outgrown(const Record& search) const {
    const StateId root = root_of_tree(search);
    return !on_tree_ || on_tree_->map().search_states.front() != root ||
           on_tree_->map().map_states.size() <
               std::min<std::uint64_t>(search.counters().visited - root,
                                       StateMap::most_states_of_a_search);
}

bool SearchOnMap::is_settled(const Record& search) const {
    const Colouring* shown = colouring().get();
    return is_of(search) && !(uses_tree_ && tree_is_outgrown(search)) &&
           (shown == nullptr || (shown->is_up_with(search) && shown->has_all_shadows()));
}

}  // namespace sokoscope
