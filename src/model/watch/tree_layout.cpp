#include "model/watch/tree_layout.h"

#include <algorithm>
#include <cmath>

namespace sokoscope {

std::uint64_t TreeLayout::Row::rank_at(double x) const {
    return static_cast<std::uint64_t>(
        std::clamp((x - left) / spacing, 0.0, std::max(static_cast<double>(states) - 1, 0.0)));
}

TreeLayout::TreeLayout(const Search& search, const TreeCamera& camera, Spot view_size,
                       double widest_gap)
    : search_(search),
      view_size_{std::max(view_size.x, 1.0), std::max(view_size.y, 1.0)},
      widest_gap_(widest_gap),
      rows_(search.layer_count()) {
    constexpr int rows_sampled = 1000;
    for (int depth = 0; depth < rows_; depth += 1 + rows_ / rows_sampled) {
        largest_row_ = std::max(largest_row_, static_cast<double>(search.layer(depth).states));
    }
    camera_ = kept_in_view(camera);
    tree_size_ = tree_size_at(camera_.zoom);
    origin_ = {view_size_.x / 2 - camera_.x * tree_size_.x,
               view_size_.y / 2 - camera_.y * tree_size_.y};
    slide_rows();
}

void TreeLayout::slide_rows() {
    constexpr int most_rows = 100;
    const double share = std::min(std::log2(camera_.zoom) / 2, 1.0);
    if (share == 0) {
        return;
    }
    const auto centred_x = [&](StateId state) {
        return centred_row(search_.depth(state)).x_of(search_.rank(state));
    };
    const double anchor_x = centred_x(camera_.anchor);
    for (const bool upwards : {true, false}) {
        std::optional<StateId> state = camera_.anchor;
        for (int step = 0; state && step < most_rows; ++step) {
            slides_[search_.depth(*state)] = share * (anchor_x - centred_x(*state));
            state = upwards ? search_.parent(*state) : nearest_below(*state);
        }
    }
}

// A child, or else the nearest cousin: in BFS and DFS a row is in the order of its parents.
std::optional<StateId> TreeLayout::nearest_below(StateId state) const {
    if (const std::vector<StateId> children = search_.children(state); !children.empty()) {
        return children[children.size() / 2];
    }
    const int depth = search_.depth(state) + 1;
    if (depth == rows_ || search_.layer(depth).states == 0) {
        return std::nullopt;
    }
    std::uint64_t low = 0;
    for (std::uint64_t high = search_.layer(depth).states - 1; low < high;) {
        const std::uint64_t middle = (low + high) / 2;
        if (search_.rank(*search_.parent(search_.state_at(depth, middle))) < search_.rank(state)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return search_.state_at(depth, low);
}

TreeLayout::Spot TreeLayout::tree_size_at(double zoom) const {
    return {std::min(view_size_.x * zoom, largest_row_ * widest_gap_ * 1.5),
            std::min(view_size_.y * zoom, rows_ * widest_gap_)};
}

int TreeLayout::depth_at(double y) const {
    return static_cast<int>(std::clamp((y - origin_.y) / row_gap(), 0.0, rows_ - 1.0));
}

TreeLayout::Row TreeLayout::row(int depth) const {
    Row slid = centred_row(depth);
    if (const auto slide = slides_.find(depth); slide != slides_.end()) {
        slid.left += slide->second;
    }
    return slid;
}

TreeLayout::Row TreeLayout::centred_row(int depth) const {
    const std::uint64_t states = search_.layer(depth).states;
    const double count = std::max(static_cast<double>(states), 1.0);
    const double width = tree_size_.x * std::sqrt(std::min(count / largest_row_, 1.0));
    return {origin_.x + (tree_size_.x - width) / 2, width / count, states};
}

TreeLayout::Spot TreeLayout::spot_of(StateId state) const {
    const int depth = search_.depth(state);
    return {row(depth).x_of(search_.rank(state)), y_of(depth)};
}

TreeCamera TreeLayout::kept_in_view(TreeCamera camera) const {
    const double closest = std::max(
        {1.0, largest_row_ * widest_gap_ * 1.5 / view_size_.x, rows_ * widest_gap_ / view_size_.y});
    camera.zoom = std::clamp(camera.zoom, 1.0, closest);
    const Spot size = tree_size_at(camera.zoom);
    const auto limit = [](double middle, double seen) {
        return seen >= 1 ? 0.5 : std::clamp(middle, seen / 2, 1 - seen / 2);
    };
    return {camera.zoom, limit(camera.x, view_size_.x / size.x),
            limit(camera.y, view_size_.y / size.y),
            camera.anchor < search_.counters().visited ? camera.anchor : 0};
}

TreeCamera TreeLayout::panned(Spot by) const {
    return kept_in_view({camera_.zoom, camera_.x - by.x / tree_size_.x,
                         camera_.y - by.y / tree_size_.y, camera_.anchor});
}

TreeCamera TreeLayout::zoomed(double factor, Spot fixed) const {
    const double zoom = kept_in_view({camera_.zoom * factor}).zoom;
    const Spot size = tree_size_at(zoom);
    return kept_in_view(
        {zoom, (fixed.x - origin_.x) / tree_size_.x + (view_size_.x / 2 - fixed.x) / size.x,
         (fixed.y - origin_.y) / tree_size_.y + (view_size_.y / 2 - fixed.y) / size.y,
         camera_.anchor});
}

TreeCamera TreeLayout::close_to(StateId state) const {
    const int depth = search_.depth(state);
    const double x = centred_row(depth).x_of(search_.rank(state));
    return kept_in_view({HUGE_VAL, (x - origin_.x) / tree_size_.x,
                         (y_of(depth) - origin_.y) / tree_size_.y, state});
}

TreeCamera TreeLayout::anchored_at(StateId state) const {
    const int depth = search_.depth(state);
    TreeCamera camera = panned({row(depth).left - centred_row(depth).left, 0});
    camera.anchor = state;
    return camera;
}

}  // namespace sokoscope
