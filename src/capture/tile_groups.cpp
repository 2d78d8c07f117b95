#include "capture/tile_groups.h"

#include <algorithm>
#include <cmath>

namespace sokoscope::capture {
namespace {

struct Cluster {
    TileLook mean{};
    TileGroup tiles;

    void add(int tile, const TileLook& look) {
        tiles.push_back(tile);
        const float weight = 1.0F / static_cast<float>(tiles.size());
        for (std::size_t index = 0; index < mean.size(); ++index) {
            mean[index] += (look[index] - mean[index]) * weight;
        }
    }
};

Cluster* nearest_within(std::vector<Cluster>& clusters, const TileLook& look, float tolerance) {
    Cluster* nearest = nullptr;
    for (Cluster& cluster : clusters) {
        // Most are told apart by one value.
        if (std::abs(cluster.mean[look.size() / 2] - look[look.size() / 2]) > tolerance ||
            std::abs(cluster.mean.front() - look.front()) > tolerance) {
            continue;
        }
        if (const float apart = difference(cluster.mean, look); apart <= tolerance) {
            tolerance = apart;
            nearest = &cluster;
        }
    }
    return nearest;
}

// An early tile may have founded a cluster of its own before the means had settled.
std::vector<Cluster> merged(std::vector<Cluster> clusters, std::span<const TileLook> looks,
                            float tolerance) {
    const auto larger = [](const Cluster& a, const Cluster& b) {
        return a.tiles.size() > b.tiles.size();
    };
    std::stable_sort(clusters.begin(), clusters.end(), larger);
    std::vector<Cluster> kept;
    for (Cluster& cluster : clusters) {
        if (Cluster* home = nearest_within(kept, cluster.mean, tolerance)) {
            for (const int tile : cluster.tiles) {
                home->add(tile, looks[tile]);
            }
        } else {
            kept.push_back(std::move(cluster));
        }
    }
    std::stable_sort(kept.begin(), kept.end(), larger);
    return kept;
}

}  // namespace

std::vector<TileGroup> group_tiles(std::span<const TileLook> looks, float tolerance) {
    // A photograph in small tiles has thousands of kinds, and comparing them all would be slow.
    constexpr std::size_t most_clusters = 1000;
    std::vector<Cluster> clusters;
    for (int tile = 0; tile < std::ssize(looks); ++tile) {
        Cluster* home = nearest_within(clusters, looks[tile], tolerance);
        if (home == nullptr && clusters.size() == most_clusters) {
            return {};
        }
        (home != nullptr ? *home : clusters.emplace_back()).add(tile, looks[tile]);
    }
    std::vector<TileGroup> groups;
    for (Cluster& cluster : merged(std::move(clusters), looks, tolerance)) {
        const auto typical = std::ranges::min_element(
            cluster.tiles, {}, [&](int tile) { return difference(cluster.mean, looks[tile]); });
        std::iter_swap(cluster.tiles.begin(), typical);
        groups.push_back(std::move(cluster.tiles));
    }
    return groups;
}

}  // namespace sokoscope::capture
