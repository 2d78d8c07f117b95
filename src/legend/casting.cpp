#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <map>
#include <optional>

#include "legend/rooms.h"

namespace sokoscope::legend {
namespace {

constexpr std::size_t beam_width = 40;
constexpr std::size_t castings_kept = 8;

constexpr Surprise no_floor = 1;
constexpr Surprise open_room = 5;
constexpr Surprise floor_as_a_ring = 6;
constexpr Surprise box_in_a_corner = 6;
constexpr Surprise piece_outside = 12;
constexpr Surprise unequal_counts = 7;
constexpr Surprise already_solved = 10;
constexpr Surprise no_level = 30;

// Where the squares of one kind lie.
struct Census {
    Kind kind = 0;
    std::vector<int> inside;  // By grid.
    int total = 0;
    int by_a_wall = 0;
    int in_a_corner = 0;
    std::ptrdiff_t anywhere = 0;  // In the rooms or outside them.
};

// Roles for the first few kinds of the census.
struct Partial {
    std::array<Role, 40> roles{};
    Surprise surprise = 0;
};

// That two kinds share each role, and last that they are a box on and off a goal.
using Sharing = std::array<Surprise, all_roles.size() + 1>;

class Caster {
public:
    Caster(std::span<const KindGrid> grids, const Enclosure& enclosure, const Clues& clues)
        : grids_(grids), enclosure_(enclosure), clues_(clues) {
        take_census();
    }

    std::vector<Casting> cast(Surprise limit) {
        std::vector<Casting> castings;
        const auto add_all = [&](const Partial& start, std::size_t first) {
            for (const Partial& partial : search(start, first, limit)) {
                castings.push_back(completed(partial));
            }
        };
        const Surprise frame = of_frame();
        // Goals or boxes may outnumber plain floor, but seldom by much.
        const std::size_t floors = clues_.has_surroundings() ? 3 : 5;
        for (std::size_t floor = 0; floor < std::min(floors, census_.size()); ++floor) {
            std::swap(census_[0], census_[floor]);
            const float rarity = static_cast<float>(census_[floor == 0 ? 0 : 1].total) /
                                 static_cast<float>(census_[0].total);
            const Surprise start = frame + (floor == 0 ? 0 : 1 + 2 * std::log(rarity));
            add_all({{Role::floor}, start + of_place(census_[0], Role::floor)}, 1);
        }
        // The smallest levels have no plain floor at all.
        if (!clues_.has_surroundings() && !census_.empty() && census_.size() <= 5 &&
            std::ranges::max(census_, {}, &Census::total).total <= 3 * std::ssize(grids_)) {
            add_all({.surprise = frame + no_floor}, 0);
        }
        return castings;
    }

private:
    void take_census() {
        std::map<Kind, Census> found;
        for (std::size_t index = 0; index < grids_.size(); ++index) {
            const KindGrid& grid = grids_[index];
            for (const int cell : enclosure_.rooms[index].cells) {
                unsigned sides = 0;  // Above, below, left, right, from the highest bit.
                for_each_neighbour(grid, cell, [&](int beside) {
                    const bool walled = beside < 0 || enclosure_.is_wall[grid.kinds[beside]];
                    sides = sides << 1 | (walled ? 1 : 0);
                    if (walled && beside >= 0) {
                        ++wall_faces_[grid.kinds[beside]];
                    }
                });
                Census& census = found[grid.kinds[cell]];
                census.kind = grid.kinds[cell];
                census.inside.resize(grids_.size());
                ++census.inside[index];
                ++census.total;
                census.by_a_wall += sides != 0 ? 1 : 0;
                census.in_a_corner += (sides & 0b1100) != 0 && (sides & 0b0011) != 0 ? 1 : 0;
            }
        }
        for (auto& [kind, census] : found) {
            for (const KindGrid& grid : grids_) {
                census.anywhere += std::ranges::count(grid.kinds, kind);
            }
            census_.push_back(std::move(census));
        }
        std::ranges::sort(census_, {}, [](const Census& c) { return std::pair(-c.total, c.kind); });
        census_.resize(std::min(census_.size(), Partial().roles.size()));
    }

    // What many levels agree on counts for more, but one faulty level must not outvote the rest.
    Surprise pooled(Surprise sum) const {
        return sum / std::sqrt(static_cast<float>(grids_.size()));
    }

