#include "capture/board_reading.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <utility>

#include "capture/lattice_fit.h"
#include "legend/guess.h"

namespace sokoscope::capture {
namespace {

constexpr std::size_t most_kinds_on_a_board = 60;
constexpr float coarse_tolerance = 40;  // Past it, tiles that the eye tells apart are one kind.

constexpr Surprise safe_lead = 2.5F;  // Over the runner-up.

struct Scrutiny {
    std::vector<float> tolerances;
    double rim = 0.11;
    GuessEffort effort = GuessEffort::with_solver;
};

Scrutiny first_glance() {
    return {.tolerances = {12, 24, 44}, .effort = GuessEffort::quick};
}

// Some goals are drawn on the rim, which only a lattice that has settled can afford to see.
Scrutiny close_look() {
    return {.tolerances = {22, 6, 10, 15, 32, 46, 64}, .rim = 0.04};
}

// One way to cut up the picture, and the level that it makes.
struct Attempt {
    Lattice lattice;
    float tolerance = 0;
    std::vector<TileGroup> groups;
    KindGrid tiles;
    std::optional<RoleGuess> guess;
    std::optional<std::size_t> skin;
    Surprise surprise = 1000;
    Surprise misfit = 0;  // Of the lattice, beside others over the same area.
    std::size_t pitch_rank = 0;

