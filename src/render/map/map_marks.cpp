#include "render/map/map_marks.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/words.h"
#include "render/map/map_tracer.h"
#include "search/record/recorder.h"

namespace sokoscope {
namespace {

// The part of a segment that lies in the area, as shares of its length.
std::pair<float, float> part_within(Rect area, Point from, Point along) {
    float enter = 0;
    float leave = 1;
    const auto confine = [&](float start, float step, float low, float high) {
        const float one = (low - start) / step;  // Infinite if the step is 0.
        const float other = (high - start) / step;
        enter = std::max(enter, std::min(one, other));
        leave = std::min(leave, std::max(one, other));
    };
    confine(from.x, along.x, area.x, area.right());
    confine(from.y, along.y, area.y, area.bottom());
    return {enter, leave};
}

// 1, 2, 5, 10, 20 and so on.
int round_step_from(double least) {
    for (int power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * power >= least) {
                return digit * power;
            }
        }
    }
}

}  // namespace

MapPath path_on_map(const StateMap& map, const Record& search, StateId state) {
    constexpr std::size_t longest = 2000;
    MapPath path;
    if (search.is_backward(state) && search.has_path_from_start(state)) {
        for (const StateId step : search.path(state)) {
            path.push_back(map.find(search.notes().states, step));
        }
        return path;
    }
    for (std::optional<StateId> at = state; at && path.size() < longest; at = search.parent(*at)) {
        path.push_back(map.find(search.notes().states, *at));
    }
    std::ranges::reverse(path);
    return path;
}

void MapMarker::add_guides(bool has_labels) {
    const RadialTree& tree = map_.tree;
    const double least_gap = 74.0 * camera_.scale();
    const int step = round_step_from(least_gap * tree.last_ring() / camera_.across_rings());
    const Rect area = camera_.area();
    const double sight = std::hypot(area.width, area.height) / 2 / camera_.across_rings();
    for (int ring = step; ring <= tree.last_ring(); ring += step) {
        if (std::abs(tree.radii[ring] - camera_.focus().radius) < sight &&
            camera_.distance_of(tree.radii[ring]) > least_gap) {
            add_ring(ring, has_labels);
        }
    }
    add_state(0, theme_.text, has_labels ? "start" : "");
}

void MapMarker::add_ring(int ring, bool has_label) {
    const double radius = map_.tree.radii[ring];
    const double turns_a_pixel = 1 / (2 * std::numbers::pi * camera_.distance_of(radius));
    const Rect area = camera_.area();
    const double dash = 4 * camera_.scale() * turns_a_pixel;
    const double sight = std::min(0.5, (area.width + area.height) * turns_a_pixel);
    const double first = std::floor((camera_.focus().turn - sight) / (3 * dash)) * 3 * dash;
    std::optional<Point> label_at;
    // On the whole map the labels line up towards the upper left. When zoomed in, they follow the
    // left edge.
    const Point wished = camera_.is_zoomed() ? area.corner() : camera_.pixel_of({radius, 0.8});
    const auto from_wish = [&](Point point) {
        return std::hypot(point.x - wished.x, point.y - wished.y);
    };
    for (int index = 0; index * 3 * dash < 2 * sight - dash; ++index) {
        const Point from = camera_.pixel_of({radius, first + index * 3 * dash});
        if (area.contains(from)) {
            marks_.lines.push_back(
                {{from, camera_.pixel_of({radius, first + (index * 3 + 1) * dash})},
                 theme_.text.faded(0.45F),
                 camera_.scale()});
        }
        if (area.inset(44 * camera_.scale(), 12 * camera_.scale()).contains(from) &&
            (!label_at || from_wish(from) < from_wish(*label_at))) {
            label_at = from;
        }
    }
    if (has_label && label_at) {
        marks_.labels.push_back({*label_at, counted(ring, map_.metric), theme_.muted});
    }
}

void MapMarker::add_path(std::span<const std::optional<MapId>> path, Colour colour, float width) {
    for (std::size_t step = 1; step < path.size(); ++step) {
        if (const auto from = path[step - 1], to = path[step]; from && to) {
            add_edge(*from, *to, colour, width * camera_.scale());
        }
    }
}

// An edge of the tree follows the same curve as in the raster. Any other edge takes the shorter way
// around the centre.
void MapMarker::add_edge(MapId from, MapId to, Colour colour, float width) {
    MapPlace start = place_of(map_.tree, from);
    MapPlace end = place_of(map_.tree, to);
    start.turn = from == 0 ? end.turn : start.turn;
    end.turn = to == 0 ? start.turn : end.turn;
    if (map_.tree.parents[to] != from) {
        end.turn = start.turn + std::remainder(end.turn - start.turn, 1.0);
    }
    Point last = camera_.pixel_of(start);
    const Point chord = camera_.pixel_of(end) - last;
    const int pieces = static_cast<int>(std::clamp(std::hypot(chord.x, chord.y) / 4, 1.0F, 40.0F));
    for (int piece = 1; piece <= pieces; ++piece) {
        const double way = static_cast<double>(piece) / pieces;
        const Point next = camera_.pixel_of({std::lerp(start.radius, end.radius, way),
                                             std::lerp(start.turn, end.turn, swing_at(way))});
        add_segment(std::exchange(last, next), next, colour, width);
    }
}

