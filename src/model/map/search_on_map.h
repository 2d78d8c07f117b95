#pragma once

#include <memory>

#include "atlas/colouring.h"
#include "atlas/map_look.h"
#include "host/job.h"
#include "model/tick.h"

namespace sokoscope {

// Colours a map as a search goes on. That is usually the map of the level's states. If little of
// the search would be on that map, it uses a map of the search's own tree, which it lays out again
// as the tree grows.
class SearchOnMap {
public:
    // It may be given a different search than last time. `space` is null until that map is made.
    void update(const Record& search, const std::shared_ptr<StateMap>& space, const Tick& tick);

    // Null while there is nothing to show.
    const std::shared_ptr<Colouring>& colouring() const {
        return uses_tree_ ? on_tree_ : on_space_;
    }
    bool is_of(const Record& search) const { return serial_ == search.serial(); }
    bool is_settled(const Record& search) const;

    MapGround ground = MapGround::whichever;
    bool shows_winnable = false;

private:
    void follow_on_space(const Record& search, const Tick& tick);
    void follow_on_tree(const Record& search, const Tick& tick);
    bool tree_is_outgrown(const Record& search) const;

    std::uint64_t serial_ = 0;
    double seconds_without_space_ = 0;
    bool has_left_space_ = false;
    bool uses_tree_ = false;

    std::shared_ptr<Colouring> on_space_;
    double sweep_ =
        1;  // New rules spread from the centre outward, so that the user can see it happen.

    Job<SurveySearch> tree_job_;
    std::shared_ptr<Colouring> coming_tree_;
    std::shared_ptr<Colouring> on_tree_;
    double tree_age_ = 0;
};

}  // namespace sokoscope