    Surprise of_frame() {
        Surprise surprise = 0;
        for (const Room& room : enclosure_.rooms) {
            // In a picture, that is mostly the background.
            const Surprise open =
                clues_.has_surroundings()
                    ? 2 * open_room + std::log1p(static_cast<float>(room.open_cells))
                    : open_room;
            surprise += room.open_cells > 0 ? open : 0;
        }
        surprise = pooled(surprise);
        if (!wall_faces_.empty()) {
            main_wall_ = std::ranges::max_element(wall_faces_, {}, [](auto faces) {
                             return faces.second;
                         })->first;
        }
        for (const auto& [kind, faces] : wall_faces_) {
            surprise += clues_.of_role(kind, Role::wall, census_[0].kind) +
                        (kind == main_wall_ ? 0 : clues_.of_sharing(kind, *main_wall_, Role::wall));
        }
        if (clues_.has_surroundings()) {
            // A few odd tiles on a background make a room by chance; many alike do not.
            const auto evidence = [](int tiles, int enough) {
                return 2.5F * std::log(static_cast<float>(std::clamp(tiles, 1, enough)));
            };
            return surprise - evidence(census_[0].total, 30) -
                   evidence(main_wall_ ? wall_faces_[*main_wall_] : 0, 40);
        }
        for (Kind kind = 0; kind < std::ssize(enclosure_.is_wall); ++kind) {
            if (!wall_faces_.contains(kind) &&
                std::ranges::count(census_, kind, &Census::kind) == 0) {
                surprise += 1 + std::min(clues_.of_role(kind, Role::floor, census_[0].kind),
                                         clues_.of_role(kind, Role::box_on_goal, census_[0].kind));
            }
        }
        return surprise;
    }

    // What lies only outside the rooms plays no part in the game.
    Role role_outside(Kind kind) const {
        if (wall_faces_.contains(kind) || clues_.has_surroundings()) {
            return enclosure_.is_wall[kind] ? Role::wall : Role::floor;
        }
        // A box on a goal may be walled in for decoration. What fills the margin is none.
        const auto is_in_margin = [&](const KindGrid& grid) {
            return std::ranges::count(std::span(grid.kinds).first(grid.width), kind) > 0 ||
                   std::ranges::count(std::span(grid.kinds).last(grid.width), kind) > 0;
        };
        const bool looks_like_a_box = clues_.of_role(kind, Role::box_on_goal, census_[0].kind) <
                                      clues_.of_role(kind, Role::floor, census_[0].kind);
        return looks_like_a_box && std::ranges::none_of(grids_, is_in_margin) ? Role::box_on_goal
                                                                              : Role::floor;
    }

    // A game for two is no level, but it is still better to show its board than some text.
    int most_players() const { return clues_.has_surroundings() ? 2 : 1; }

    // Whatever roles the other kinds have.
    Surprise of_place(const Census& census, Role role) const {
        const Tile tile = tile_of(role);
        if ((tile.player && std::ranges::max(census.inside) > most_players()) ||
            (tile.wall && !main_wall_)) {
            return 2 * no_level;
        }
        Surprise surprise = clues_.of_role(census.kind, role, census_[0].kind);
        const float by_a_wall =
            static_cast<float>(census.by_a_wall) / static_cast<float>(census.total);
        if (role == Role::box) {
            surprise += by_a_wall / 2 + (census.in_a_corner > 0 ? box_in_a_corner : 0);
        } else if (role == Role::goal) {
            surprise += (1 - by_a_wall) / 2;
        } else if (role == Role::box_on_goal && (clues_.has_surroundings() || !main_wall_)) {
            surprise += std::min(0.4F * static_cast<float>(census.total), 7.0F);
        } else if (role == Role::wall) {
            surprise += 2 + clues_.of_sharing(census.kind, *main_wall_, role);
        }
        // A kind that lines the whole wall, and lies nowhere else, is the true wall.
        if (role == Role::floor && census.by_a_wall == census.total && census.total >= 8 &&
            std::ranges::count(census_, 0, &Census::by_a_wall) + 1 == std::ssize(census_)) {
            surprise += floor_as_a_ring;
        }
        // That a kind of box is just as common as a kind of goal is no accident.
        if ((role == Role::box || role == Role::goal) && clues_.has_surroundings()) {
            surprise -= std::min(std::log(static_cast<float>(census.total)), 2.0F);
        }
        if (census.anywhere > census.total && role != Role::floor && role != Role::wall) {
            // Around the board of a picture there are other things that look like pieces.
            const float share = role == Role::box_on_goal   ? 1.0F / 6
                                : clues_.has_surroundings() ? 0.5F
                                                            : 1;
            surprise += share * piece_outside;
        }
        return surprise;
    }

