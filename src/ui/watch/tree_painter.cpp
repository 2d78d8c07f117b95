#include "ui/watch/tree_painter.h"

#include <cmath>

#include "core/words.h"
#include "ui/kit/draw.h"
#include "ui/kit/text.h"
#include "ui/watch/search_scenes.h"

namespace sokoscope::ui {
namespace {

class TreePainter {
public:
    TreePainter(const Watch& watch, const Overlays& overlays, const TreeLayout& layout, Rect area)
        : watch_(watch),
          search_(watch.search()),
          overlays_(overlays),
          layout_(layout),
          area_(area),
          gap_(static_cast<float>(layout.row_gap())),
          first_depth_(layout.depth_at(-layout.row_gap())),
          last_depth_(layout.depth_at(area.height + layout.row_gap())),
          stride_(static_cast<int>(std::ceil(px(2) / gap_))) {}

    void paint() const {
        const Clip clip(area_.inset(-px(2), 0));
        each_row([&](int depth, const TreeLayout::Row& row) {
            is_crowded(row) ? paint_band(depth, row) : paint_edges(depth, row);
        });
        paint_path();
        each_row([&](int depth, const TreeLayout::Row& row) {
            if (!is_crowded(row)) {
                each_state(depth, row,
                           [&](StateId state, Point at) { paint_node(state, at, row); });
            }
        });
        const StateId picked = state_picked_out(watch_);
        const TreeLayout::Row row = layout_.row(search_.depth(picked));
        const float side = std::max(node_side(row), px(7)) + px(7);
        const Point at = point_at(layout_.spot_of(picked));
        draw_outline(Rect{at.x, at.y, 0, 0}.centred(side, side), path_colour(),
                     shows_boards(row) ? px(5) : side / 2, px(2));
    }

    void label_depths(Rect margin) const {
        const int every = static_cast<int>(std::ceil(px(22) / gap_));
        const int step = every <= 2 ? every : (every + 4) / 5 * 5;
        for (int depth = (first_depth_ + step - 1) / step * step; depth <= last_depth_;
             depth += step) {
            if (const float y = point_at({0, layout_.y_of(depth)}).y;
                y > area_.y && y < area_.bottom()) {
                draw_text({margin.x, y, margin.width, 0}, abbreviated(depth),
                          {Font::small, theme().muted, Align::right});
            }
        }
    }

private:
    // Far outside the view, floats are too coarse and lines too long to draw.
    Point point_at(TreeLayout::Spot spot) const {
        constexpr double far = 20'000;
        return area_.corner() + Point{static_cast<float>(std::clamp(spot.x, -far, far)),
                                      static_cast<float>(std::clamp(spot.y, -far, far))};
    }

    bool is_crowded(const TreeLayout::Row& row) const {
        return row.spacing < px(6) || gap_ < px(3);
    }
    float room_in(const TreeLayout::Row& row) const {
        return std::min(static_cast<float>(row.spacing), gap_);
    }
    bool shows_boards(const TreeLayout::Row& row) const { return room_in(row) >= px(56); }
    float node_side(const TreeLayout::Row& row) const {
        return shows_boards(row) ? room_in(row) * 0.7F
                                 : std::clamp(room_in(row) * 0.55F, px(3), px(14));
    }
    Colour path_colour() const {
        return search_.goal() == state_picked_out(watch_) ? theme().good : theme().text;
    }
    Colour colour_of_state(StateId state) const {
        return search_.expansion_of(state) ? theme().visited : theme().frontier;
    }

    template <typename Visit>
    void each_row(Visit visit) const {
        for (int depth = first_depth_ / stride_ * stride_; depth <= last_depth_; depth += stride_) {
            if (const TreeLayout::Row row = layout_.row(depth); row.states > 0) {
                visit(depth, row);
            }
        }
    }

