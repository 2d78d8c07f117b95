#include "capture/tile_clues.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace sokoscope::capture {
namespace {

constexpr float blank = 3;
constexpr std::size_t roles_that_name_a_skin = 4;
constexpr Surprise against_the_user = 20;

float distance(const std::array<float, 3>& a, const std::array<float, 3>& b) {
    return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}

}  // namespace

TileClues::TileClues(const TileSampler& sampler, const Lattice& lattice,
                     std::span<const TileGroup> groups, std::span<const Skin> skins)
    : sampler_(sampler),
      lattice_(lattice),
      groups_(groups),
      portraits_(groups.size()),
      known_roles_(groups.size()) {
    find_chequer();
    if (!skins.empty()) {
        recognise(skins);
    }
}

int TileClues::parity(int tile) const {
    return (tile % lattice_.columns.tiles + tile / lattice_.columns.tiles) % 2;
}

// On two shades of floor, each piece makes two kinds.
void TileClues::find_chequer() {
    std::array<std::optional<Kind>, 2> shades;
    for (Kind kind = 0; kind < std::min<int>(6, std::ssize(groups_)); ++kind) {
        const TileGroup& group = groups_[kind];
        const int own = parity(group.front());
        const auto is_alike = [&](int tile) { return parity(tile) == own; };
        if (!shades[own] && group.size() >= 4 && std::ranges::all_of(group, is_alike)) {
            shades[own] = kind;
        }
    }
    if (const auto [even, odd] = shades; even && odd && figure(*even, *odd).is_tint) {
        chequer_ = {*even, *odd};
    }
}

Kind TileClues::ground_under(Kind kind, Kind floor) const {
    const bool is_chequered = std::ranges::count(chequer_, floor) > 0;
    return is_chequered ? chequer_[parity(groups_[kind].front())] : floor;
}

// The same piece on the two shades.
bool TileClues::are_twins(Kind kind, Kind other) const {
    return !chequer_.empty() && parity(groups_[kind].front()) != parity(groups_[other].front()) &&
           figure(kind, other).contrast < 1.5F * figure(chequer_[0], chequer_[1]).contrast;
}

// Many games share a black floor or a brick wall, so it takes several roles to name one.
void TileClues::recognise(std::span<const Skin> skins) {
    std::vector<TileLook> looks;
    for (const TileGroup& group : groups_) {
        looks.push_back(sampler_.look(lattice_, group.front()));
    }
    std::size_t most = roles_that_name_a_skin - 1;
    for (std::size_t index = 0; index < skins.size(); ++index) {
        std::vector<std::optional<Role>> roles;
        roles.reserve(looks.size());
        for (const TileLook& look : looks) {
            roles.push_back(role_in(skins[index], look));
        }
        std::set distinct(roles.begin(), roles.end());
        distinct.erase(std::nullopt);
        if (distinct.size() > most) {
            most = distinct.size();
            known_roles_ = roles;
            skin_ = index;
        }
    }
}

const TileClues::Portrait& TileClues::portrait(Kind kind) const {
    std::optional<Portrait>& kept = portraits_[kind];
    if (!kept) {
        kept.emplace();
        sampler_.shrink(lattice_, groups_[kind].front(), side, kept->pixels);
        for (int channel = 0; channel < 3; ++channel) {
            std::array<float, side * side> values{};
            std::ranges::transform(kept->pixels, values.begin(),
                                   [&](const Colour& c) { return c[channel]; });
            std::ranges::sort(values);
            for (std::size_t rank = 0; rank < kept->palette.size(); ++rank) {
                kept->palette[rank][channel] =
                    values[(2 * rank + 1) * values.size() / (2 * kept->palette.size())];
            }
        }
    }
    return *kept;
}

float TileClues::spread(Kind kind) const {
    return distance(portrait(kind).palette.front(), portrait(kind).palette.back());
}

TileClues::Figure TileClues::figure(Kind kind, Kind floor) const {
    const auto [place, is_new] = figures_.try_emplace({kind, floor});
    if (!is_new) {
        return place->second;
    }
    const auto& pixels = portrait(kind).pixels;
    const auto& ground = portrait(floor).pixels;
    std::array<float, side * side> apart{};
    std::ranges::transform(pixels, ground, apart.begin(), distance);
    // A shadow or a neighbour's head falls on one side, but a mark is in the middle or all round.
    std::vector<float> middle;
    std::array<float, 4> quarters{};
    for (int at = 0; at < side * side; ++at) {
        const int x = at % side;
        const int y = at / side;
        // A texture shifts its own colours about.
        float nearest = apart[at];
        for (const int beside : {at - (x > 0 ? 1 : 0), at + (x + 1 < side ? 1 : 0),
                                 at - (y > 0 ? side : 0), at + (y + 1 < side ? side : 0)}) {
            nearest = std::min(nearest, 4 + distance(pixels[at], ground[beside]));
        }
        const int depth = std::min({x, y, side - 1 - x, side - 1 - y});
        if (depth >= 3) {
            middle.push_back(nearest);
        }
        float& quarter = quarters[2 * x / side + 2 * (2 * y / side)];
        quarter = std::max(quarter, depth > 0 ? nearest : nearest / 2);
    }
    Figure& figure = place->second;
    figure.middle = std::ranges::max(middle);
    figure.contrast = std::max(figure.middle, std::ranges::min(quarters));
    figure.is_tint = figure.contrast < 45 && std::ranges::min(apart) >= 0.6F * figure.contrast;
    for (const int corner : {0, side - 1, side * (side - 1), side * side - 1}) {
        figure.corners += std::min(apart[corner] / 40, 1.0F) / 4;
    }
    float change = 600;  // Or a dot that is a pixel off would be lopsided.
    for (int at = 0; at < side * side; ++at) {
        const int mirrored = (side - 1 - at / side) * side + at % side;
        figure.cover +=
            std::min(apart[at] / std::max(30.0F, figure.contrast / 2), 1.0F) / (side * side);
        figure.lopsidedness += distance(pixels[at], pixels[mirrored]);
        figure.off_centre += at % side < side / 2 ? apart[at] : -apart[at];
        change += apart[at];
    }
    figure.off_centre = std::max(0.0F, std::abs(figure.off_centre) / change - 0.2F);
    figure.lopsidedness = std::min(figure.lopsidedness / change / 0.7F, 1.0F);
    return figure;
}