    Grid board() const { return guess ? tiles.with_roles(guess->roles) : Grid(); }
    bool is_trusted() const { return guess && guess->surprise < -2; }
};

// Lumping unlike tiles together makes any level simpler, and a faint goal is lost so.
float hidden_difference(const Attempt& made, std::span<const TileLook> looks) {
    float most = 0;
    for (const int tile : made.guess->room) {
        most = std::max(
            most, difference(looks[tile], looks[made.groups[made.tiles.kinds[tile]].front()]));
    }
    return most + made.tolerance / 4;
}

// The room with a margin of some tiles, as far as the lattice has them.
Lattice around_room(const Attempt& found, int margin) {
    const int width = found.tiles.width;
    const auto [left, right] =
        std::ranges::minmax(found.guess->room, {}, [&](int tile) { return tile % width; });
    const auto [first, last] = std::ranges::minmax(found.guess->room);
    const auto part = [&](const Ruling& whole, int from, int to) {
        from = std::max(0, from - margin);
        to = std::min(whole.tiles, to + 1 + margin);
        return Ruling{whole.line(from), whole.line(to), to - from};
    };
    return {part(found.lattice.columns, left % width, right % width),
            part(found.lattice.rows, first / width, last / width)};
}

// Tiles are mostly square, a long strip is a toolbar, and whoever takes a screenshot means the
// board to be seen.
Surprise of_proportions(const Attempt& made, double picture_area) {
    const double across = made.lattice.columns.pitch();
    const double down = made.lattice.rows.pitch();
    const double share =
        across * down * static_cast<double>(made.guess->room.size()) / picture_area;
    const Lattice room = around_room(made, 0);
    const auto [shorter, longer] = std::minmax(room.columns.tiles, room.rows.tiles);
    return static_cast<Surprise>(5 * std::max(0.0, std::log(longer / (4.0 * shorter))) +
                                 (std::abs(across / down - 1) > 0.04 ? 3 : 0) -
                                 1.5 * std::log(across * down) +
                                 3 * std::max(0.0, std::log(0.04 / share)));
}

// Kinds that lie only amid the board, and yet are neither wall nor in the room, are pieces that a
// false reading has walled in.
Surprise of_strays(const Attempt& made) {
    const int width = made.tiles.width;
    const std::vector<int>& room = made.guess->room;
    const auto [left, right] =
        std::ranges::minmax(room, {}, [&](int tile) { return tile % width; });
    const auto [first, last] = std::ranges::minmax(room);
    const auto is_stray = [&](int tile) {
        return tile > first && tile < last && tile % width > left % width &&
               tile % width < right % width &&
               made.guess->roles[made.tiles.kinds[tile]] != Role::wall &&
               std::ranges::count(room, tile) == 0;
    };
    const bool has_strays = std::ranges::any_of(
        made.groups, [&](const TileGroup& group) { return std::ranges::all_of(group, is_stray); });
    return has_strays ? 2 : 0;
}

Attempt attempt(const TileSampler& sampler, const Lattice& lattice, std::span<const TileLook> looks,
                float tolerance, std::span<const Skin> skins, GuessEffort effort) {
    Attempt made{lattice, tolerance, group_tiles(looks, tolerance)};
    if (made.groups.empty()) {
        return made;
    }
    made.tiles = {lattice.columns.tiles, lattice.rows.tiles, std::vector<Kind>(looks.size())};
    for (Kind kind = 0; kind < std::ssize(made.groups); ++kind) {
        for (const int tile : made.groups[kind]) {
            made.tiles.kinds[tile] = kind;
        }
    }
    const TileClues clues(sampler, lattice, made.groups, skins);
    made.guess = guess_roles({&made.tiles, 1}, static_cast<int>(made.groups.size()), clues, effort);
    made.skin = clues.skin();
    if (made.guess) {
        made.surprise = made.guess->surprise + hidden_difference(made, looks) / 5 +
                        of_strays(made) + of_proportions(made, sampler.picture_area());
    }
    return made;
}

Attempt best_attempt(const TileSampler& sampler, const Lattice& lattice, const Scrutiny& scrutiny,
                     std::span<const Skin> skins) {
    std::vector<TileLook> looks;
    looks.reserve(lattice.tile_count());
    for (int tile = 0; tile < lattice.tile_count(); ++tile) {
        looks.push_back(sampler.look(lattice, tile, scrutiny.rim));
    }
    std::optional<Attempt> best;
    for (const float tolerance : scrutiny.tolerances) {
        Attempt made = attempt(sampler, lattice, looks, tolerance, skins, scrutiny.effort);
        if (!best || made.surprise < best->surprise) {
            best = std::move(made);
        }
    }
    return std::move(*best);
}

// Of a part of the attempt's lattice. All that is neither in the room nor wall becomes one kind.
BoardReading reading_of(const Attempt& found, const Lattice& part) {
    BoardReading reading{.lattice = part, .tolerance = found.tolerance, .skin = found.skin};
    if (found.groups.empty()) {
        return reading;
    }
    const auto offset = [](const Ruling& inner, const Ruling& whole) {
        return static_cast<int>(std::lround((inner.start - whole.start) / whole.pitch()));
    };
    const int first = offset(part.rows, found.lattice.rows) * found.tiles.width +
                      offset(part.columns, found.lattice.columns);
    std::vector<bool> is_inside(found.tiles.kinds.size(), !found.guess);
    for (const int tile : found.guess ? found.guess->room : std::vector<int>()) {
        is_inside[tile] = true;
    }
    std::map<Kind, Kind> renamed;
    reading.tiles = {part.columns.tiles, part.rows.tiles};
    for (int tile = 0; tile < part.tile_count(); ++tile) {
        const int source =
            first + tile / part.columns.tiles * found.tiles.width + tile % part.columns.tiles;
        const Kind kind = found.tiles.kinds[source];
        const Role role = found.guess ? found.guess->roles[kind]
                          : kind == 0 ? Role::wall
                                      : Role::floor;
        const bool counts = is_inside[source] || role == Role::wall;
        const auto [name, is_new] =
            renamed.emplace(counts ? kind : -1, static_cast<Kind>(renamed.size()));
        if (is_new) {
            reading.roles.push_back(counts ? role : Role::floor);
            reading.samples.push_back(tile);
            if (found.is_trusted() && found.guess->lead < safe_lead) {
                reading.rival_roles.push_back(counts ? found.guess->runner_up[kind] : Role::floor);
            }
        } else if (counts && found.groups[kind].front() == source) {
            reading.samples[name->second] = tile;
        }
        reading.tiles.kinds.push_back(name->second);
    }
    if (renamed.size() > most_kinds_on_a_board) {
        return {.lattice = part, .tolerance = found.tolerance};
    }
    if (found.guess) {
        // A few letters in a row make a level too.
        reading.is_found = found.is_trusted() || found.guess->room.size() >= 12;
        // A player may well take a picture of a lost position, but then nothing else may fit.
        const RoleGuess& guess = *found.guess;
        // A goal that is one too few may as well lie under a box, unless such boxes look different.
        const auto has = [&](Role role) { return std::ranges::count(reading.roles, role) > 0; };
        const bool hides_a_goal = has(Role::player_on_goal) && !has(Role::box_on_goal);
        reading.is_doubtful =
            hides_a_goal || guess.lead < (guess.is_playable ? safe_lead : far_behind) ||
            !guess.is_balanced || !found.is_trusted() || found.tolerance > coarse_tolerance;
        if (reading.rival_roles == reading.roles) {
            reading.rival_roles.clear();  // It differs in what was left out of the part.
        }
    }
    return reading;
}

Lattice widened(const Lattice& area, const Screenshot& picture) {
    const auto wider = [](const Ruling& ruling, int side) {
        const double slack = ruling.length() / 16;
        return Ruling{std::max(0.0, ruling.start - slack),
                      std::min<double>(side, ruling.end + slack)};
    };
    return {wider(area.columns, picture.width), wider(area.rows, picture.height)};
}

// For the first few pitches that the area suggests, the best first.
std::vector<Attempt> glances_at(const Screenshot& picture, const TileSampler& sampler,
                                const Lattice& area, std::size_t most_pitches,
                                std::span<const Skin> skins, const std::stop_token& stop) {
    std::vector<Attempt> rough;
    for (const Pitch pitch : likely_pitches(picture, area)) {
        if (!stop.stop_requested() && rough.size() < most_pitches) {
            const auto [lattice, novelty] = lay_lattice(sampler, area, pitch);
            Attempt& made =
                rough.emplace_back(best_attempt(sampler, lattice, first_glance(), skins));
            made.misfit = static_cast<float>(8 * std::log(novelty));
            made.pitch_rank = rough.size();
        }
    }
    std::erase_if(rough, [](const Attempt& made) { return !made.guess; });
    std::stable_sort(rough.begin(), rough.end(), [](const Attempt& a, const Attempt& b) {
        return a.surprise + a.misfit < b.surprise + b.misfit;
    });
    return rough;
}

// At the board alone, so that its surroundings no longer sway the lattice.
Attempt closer_look(const TileSampler& sampler, const Attempt& rough, std::span<const Skin> skins) {
    const Lattice near = around_room(rough, 1);
    Attempt as_laid = best_attempt(sampler, near, {.tolerances = {rough.tolerance}}, skins);
    Attempt best =
        best_attempt(sampler, settled(sampler, near, as_laid.groups), close_look(), skins);
    for (const Attempt& other :
         {best_attempt(sampler, near, close_look(), skins), std::move(as_laid)}) {
        if (other.surprise < best.surprise - 1 && other.board() != best.board()) {
            best = other;
        }
    }
    best.misfit = rough.misfit;
    return best;
}

// What surrounds the board can pull a lattice of the right size to the wrong place.
Attempt best_placing(const TileSampler& sampler, const Lattice& lattice, const Lattice& whole,
                     std::span<const Skin> skins) {
    constexpr int steps = 5;
    const auto shifted = [](const Ruling& ruling, int step) {
        const double shift = ruling.pitch() * step / steps;
        return Ruling{ruling.start + shift, ruling.end + shift, ruling.tiles};
    };
    Attempt best;
    for (int place = 0; place < steps * steps; ++place) {
        const Lattice moved{shifted(lattice.columns, place % steps),
                            shifted(lattice.rows, place / steps)};
        best = std::ranges::min(
            best,
            best_attempt(sampler, extended_over(moved, whole),
                         {.tolerances = {20}, .effort = GuessEffort::quick}, skins),
            {}, &Attempt::surprise);
    }
    return best;
}

// Beside much text a small board is drowned out, but not in the part of the picture that it is in.
std::optional<Lattice> lattice_from_parts(const Screenshot& picture, const TileSampler& sampler,
                                          const Lattice& whole, std::span<const Skin> skins,
                                          const std::stop_token& stop) {
    const auto half = [](const Ruling& side, int quarter) {
        return Ruling{side.line(quarter / 4.0), side.line(quarter / 4.0 + 0.5)};
    };
    Attempt best;
    for (int part = 0; part < 9; ++part) {
        for (Attempt& found : glances_at(
                 picture, sampler, {half(whole.columns, part % 3), half(whole.rows, part / 3)}, 2,
                 skins, stop)) {
            if (found.surprise < best.surprise) {
                best = std::move(found);
            }
        }
    }
    return best.is_trusted() ? std::optional(extended_over(best.lattice, whole)) : std::nullopt;
}

}  // namespace

BoardReading find_board(const Screenshot& picture, const TileSampler& sampler,
                        std::optional<Lattice> area, std::span<const Skin> skins,
                        const std::stop_token& stop) {
    const Lattice whole = widened(area.value_or(Lattice{{0, static_cast<double>(picture.width)},
                                                        {0, static_cast<double>(picture.height)}}),
                                  picture);
    const std::vector<Attempt> rough = glances_at(picture, sampler, whole, SIZE_MAX, skins, stop);
    const auto total = [](const Attempt& made) { return made.surprise + made.misfit; };
    Attempt best;
    for (std::size_t rank = 0;
         rank < std::min<std::size_t>(rough.size(), 3) && total(rough[rank]) < total(best) + 16;
         ++rank) {
        best = std::ranges::min(best, closer_look(sampler, rough[rank], skins), {}, total);
    }
    for (const Attempt& made : rough) {
        const bool is_likely = &made == &rough.front() || made.pitch_rank <= 2;
        if (best.is_trusted() || !is_likely || made.lattice.tile_count() >= 2000 ||
            stop.stop_requested()) {
            continue;
        }
        if (const Attempt placed = best_placing(sampler, made.lattice, whole, skins);
            placed.guess && placed.surprise < best.surprise + 6) {
            best =
                std::ranges::min(best, closer_look(sampler, placed, skins), {}, &Attempt::surprise);
        }
    }
    const bool is_small = !best.guess || best.guess->room.size() < 24;
    if (const auto lattice = area || best.is_trusted() || !is_small
                                 ? std::nullopt
                                 : lattice_from_parts(picture, sampler, whole, skins, stop)) {
        if (const Attempt found = best_attempt(sampler, *lattice, first_glance(), skins);
            found.is_trusted()) {
            best = closer_look(sampler, found, skins);
        }
    }
    if (best.guess) {
        return reading_of(best, around_room(best, 1));
    }
    Lattice start = area.value_or(whole);
    const double side = std::max(start.columns.length(), start.rows.length()) / 10;
    for (Ruling* ruling : {&start.columns, &start.rows}) {
        ruling->tiles = std::max(1, static_cast<int>(std::lround(ruling->length() / side)));
    }
    BoardReading reading = read_tiles(sampler, start, default_tolerance, skins);
    reading.is_found = false;
    reading.is_doubtful = true;
    return reading;
}

BoardReading read_tiles(const TileSampler& sampler, const Lattice& lattice,
                        std::optional<float> tolerance, std::span<const Skin> skins) {
    Scrutiny scrutiny = close_look();
    if (tolerance) {
        scrutiny.tolerances = {*tolerance};
    }
    return reading_of(best_attempt(sampler, lattice, scrutiny, skins), lattice);
}

}  // namespace sokoscope::capture