    template <typename Visit>
    void each_state(int depth, const TreeLayout::Row& row, Visit visit) const {
        for (auto rank = row.rank_at(0); rank <= row.rank_at(area_.width); ++rank) {
            visit(search_.state_at(depth, rank), point_at({row.x_of(rank), layout_.y_of(depth)}));
        }
    }

    // The more states to a pixel, the stronger the colour. Each piece takes the colour of one
    // sample.
    void paint_band(int depth, const TreeLayout::Row& row) const {
        const double left = std::max(row.left, 0.0);
        const double right = std::min<double>(row.x_of(row.states) - row.spacing / 2, area_.width);
        const Layer layer = search_.layer(depth);
        const bool mixed = layer.on_frontier > 0 && layer.on_frontier < layer.states;
        const int pieces = mixed ? std::clamp(static_cast<int>(right - left) / 4, 1,
                                              static_cast<int>(gap_) * 4 + 1)
                                 : 1;
        const auto strength =
            static_cast<float>(std::clamp(0.55 - 0.15 * std::log10(row.spacing), 0.45, 1.0));
        const float height = std::clamp(gap_ * 0.6F, px(2), px(14));
        const Point corner = point_at({left, layout_.y_of(depth) - height / 2});
        const Rect band{corner.x, corner.y, static_cast<float>(right - left), height};
        for (int piece = 0; piece < pieces && right > left; ++piece) {
            const Rect part = band.column(piece, pieces);
            const StateId sample = search_.state_at(depth, row.rank_at(part.centre().x - area_.x));
            draw_box({part.x, part.y, std::max(part.width, 1.0F), part.height},
                     colour_of_state(sample).faded(strength));
        }
    }

    void paint_edges(int depth, const TreeLayout::Row& row) const {
        each_state(depth, row, [&](StateId state, Point at) {
            if (const auto parent = search_.parent(state)) {
                draw_line(point_at(layout_.spot_of(*parent)), at, theme().faint.faded(0.7F), 1);
            }
        });
    }

    void paint_node(StateId state, Point at, const TreeLayout::Row& row) const {
        const float side = node_side(row);
        const Rect place = Rect{at.x, at.y, 0, 0}.centred(side, side);
        if (!shows_boards(row)) {
            // Frontier states are square, so colour is not their only sign.
            draw_box(place, colour_of_state(state), search_.expansion_of(state) ? side / 2 : 0);
            return;
        }
        draw_box(place.inset(-px(1)), theme().well, px(3));
        draw_board(state_scene(watch_, overlays_, search_.position(state)), place.inset(px(1)));
        draw_outline(place.inset(-px(1)), colour_of_state(state), px(3));
    }

    // A very deep path is drawn only near its end.
    void paint_path() const {
        constexpr int most_steps = 50'000;
        std::vector<Point> points;
        std::optional<StateId> state = state_picked_out(watch_);
        int depth = search_.depth(*state);
        for (int step = 0; state && depth >= first_depth_ && step < most_steps; ++step, --depth) {
            if (depth <= last_depth_ && step % stride_ == 0) {
                points.push_back(point_at(layout_.spot_of(*state)));
            }
            state = search_.parent(*state);
        }
        for (std::size_t index = 1; index < points.size(); ++index) {
            draw_line(points[index - 1], points[index], path_colour(), px(2.5F));
        }
    }

    const Watch& watch_;
    const Search& search_;
    const Overlays& overlays_;
    const TreeLayout& layout_;
    Rect area_;
    float gap_;
    int first_depth_;
    int last_depth_;
    int stride_;
};

}  // namespace

StateId state_picked_out(const Watch& watch) {
    return watch.inspected().value_or(
        watch.search().goal().value_or(watch.spotlight().expansion.state));
}

void paint_tree(const Watch& watch, const Overlays& overlays, const TreeLayout& layout, Rect area,
                Rect margin) {
    const TreePainter painter(watch, overlays, layout, area);
    painter.paint();
    painter.label_depths(margin);
}

}  // namespace sokoscope::ui
