#pragma once

#include <utility>

#include "model/watch/watch.h"
#include "render/geometry.h"

namespace sokoscope::ui {

// "What the rules miss": the doomed states that a search's rules let through, as a share and as
// boards. Make a new view for a new level.
class MissedView {
public:
    void draw(const Watch& watch, Rect area);

private:
    std::optional<Rule> catcher() const;
    void draw_groups(Rect& area);
    void draw_chosen(Rect area) const;
    void draw_pager(Rect bar, std::size_t per_page);
    void draw_gallery(Rect area);

    const Misses* misses_ = nullptr;  // While drawing.
    std::pair<Metric, RuleSet> subject_;
    std::size_t group_ = 0;   // Among the groups that are not empty.
    std::size_t chosen_ = 0;  // Within that group.
};

}  // namespace sokoscope::ui
