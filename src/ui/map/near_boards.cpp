#include "ui/map/near_boards.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <ranges>
#include <utility>

#include "render/map/map_raster.h"
#include "ui/kit/draw.h"

namespace sokoscope::ui {
namespace {

void add_boards_of_ring(std::vector<NearBoard>& boards, const RadialTree& tree,
                        const MapCamera& camera, int ring, float side) {
    constexpr std::ptrdiff_t most_in_a_ring = 600;
    const Rect area = camera.area();
    const double girth = 2 * std::numbers::pi * camera.distance_of(tree.radii[ring]);
    const double sight = (area.width + area.height) / std::max(girth, 1.0);
    const MapRange states = tree.ring(ring);
    const auto ids = std::views::iota(states.first, states.end);
    const auto turn_of = [&](MapId state) { return tree.turn_of(state); };
    const auto pixel_of = [&](MapId state) {
        return camera.pixel_of({tree.radii[ring], turn_of(state)});
    };
    const auto is_crowded_by = [&](MapId state, MapId other) {
        const Point apart = pixel_of(other) - pixel_of(state);
        return other != state && std::max(std::abs(apart.x), std::abs(apart.y)) < side;
    };
    // The window of angles may run over the top, where they start again.
    for (const double lap : {-1.0, 0.0, 1.0}) {
        const double middle = camera.focus().turn + lap;
        const auto first =
            std::ranges::lower_bound(ids, middle - std::min(sight, 0.5), {}, turn_of);
        const auto end = std::ranges::lower_bound(ids, middle + std::min(sight, 0.5), {}, turn_of);
        for (auto at = first; at != end && end - first <= most_in_a_ring; ++at) {
            const MapId state = *at;
            const Point centre = pixel_of(state);
            if (area.inset(-side / 2).contains(centre) &&
                !is_crowded_by(state, state == states.first ? states.end - 1 : state - 1) &&
                !is_crowded_by(state, state + 1 == states.end ? states.first : state + 1)) {
                boards.push_back({state, Rect{centre.x, centre.y}.centred(side, side)});
            }
        }
    }
}

}  // namespace

std::vector<NearBoard> near_boards(const StateMap& map, const MapCamera& camera) {
    const RadialTree& tree = map.tree;
    const auto gap = static_cast<float>(camera.across_rings() / std::max(tree.last_ring(), 1));
    const float side = std::min(gap * 0.62F, px(84));
    std::vector<NearBoard> boards;
    if (side < px(44)) {
        return boards;
    }
    const double sight = (camera.area().width + camera.area().height) / 2 / camera.across_rings();
    const auto first = std::ranges::lower_bound(tree.radii, camera.focus().radius - sight);
    for (auto ring = first; ring != tree.radii.end() && *ring < camera.focus().radius + sight;
         ++ring) {
        add_boards_of_ring(boards, tree, camera, static_cast<int>(ring - tree.radii.begin()), side);
    }
    return boards;
}

void draw_duplicate_edges(const StateMap& map, const MapCamera& camera, MapId state,
                          float opacity) {
    const RadialTree& tree = map.tree;
    const Point from = camera.pixel_of(place_of(tree, state));
    for (const MapId next : map.successors(state)) {
        const Point along = camera.pixel_of(place_of(tree, next)) - from;
        const float length = std::hypot(along.x, along.y);
        if ((next != 0 && tree.parents[next] == state) || length < 1) {
            continue;
        }
        // Dashed, and a little aside, so that a step back does not hide the edge that it undoes.
        const Point step = along * (px(5) / length);
        const Point start = from + Point{-step.y, step.x};
        const int dashes = static_cast<int>(std::min(length, px(opacity < 1 ? 190 : 900)) / px(10));
        for (int dash = 0; dash < dashes; ++dash) {
            const Point at = start + step * static_cast<float>(2 * dash);
            draw_line(at, at + step, theme().duplicate.faded(opacity), px(1.5F));
        }
    }
}

void draw_near_board(const NearBoard& board, BoardScene scene, Standing standing, bool is_picked) {
    draw_box(board.frame, theme().panel, px(6));
    scene.opacity = standing == Standing::behind_prune ? 0.55F : 1;
    draw_board(std::move(scene), board.frame.inset(px(5)));
    draw_outline(board.frame, is_picked ? theme().text : colour_of(standing, theme()), px(6),
                 px(2));
}

}  // namespace sokoscope::ui
