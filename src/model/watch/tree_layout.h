#pragma once

#include <cstdint>
#include <map>

#include "search/search.h"

namespace sokoscope {

// Which part of the tree is in view. The whole tree spans 0 to 1 both ways.
struct TreeCamera {
    double zoom = 1;
    double x = 0.5;  // The middle of the view.
    double y = 0.5;
    // From close by, the other rows slide so that this state's ancestors stand above it and its
    // descendants below. Otherwise they would be far out of view.
    StateId anchor = 0;
};

// Where the states of a search lie in a view. Each depth is a centred row, in the order of
// storing; a row's width goes with the root of its size, so that small rows stay visible.
class TreeLayout {
public:
    struct Spot {
        double x;
        double y;
    };
    struct Row {
        double left;
        double spacing;
        std::uint64_t states;

        double x_of(std::uint64_t rank) const {
            return left + (static_cast<double>(rank) + 0.5) * spacing;
        }
        std::uint64_t rank_at(double x) const;  // The nearest.
    };

    // Zooming spreads rows apart only up to `widest_gap`; after that, just the states in them.
    TreeLayout(const Search& search, const TreeCamera& camera, Spot view_size, double widest_gap);

    double row_gap() const { return tree_size_.y / rows_; }
    double y_of(int depth) const { return origin_.y + (depth + 0.5) * row_gap(); }
    int depth_at(double y) const;  // The nearest.
    Row row(int depth) const;
    Spot spot_of(StateId state) const;

    // Cameras that differ from this one; all keep the tree in view.
    TreeCamera panned(Spot by) const;
    TreeCamera zoomed(double factor, Spot fixed) const;
    TreeCamera close_to(StateId state) const;
    TreeCamera anchored_at(StateId state) const;  // The state keeps its place in the view.

private:
    Row centred_row(int depth) const;
    void slide_rows();
    std::optional<StateId> nearest_below(StateId state) const;
    Spot tree_size_at(double zoom) const;
    TreeCamera kept_in_view(TreeCamera camera) const;

    const Search& search_;
    Spot view_size_;
    double widest_gap_;
    int rows_;
    double largest_row_ = 1;
    TreeCamera camera_;
    Spot tree_size_{};
    Spot origin_{};
    std::map<int, double> slides_;  // By depth.
};

}  // namespace sokoscope
