#include "capture/pitch.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <functional>
#include <numeric>
#include <utility>

namespace sokoscope::capture {
namespace {

constexpr double most_tiles_a_side = 200;
constexpr int longest_shift = 900;

// For each shift along one axis, how many edges meet an edge.
class Echo {
public:
    Echo(const Screenshot& picture, const Lattice& area, bool across) {
        const Ruling& along = across ? area.columns : area.rows;
        const Ruling& aside = across ? area.rows : area.columns;
        const int first = static_cast<int>(along.start);
        const int length = static_cast<int>(along.end) - first;
        counts_.resize(std::min(length, longest_shift) + 1);
        std::vector<std::uint64_t> edges(length / 64 + longest_shift / 64 + 3);
        const int stride = static_cast<int>(aside.length()) / 500 + 1;
        for (int line = static_cast<int>(aside.start); line < static_cast<int>(aside.end);
             line += stride) {
            const auto pixel = [&](int at) {
                return across ? picture.at(first + at, line) : picture.at(line, first + at);
            };
            std::ranges::fill(edges, 0);
            for (int at = 1; at < length; ++at) {
                edges[at / 64] |= std::uint64_t{is_edge(pixel(at - 1), pixel(at))} << at % 64;
            }
            add_line(edges, length / 64 + 1);
        }
        std::inclusive_scan(counts_.begin(), counts_.end(), std::back_inserter(sums_));
    }

    // How far the first few multiples of the pitch stand above the shifts around them.
    double strength(double pitch, int multiples) const {
        double sum = 0;
        for (int multiple = 1; multiple <= multiples; ++multiple) {
            const double shift = multiple * pitch;
            const auto from = static_cast<std::size_t>(shift - pitch / 2);
            const auto to = static_cast<std::size_t>(shift + pitch / 2);
            if (to >= counts_.size()) {
                break;
            }
            const auto whole = static_cast<std::size_t>(shift);
            sum += std::lerp(counts_[whole], counts_[whole + 1], shift - std::floor(shift)) -
                   (sums_[to] - sums_[from]) / static_cast<double>(to - from);
        }
        return sum;
    }

private:
    void add_line(const std::vector<std::uint64_t>& edges, int words) {
        for (int word = 0; word < words; ++word) {
            for (int shift = 1; edges[word] != 0 && shift < std::ssize(counts_); ++shift) {
                const int at = word + shift / 64;
                const std::uint64_t shifted =
                    edges[at] >> shift % 64 | edges[at + 1] << 1 << (63 - shift % 64);
                counts_[shift] += std::popcount(edges[word] & shifted);
            }
        }
    }

    std::vector<double> counts_;
    std::vector<double> sums_;
};

using Strength = std::function<double(double pitch, int multiples)>;

// Far multiples tell the pitch to a small part of a pixel.
double sharpened(const Strength& strength, double rough) {
    double best = rough;
    double most = strength(rough, 10);
    for (int step = -30; step <= 30; ++step) {
        const double pitch = std::round(rough * 50 + step) / 50;
        if (const double found = strength(pitch, 10); found > most) {
            most = found;
            best = pitch;
        }
    }
    return best;
}

std::vector<double> strongest_pitches(const Strength& strength, double least, double most,
                                      std::size_t count) {
    std::vector<std::pair<double, double>> scored;
    for (int quarters = static_cast<int>(4 * least); quarters <= 4 * most; ++quarters) {
        scored.emplace_back(strength(quarters / 4.0, 3), quarters / 4.0);
    }
    std::ranges::sort(scored, std::greater());
    std::vector<double> pitches;
    for (const auto& [found, pitch] : scored) {
        const auto is_near = [near = pitch](double other) {
            return std::abs(near / other - 1) < 0.06;
        };
        if (found > 0 && pitches.size() < count && std::ranges::none_of(pitches, is_near)) {
            pitches.push_back(sharpened(strength, pitch));
        }
    }
    return pitches;
}

}  // namespace

std::vector<Pitch> likely_pitches(const Screenshot& picture, const Lattice& area) {
    const Echo across(picture, area, true);
    const Echo down(picture, area, false);
    const Strength of_columns = std::bind_front(&Echo::strength, &across);
    const Strength of_rows = std::bind_front(&Echo::strength, &down);
    // The root makes a pitch that both axes have count for more than one that is strong in one.
    const Strength of_squares = [&](double pitch, int multiples) {
        return std::sqrt(std::max(0.0, of_columns(pitch, multiples))) +
               std::sqrt(std::max(0.0, of_rows(pitch, multiples)));
    };
    const auto [shorter, longer] = std::minmax({area.columns.length(), area.rows.length()});
    const double least = std::max(least_pitch, longer / most_tiles_a_side);
    const double most = shorter / 2.8;

    std::vector<Pitch> pitches;
    const auto propose = [&](Pitch pitch) {
        const auto is_same = [&](Pitch other) {
            return std::abs(other.across / pitch.across - 1) < 0.01 &&
                   std::abs(other.down / pitch.down - 1) < 0.01;
        };
        const double ratio = pitch.across / pitch.down;
        if (std::min(pitch.across, pitch.down) <= most && std::max(ratio, 1 / ratio) < 1.7 &&
            std::ranges::none_of(pitches, is_same)) {
            pitches.push_back(pitch);
        }
    };
    const std::vector<double> squares = strongest_pitches(of_squares, least, most, 6);
    for (const double side : squares) {
        propose({side, side});
    }
    // The strongest rhythm may be that of bricks, several to a tile.
    for (int rank = 0; rank < std::min<int>(3, std::ssize(squares)); ++rank) {
        for (int bricks = 2; bricks <= 4 - rank; ++bricks) {
            const double side = sharpened(of_squares, bricks * squares[rank]);
            propose({side, side});
        }
    }
    const auto with_doubles = [&](const Strength& strength) {
        std::vector<double> sides = strongest_pitches(strength, least, 1.7 * most, 3);
        for (std::size_t rank = 0, found = sides.size(); rank < std::min<std::size_t>(found, 2);
             ++rank) {
            sides.push_back(sharpened(strength, 2 * sides[rank]));
        }
        return sides;
    };
    const std::vector<double> heights = with_doubles(of_rows);
    for (const double width : with_doubles(of_columns)) {
        for (const double height : heights) {
            propose({width, height});
        }
    }
    return pitches;
}

}  // namespace sokoscope::capture
