#pragma once

#include <memory>

#include "classroom/state_graph.h"
#include "model/tick.h"
#include "render/geometry.h"
#include "search/search.h"

namespace sokoscope::ui {

// "What the rules miss": the doomed states that a search's rules let through, as a share and as
// boards. It follows the search's rules and metric; make a new view for a new level.
class MissedView {
public:
    void update(const Search& search, const Tick& tick);
    void draw(Rect area);
    bool settled() const { return graph_ && !graph_->is_working(); }

private:
    std::optional<Rule> catcher() const;
    void draw_groups(Rect& area);
    void draw_chosen(Rect area) const;
    void draw_gallery(Rect area);

    std::unique_ptr<StateGraph> graph_;
    std::size_t group_ = 0;   // Among the groups that are not empty.
    std::size_t chosen_ = 0;  // Within that group.
};

}  // namespace sokoscope::ui
