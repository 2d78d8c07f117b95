#include "render/map/map_ink.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sokoscope {
namespace {

// Each opacity has two values: one for a crowded map, and one for a map with plenty of room.
struct StandingLook {
    float prominence;
    std::array<float, 2> edge;
    std::array<float, 2> dot;
};
constexpr std::array<StandingLook, standing_count> standing_looks{{
    {4, {0.3F, 0.8F}, {0, 0.7F}},     // not_reached
    {1, {0.3F, 1}, {0, 0.6F}},        // behind_prune
    {30, {0.7F, 0.9F}, {0, 0.8F}},    // lit_allowed
    {30, {0.7F, 0.9F}, {0, 0.8F}},    // lit_cut_off
    {20, {0.6F, 0.9F}, {0, 0.8F}},    // covered_before
    {100, {0.78F, 0.9F}, {0, 1}},     // expanded
    {600, {0.8F, 0.8F}, {1, 1}},      // frontier
    {110, {0.45F, 0.5F}, {0.9F, 1}},  // pruned_here
    {150, {0.66F, 0.9F}, {0, 1}},     // can_win
    {100, {0.55F, 0.9F}, {0, 1}},     // doomed
}};

}  // namespace

// Colours summed by weight.
struct InkMixer::Layer {
    std::array<float, 3> sums{};
    float weight = 0;
    float opacity = 0;

    void add(Colour colour, float share) {
        sums[0] += share * static_cast<float>(colour.red);
        sums[1] += share * static_cast<float>(colour.green);
        sums[2] += share * static_cast<float>(colour.blue);
        weight += share;
    }
};

Colour colour_of(Standing standing, const Theme& theme) {
    switch (standing) {
        case Standing::not_reached: return theme.faint.mixed(theme.background, 0.1F);
        case Standing::behind_prune: return theme.background.mixed(theme.bad, 0.25F);
        case Standing::covered_before: return theme.duplicate.mixed(theme.background, 0.35F);
        case Standing::lit_allowed: return theme.text.mixed(theme.background, 0.2F);
        case Standing::expanded: return theme.visited;
        case Standing::frontier: return theme.box;
        case Standing::can_win: return theme.good;
        default: return theme.bad;
    }
}

float prominence_of(Standing standing) {
    return standing_looks[static_cast<int>(standing)].prominence;
}

InkMixer::InkMixer(std::span<const Standing> standings, const Theme& theme, float roominess)
    : standings_(standings) {
    for (std::size_t index = 0; index < standing_count; ++index) {
        const StandingLook& look = standing_looks[index];
        colours_[index] = colour_of(static_cast<Standing>(index), theme);
        of_edges_[index] = std::lerp(look.edge[0], look.edge[1], roominess);
        of_dots_[index] = std::lerp(look.dot[0], look.dot[1], roominess);
    }
}

// Returns two layers: the states that the search has not reached, and those that it has.
std::array<InkMixer::Layer, 2> InkMixer::layers_of(Ink ink, const Opacities& opacities,
                                                   bool piles_up) const {
    std::array<Layer, 2> layers;
    const std::span<const Standing> states = standings_.subspan(ink.first, ink.count);
    const float coverage = static_cast<float>(ink.coverage) / 255;
    // Neighbours on a ring mostly have the same colour, so they are handled in runs.
    for (auto first = states.begin(); first != states.end();) {
        const Standing standing = *first;
        const auto end =
            std::find_if(first, states.end(), [&](Standing other) { return other != standing; });
        const auto count = static_cast<float>(end - std::exchange(first, end));
        const float opacity = opacities[static_cast<int>(standing)];
        Layer& layer = layers[standing < Standing::expanded ? 0 : 1];
        layer.add(colours_[static_cast<int>(standing)], count * opacity * prominence_of(standing));
        // Each further edge in a pixel darkens it less than the last, so crowded areas keep some
        // texture.
        const float piled = piles_up ? count * opacity / (1 + (count - 1) * opacity) : opacity;
        layer.opacity += std::max(0.0F, coverage - layer.opacity) * piled;
    }
    return layers;
}

Colour InkMixer::colour(Ink edges, Ink dots) const {
    const auto [unmet_edges, met_edges] = layers_of(edges, of_edges_, true);
    const auto [unmet_dots, met_dots] = layers_of(dots, of_dots_, false);
    std::array<float, 3> sums{};
    float opacity = 0;
    for (const Layer* layer : {&met_dots, &met_edges, &unmet_dots, &unmet_edges}) {
        if (const float share = (1 - opacity) * layer->opacity; share > 0) {
            for (std::size_t channel = 0; channel < sums.size(); ++channel) {
                sums[channel] += layer->sums[channel] * (share / layer->weight);
            }
            opacity += share;
        }
    }
    const auto byte = [&](float sum) {
        return static_cast<std::uint8_t>(sum / std::max(opacity, 1e-3F));
    };
    return {byte(sums[0]), byte(sums[1]), byte(sums[2]), static_cast<std::uint8_t>(255 * opacity)};
}

}  // namespace sokoscope