    // A kind need only resemble one of those that have its role.
    Surprise of_company(const Partial& partial, std::size_t next, Role role,
                        std::span<const Sharing> sharing) const {
        const auto are_one_at_most = [](int one, int other) { return one + other <= 1; };
        std::optional<Surprise> same;
        Surprise as_box = 0;
        for (std::size_t earlier = 0; earlier < next; ++earlier) {
            const Role other = partial.roles[earlier];
            if (tile_of(other).player && tile_of(role).player &&
                !std::ranges::equal(census_[earlier].inside, census_[next].inside,
                                    are_one_at_most)) {
                return std::numeric_limits<Surprise>::infinity();
            }
            if (other == role && role != Role::wall) {
                const Surprise shared = sharing[earlier][static_cast<std::size_t>(role)];
                same = std::min(same.value_or(shared), shared);
            } else if (tile_of(other).box && tile_of(role).box) {
                as_box = sharing[earlier].back();
            }
        }
        return same.value_or(as_box);
    }

    Surprise of_counts(const Partial& partial) const {
        Surprise surprise = 0;
        for (std::size_t grid = 0; grid < grids_.size(); ++grid) {
            int players = 0;
            int boxes = 0;
            int goals = 0;
            int placed = 0;
            for (std::size_t index = 0; index < census_.size(); ++index) {
                const Tile tile = tile_of(partial.roles[index]);
                const int count = census_[index].inside[grid];
                players += tile.player ? count : 0;
                boxes += tile.box ? count : 0;
                goals += tile.goal ? count : 0;
                placed += tile.box && tile.goal ? count : 0;
            }
            if (players == 0 || players > most_players() || boxes == 0 || goals == 0) {
                surprise += no_level;
                continue;
            }
            const auto spare = static_cast<float>(std::abs(boxes - goals));
            surprise += (players > 1 ? unequal_counts : 0) +
                        (spare > 0 ? unequal_counts + std::log(spare) : 0) +
                        (placed == std::min(boxes, goals) ? already_solved : 0);
        }
        return pooled(surprise);
    }

    static void keep_best(std::vector<Partial>& beam, std::size_t count, Surprise limit) {
        std::erase_if(beam, [&](const Partial& partial) { return partial.surprise > limit; });
        std::ranges::stable_sort(beam, {}, &Partial::surprise);
        beam.resize(std::min(beam.size(), count));
    }

    // A beam search from the commonest kind to the rarest. The counts are judged at the end.
    std::vector<Partial> search(const Partial& start, std::size_t first, Surprise limit) const {
        std::vector<Partial> beam{start};
        for (std::size_t next = first; next < census_.size() && !beam.empty(); ++next) {
            keep_best(beam, clues_.has_surroundings() ? beam_width : 16 * beam_width, limit);
            std::vector<Sharing> sharing(beam.empty() ? 0 : next);
            for (std::size_t earlier = 0; earlier < sharing.size(); ++earlier) {
                std::ranges::transform(all_roles, sharing[earlier].begin(), [&](Role role) {
                    return clues_.of_sharing(census_[next].kind, census_[earlier].kind, role);
                });
                sharing[earlier].back() =
                    clues_.of_being_boxes(census_[next].kind, census_[earlier].kind);
            }
            std::vector<Partial> longer;
            for (const Role role : all_roles) {
                const Surprise alone = of_place(census_[next], role);
                for (Partial partial : std::span(beam).first(alone < no_level ? beam.size() : 0)) {
                    partial.surprise += alone + of_company(partial, next, role, sharing);
                    partial.roles[next] = role;
                    if (partial.surprise <= limit) {
                        longer.push_back(partial);
                    }
                }
            }
            beam = std::move(longer);
        }
        for (Partial& partial : beam) {
            partial.surprise += of_counts(partial);
        }
        keep_best(beam, clues_.has_surroundings() ? castings_kept : 2 * castings_kept, limit);
        return beam;
    }

    Casting completed(const Partial& partial) const {
        Casting casting{.surprise = partial.surprise, .unplayed = partial.surprise};
        for (Kind kind = 0; kind < std::ssize(enclosure_.is_wall); ++kind) {
            casting.roles.push_back(role_outside(kind));
        }
        for (std::size_t index = 0; index < census_.size(); ++index) {
            casting.roles[census_[index].kind] = partial.roles[index];
            const bool is_stuck =
                partial.roles[index] == Role::box && census_[index].in_a_corner > 0;
            casting.unplayed -= is_stuck ? box_in_a_corner : 0;
        }
        return casting;
    }

    std::span<const KindGrid> grids_;
    const Enclosure& enclosure_;
    const Clues& clues_;
    std::vector<Census> census_;  // Of the kinds in the rooms. The first is taken for plain floor.
    std::map<Kind, int> wall_faces_;
    std::optional<Kind> main_wall_;
};

}  // namespace

std::vector<Casting> likely_castings(std::span<const KindGrid> grids, const Enclosure& enclosure,
                                     const Clues& clues, Surprise limit) {
    return Caster(grids, enclosure, clues).cast(limit);
}

}  // namespace sokoscope::legend
