#include "capture/edge_profile.h"

#include <algorithm>
#include <cmath>

#include "core/grid.h"

namespace sokoscope::capture {
namespace {

constexpr double slack = 0.4;  // In tiles: how far from the outline a ruling may end.

// The `count` values with the highest scores, highest first.
std::vector<Ruling> best_of(std::vector<std::pair<double, Ruling>> scored, std::size_t count) {
    std::stable_sort(scored.begin(), scored.end(),
                     [](const auto& a, const auto& b) { return a.first > b.first; });
    std::vector<Ruling> best;
    for (std::size_t rank = 0; rank < std::min(count, scored.size()); ++rank) {
        best.push_back(scored[rank].second);
    }
    return best;
}

}  // namespace

EdgeProfile::EdgeProfile(const Screenshot& picture, const Lattice& outline, Axis axis)
    : outline_(axis == Axis::across ? outline.columns : outline.rows) {
    const bool across = axis == Axis::across;
    const Ruling& other = across ? outline.rows : outline.columns;
    const int length = across ? picture.width : picture.height;
    const int first = std::max(0, static_cast<int>(other.start));
    const int last = std::min(across ? picture.height : picture.width, static_cast<int>(other.end));
    const auto pixel = [&](int along, int aside) {
        return across ? picture.at(along, aside) : picture.at(aside, along);
    };
    change_.resize(length + 1);
    double total = 0;
    for (int along = 1; along < length; ++along) {
        for (int aside = first; aside < last; ++aside) {
            change_[along] += difference(pixel(along - 1, aside), pixel(along, aside));
        }
        // The root keeps one very strong edge from outvoting many regular ones.
        change_[along] = std::sqrt(change_[along]);
        total += along >= outline_.start && along <= outline_.end ? change_[along] : 0;
    }
    for (int along = 1; along < length; ++along) {
        change_[along] -= total / (outline_.length() + 1);
    }
}

double EdgeProfile::change_at(double place) const {
    if (place < 0 || place >= static_cast<double>(change_.size() - 1)) {
        return 0;
    }
    const auto before = static_cast<std::size_t>(place);
    return change_[before] +
           (change_[before + 1] - change_[before]) * (place - static_cast<double>(before));
}

// Scaled as a standard score is, so that rulings of few lines and of many can be compared.
double EdgeProfile::prominence(const Ruling& ruling) const {
    double sum = 0;
    for (int line = 0; line <= ruling.tiles; ++line) {
        sum += change_at(ruling.line(line));
    }
    return sum / std::sqrt(ruling.tiles + 1);
}

Ruling EdgeProfile::best_ruling(int tiles) const {
    const double pitch = outline_.length() / tiles;
    const double step = pitch < 32 ? 0.5 : 1;
    const int reach = static_cast<int>(slack * pitch / step);
    Ruling best{outline_.start, outline_.end, tiles};
    double best_score = prominence(best);
    for (int start = -reach; start <= reach; ++start) {
        for (int end = -reach; end <= reach; ++end) {
            const Ruling ruling{std::round(outline_.start) + start * step,
                                std::round(outline_.end) + end * step, tiles};
            if (const double score = prominence(ruling); score > best_score) {
                best_score = score;
                best = ruling;
            }
        }
    }
    return best;
}

std::vector<Ruling> EdgeProfile::likely_rulings() const {
    const int most = std::min(max_grid_side, static_cast<int>(outline_.length() / least_pitch));
    std::vector<std::pair<double, Ruling>> scored;
    for (int tiles = 3; tiles <= most; ++tiles) {
        const Ruling ruling = best_ruling(tiles);
        scored.emplace_back(prominence(ruling), ruling);
    }
    std::vector<Ruling> likely = best_of(std::move(scored), 6);
    // The strongest rhythm may be that of bricks, several to a tile.
    for (int parts = 2; parts <= 4 && !likely.empty(); ++parts) {
        if (const int tiles = likely.front().tiles; tiles % parts == 0 && tiles / parts >= 3) {
            likely.push_back(best_ruling(tiles / parts));
        }
    }
    return likely;
}

std::vector<Ruling> EdgeProfile::likely_shifts(const Ruling& ruling) const {
    const double centring = (outline_.start + outline_.end - ruling.start - ruling.end) / 2;
    const auto shifted = [&](int halves) {
        const double shift = std::round(centring) + halves / 2.0;
        return Ruling{ruling.start + shift, ruling.end + shift, ruling.tiles};
    };
    const int reach = static_cast<int>(2 * slack * ruling.pitch());
    std::vector<std::pair<double, Ruling>> peaks;
    for (int halves = -reach; halves <= reach; ++halves) {
        const double score = prominence(shifted(halves));
        if (score >= prominence(shifted(halves - 1)) && score > prominence(shifted(halves + 1))) {
            peaks.emplace_back(score, shifted(halves));
        }
    }
    // Where the outline is exact, this one is right even if the tiles have no visible border.
    std::vector<Ruling> shifts = best_of(std::move(peaks), 5);
    shifts.push_back(shifted(0));
    return shifts;
}

}  // namespace sokoscope::capture
