#include "solver/board/journeys.h"

namespace sokoscope::solver {

JourneyFinder::JourneyFinder(const Course& course, Meter& meter)
    : course_(course),
      meter_(meter),
      obstacles_(course.maze()),
      sides_seen_(course.maze().cell_count()) {}

void JourneyFinder::set(const Situation& situation) {
    obstacles_.place(situation.boxes);
    reach_ = situation.reach;
    regions_ = course_.maze().count_regions(situation.boxes);
    barriers_ = obstacles_.barriers();
    meter_.charge(30 * course_.maze().box_count() + (4 * regions_ + 20) * reach_.word_count());
}

Journey JourneyFinder::lift(Cell box) {
    const Maze& maze = course_.maze();
    meter_.charge(10 * maze.box_count());
    obstacles_.lift(box);
    Journey stay{.from = box, .to = box};
    stay.regions = regions_ - obstacles_.around(box).new_regions;
    stay.barriers = obstacles_.barriers();
    for (const Side side : all_sides) {
        stay.linked_sides |= reach_.has(box + maze.offset(side)) ? 1 << side : 0;
    }
    return stay;
}

std::span<const Journey> JourneyFinder::of(Cell box, int most) {
    const Maze& maze = course_.maze();
    const Journey stay = lift(box);
    sides_seen_[box] = stay.linked_sides;
    journeys_.assign(1, stay);

    for (int next = 0; next < std::ssize(journeys_) && std::ssize(journeys_) <= most; ++next) {
        const Journey last = journeys_[next];
        for (unsigned sides = last.linked_sides; sides != 0; sides &= sides - 1) {
            const Side side = std::countr_zero(sides);
            const Cell to = last.to + course_.travel(side);
            if ((sides_seen_[to] >> side & 1) != 0 || !course_.may_land(to, side) ||
                !obstacles_.is_free(to) || !obstacles_.is_free(to + maze.offset(side))) {
                continue;
            }
            const Surroundings around = obstacles_.around(to);
            sides_seen_[to] |= around.linked[side];
            journeys_.push_back({box, to, static_cast<std::uint8_t>(side), around.linked[side],
                                 static_cast<std::uint16_t>(stay.regions + around.new_regions),
                                 static_cast<std::uint16_t>(stay.barriers + around.new_barriers),
                                 last.shoves + 1, next});
        }
    }
    for (const Journey& journey : journeys_) {
        sides_seen_[journey.to] = 0;
    }
    meter_.charge(30 * journeys_.size());
    return std::span(journeys_).subspan(1);
}

std::vector<Shove> JourneyFinder::shoves_of(const Journey& journey) const {
    std::vector<Shove> shoves(journey.shoves);
    for (const Journey* part = &journey; part->shoves > 0; part = &journeys_[part->previous]) {
        shoves[part->shoves - 1] = {journeys_[part->previous].to, part->side};
    }
    return shoves;
}

}  // namespace sokoscope::solver