void MapMarker::add_segment(Point from, Point to, Colour colour, float width) {
    const auto [enter, leave] = part_within(camera_.area().inset(-width), from, to - from);
    if (!(enter < leave)) {
        return;
    }
    const MapMarks::Stroke* last = marks_.lines.empty() ? nullptr : &marks_.lines.back();
    if (last == nullptr || last->points.back() != from || last->colour != colour) {
        marks_.lines.push_back({{from + (to - from) * enter}, colour, width});
    }
    marks_.lines.back().points.push_back(leave < 1 ? from + (to - from) * leave : to);
}

void MapMarker::add_state(MapId state, Colour colour, std::string label) {
    const float scale = camera_.scale();
    const Rect area = camera_.area();
    const Point centre = pixel_of(state);
    if (!area.contains(centre)) {
        return;
    }
    const float radius = std::clamp(area.width / 70, 3 * scale, 5.5F * scale);
    marks_.discs.push_back({centre, theme_.background, radius + 1.8F * scale});
    marks_.discs.push_back({centre, colour, radius});
    if (!label.empty()) {
        // The label goes on the side that has more room.
        const float reach = (16 + 3.6F * static_cast<float>(label.size())) * scale;
        const bool goes_left = state == 0 || centre.x + 2 * reach > area.right();
        marks_.labels.push_back(
            {centre + Point{goes_left ? -reach : reach, 0}, std::move(label), colour});
    }
}

void MapMarker::add_search(const Record& search, const MapPath& path, bool has_labels) {
    const std::optional<StateId> goal = search.goal();
    const bool is_solution = goal && path.back() == map_.find(search.notes().states, *goal);
    if (const std::optional<MapId> nearest = map_.goal; nearest && !(is_solution && path.back())) {
        add_state(*nearest, theme_.good, has_labels ? "goal" : "");
    }
    add_path(path, theme_.background.faded(0.6F), 4.4F);
    add_path(path, is_solution ? theme_.good : theme_.text, is_solution ? 2.6F : 2);
    if (const auto& end = path.back()) {
        const std::optional<Replay> solution = is_solution ? search.solution() : std::nullopt;
        const Metric metric = search.options().metric;
        add_state(*end, is_solution ? theme_.good : theme_.text,
                  solution && has_labels
                      ? "solved: " + counted(length_of(*solution, metric), metric)
                      : "");
    }
}

std::vector<LegendEntry> legend_of(const Colouring& colouring, const Record* search) {
    const auto entry = [&](Standing standing, std::string_view word, std::string_view meaning) {
        return LegendEntry{standing, word, colouring.count(standing), meaning};
    };
    if (colouring.shows_winnable() || search == nullptr) {
        return {entry(Standing::can_win, "Can still win", "Some moves lead to a win"),
                entry(Standing::doomed, "Doomed", "Lost, but no rule sees it"),
                entry(Standing::behind_prune, "Caught by a rule", "Lost, and a rule proves it")};
    }
    const bool is_space = colouring.map().is_space();
    LegendEntry frontier = entry(Standing::frontier, "Frontier", "Found, waiting its turn");
    const LegendEntry not_reached =
        entry(Standing::not_reached, "Not reached", "Still to be found");
    LegendEntry never_stored =
        entry(Standing::behind_prune, "Never stored", "Behind a losing push");

    // These searches have stored more than the map shows at one time, so the map's own counts
    // are given.
    if (!search->rounds().empty()) {
        std::vector legend =
            search->has_two_waves()
                ? std::vector{entry(Standing::expanded, "From the start", "Found by pushing"),
                              entry(Standing::can_win, "From the goal", "Found by pulling")}
                : std::vector{
                      entry(Standing::expanded, "This round", "Expanded in this round"),
                      entry(Standing::covered_before, "Last round", "To be expanded again")};
        legend.insert(legend.end(), {frontier, not_reached});
        if (is_space) {
            legend.push_back(never_stored);
        }
        return legend;
    }
    const Counters counters = search->counters();
    frontier.count = counters.frontier;
    frontier.is_counter = true;
    never_stored.count += colouring.count(Standing::pruned_here);
    std::vector<LegendEntry> legend{
        {Standing::expanded, "Expanded", counters.expanded, "Its moves were tried", true},
        frontier};
    if (is_space) {
        legend.push_back(
            {Standing::pruned_here, "Pruned here", counters.total_pruned(), "A losing push", true});
        legend.insert(legend.end(), {not_reached, never_stored});
    } else if (not_reached.count > 0) {
        legend.push_back(not_reached);
    }
    const std::uint64_t drawn =
        colouring.count(Standing::expanded) + colouring.count(Standing::frontier);
    if (colouring.is_up_with(*search) && counters.visited > drawn) {
        const std::uint64_t rest = counters.visited - drawn;
        legend.push_back(colouring.stored_beyond_rim() == 0
                             ? LegendEntry{std::nullopt, "Copies", rest, "Stored more than once"}
                             : LegendEntry{std::nullopt, is_space ? "Beyond the rim" : "Not drawn",
                                           rest, "Stored, but off this map"});
    }
    return legend;
}

}  // namespace sokoscope