// What shows around a piece is the floor. Groups come commonest first.
bool TileClues::stands_on_other_ground(Kind kind, Kind floor) const {
    const auto shows = [&](Kind ground) {
        return ground != kind && figure(kind, ground).corners < 0.3F &&
               figure(kind, ground).cover < 0.7F;
    };
    return figure(kind, floor).cover > 0.85F && (shows(0) || shows(1));
}

Surprise TileClues::of_role(Kind kind, Role role, Kind floor) const {
    if (known_roles_[kind]) {
        return *known_roles_[kind] == role ? -1 : against_the_user;
    }
    if (kind == floor) {
        // Floor is plainer than wall.
        return spread(kind) / 60;
    }
    floor = ground_under(kind, floor);
    if (kind == floor) {
        return role == Role::floor ? 0 : 10;
    }
    const auto [contrast, middle, is_tint, cover, lopsidedness, off_centre, corners] =
        figure(kind, floor);
    const Surprise no_piece = std::max(0.0F, 4 - contrast / 4) + 5 * off_centre +
                              (stands_on_other_ground(kind, floor) ? 2.0F : 0);
    const Surprise as_player =
        2 * no_piece + 2.5F * (1 - lopsidedness) + 15 * std::max(0.0F, 0.2F - cover);
    switch (role) {
        // A blank "wall" is mostly a background, above all around a patterned "floor".
        case Role::wall:
            return (is_tint || std::ranges::count(chequer_, kind) > 0 ? 3.0F : 0) +
                   (spread(kind) < blank ? 3 + std::min(spread(floor) / 3, 4.0F) : 0);
        case Role::floor:
            return std::min(
                {contrast / (is_tint ? 6 : 6 - 4 * cover), is_tint ? 1 : 4.5F + 25 * cover, 10.0F});
        case Role::goal: return no_piece + 2.5F * cover + 1.5F * lopsidedness;
        case Role::box: return 2 * no_piece + 3 * (1 - cover) + lopsidedness;
        case Role::box_on_goal: return 1 + 2 * no_piece + 3 * (1 - cover) + lopsidedness;
        case Role::player: return as_player + 3 * corners;
        case Role::player_on_goal: return 3 + as_player + 2 * corners;
    }
    return 0;
}

Surprise TileClues::of_sharing(Kind kind, Kind other, Role role) const {
    if (role == Role::floor || known_roles_[kind] || are_twins(kind, other)) {
        return 0;  // Floor has been compared with plain floor.
    }
    if (role == Role::wall && spread(kind) < blank && spread(other) < blank) {
        return -1;  // Where everything is drawn flat, a blank wall is no surprise.
    }
    if (role == Role::wall) {
        // One odd tile is a piece sooner than a second kind of wall.
        const Surprise most = groups_[kind].size() <= 2 ? 8 : spread(other) < blank ? 2.5F : 5;
        return std::min(0.1F + 18 * unlikeness(kind, other), most);
    }
    const Figure change = figure(kind, other);
    return std::min(
        {0.3F + change.middle / 8 + change.contrast / 40, 1.5F + 15 * change.cover, 7.0F});
}

Surprise TileClues::of_being_boxes(Kind kind, Kind other) const {
    const Figure change = figure(kind, other);
    return (are_twins(kind, other) ? 6.0F : 0) + 1.5F * change.lopsidedness * change.cover +
           std::min(std::abs(spread(kind) - spread(other)) / 40, 2.0F);
}

float TileClues::unlikeness(Kind kind, Kind other) const {
    if (known_roles_[kind] && known_roles_[other]) {
        return known_roles_[kind] == known_roles_[other] ? 0 : 1;
    }
    const auto& palette = portrait(kind).palette;
    float sum = 0;
    for (std::size_t rank = 0; rank < palette.size(); ++rank) {
        sum += distance(palette[rank], portrait(other).palette[rank]);
    }
    // Walls that join up have many outlines, around one middle.
    float middles = 0;
    for (const int at : {44, 45, 54, 55}) {
        middles += distance(portrait(kind).pixels[at], portrait(other).pixels[at]) / 4;
    }
    return std::min(sum / static_cast<float>(palette.size()), 2 + 3 * middles) / 255;
}

}  // namespace sokoscope::capture
