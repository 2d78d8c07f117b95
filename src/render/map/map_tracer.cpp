#include "render/map/map_tracer.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sokoscope {
namespace {

// Finds the first element that is not `is_before`, by a galloping search that starts at a guess.
template <typename IsBefore>
MapId gallop(MapRange range, MapId guess, IsBefore is_before) {
    auto [low, high] = range;
    if (guess >= low && guess < high) {
        const bool goes_up = is_before(guess);
        (goes_up ? low : high) = goes_up ? guess + 1 : guess;
        for (MapId stride = 1; stride <= high - low; stride *= 2) {
            const MapId probe = goes_up ? low + stride - 1 : high - stride;
            const bool before = is_before(probe);
            (before ? low : high) = before ? probe + 1 : probe;
            if (before != goes_up) {
                break;
            }
        }
    }
    while (low < high) {
        const MapId middle = low + (high - low) / 2;
        const bool before = is_before(middle);
        (before ? low : high) = before ? middle + 1 : middle;
    }
    return low;
}

Ink ink_of(MapId first, MapId end, double coverage) {
    if (first >= end || coverage <= 0) {
        return {};
    }
    return {first, end - first, static_cast<MapId>(std::min(coverage, 1.0) * 255)};
}

}  // namespace

MapTracer::MapTracer(const RadialTree& tree, const MapCamera& camera, float pixel_size)
    : tree_(tree), camera_(camera), corner_(camera.offset_of({0, 0})), pixel_(pixel_size) {
    // The more room a state has, the bolder it is drawn.
    const double room =
        std::sqrt(camera.along_rings() * camera.across_rings() / tree.size()) / camera.scale();
    const double boldness = std::clamp(1.7 * std::min(std::cbrt(room), 2 * room), 0.35, 5.5);
    roominess_ = static_cast<float>(std::clamp((boldness - 1.3) / 1.3, 0.0, 1.0));
    dot_radius_ = boldness * camera.scale() / pixel_;
    half_line_ = std::clamp(0.22 * boldness, 0.36, 0.9) * camera.scale() / pixel_;
}

MapPixel MapTracer::at(Point point) {
    const MapCamera::Offset offset{corner_.x + point.x, corner_.y + point.y};
    const double distance = std::sqrt(offset.x * offset.x + offset.y * offset.y) / pixel_;
    const int last = tree_.last_ring();
    if (last == 0 || distance > distance_of(last) + dot_radius_ + 1) {
        return {};
    }
    const Probe probe{distance, turn_towards(offset) * tree_.full_turn,
                      2 * std::numbers::pi * std::max(distance, 0.5) / tree_.full_turn};
    ring_ = static_cast<int>(gallop({1, static_cast<MapId>(last)}, ring_, [&](MapId ring) {
        return distance_of(static_cast<int>(ring)) < distance;
    }));
    const bool is_nearer_inner = 2 * distance < distance_of(ring_ - 1) + distance_of(ring_);
    return {distance <= distance_of(ring_) ? edges_at(probe, ring_) : Ink{},
            dots_at(probe, is_nearer_inner && ring_ > 1 ? ring_ - 1 : ring_)};
}

Ink MapTracer::edges_at(const Probe& probe, int ring) {
    const double gap = distance_of(ring) - distance_of(ring - 1);
    const double way = (probe.distance - distance_of(ring - 1)) / gap;
    const double swing = swing_at(way);
    // The root has no angle: its edges are straight.
    const auto start_of = [&](MapId state) -> double {
        return tree_.angles[ring == 1 ? state : tree_.parents[state]];
    };
    const auto across = [&](MapId state) {
        const double start = start_of(state);
        return (start + (tree_.angles[state] - start) * swing - probe.angle) * probe.unit;
    };
    const MapRange states = tree_.ring(ring);
    const MapId first = last_edge_ =
        gallop(states, last_edge_, [&](MapId state) { return across(state) < -0.5; });
    const MapId end =
        gallop({first, states.end}, first, [&](MapId state) { return across(state) < 0.5; });
    if (end - first > 1) {
        return ink_of(first, end, 1);
    }

    // Where there are few edges, measure the distance to each of the nearest ones.
    MapRange seen{end + 1, 0};
    double coverage = 0;
    for (MapId state = std::max(first - 1, states.first); state <= end && state < states.end;
         ++state) {
        const double from = (start_of(state) - probe.angle) * probe.unit;
        const double to = (tree_.angles[state] - probe.angle) * probe.unit;
        const double slope = (to - from) * 2 * (1 - way) / gap;
        const double past_ends = std::max(std::min(from, to), -std::max(from, to));
        const double apart =
            std::max(std::abs(across(state)) / std::sqrt(1 + slope * slope), past_ends);
        if (apart < half_line_ + 0.5) {
            coverage += half_line_ + 0.5 - apart;
            seen = {std::min(seen.first, state), state + 1};
        }
    }
    return ink_of(seen.first, seen.end, coverage);
}

Ink MapTracer::dots_at(const Probe& probe, int ring) {
    const double gap = distance_of(ring) - distance_of(ring - 1);
    const double reach = std::min(dot_radius_, std::max(0.45 * gap, 0.6 * dot_radius_)) + 0.5;
    const double outward = probe.distance - distance_of(ring);
    if (std::abs(outward) >= reach) {
        return {};
    }
    const MapRange states = tree_.ring(ring);
    const auto across = [&](MapId state) {
        return (tree_.angles[state] - probe.angle) * probe.unit;
    };
    const auto first_from = [&](double offset) {
        return last_dot_ =
                   gallop(states, last_dot_, [&](MapId state) { return across(state) < offset; });
    };
    const double half_chord = std::sqrt(reach * reach - outward * outward);
    const MapId first = first_from(-half_chord);
    const MapId middle = first_from(0);
    const MapId end = first_from(half_chord);
    const double nearest = std::min(middle > first ? -across(middle - 1) : reach,
                                    middle < end ? across(middle) : reach);
    return ink_of(first, end, reach - std::sqrt(nearest * nearest + outward * outward));
}

}  // namespace sokoscope
