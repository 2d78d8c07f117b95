#include "solver/prune/corral_search.h"

namespace sokoscope::solver {
namespace {

// The boxes around an area, and the boxes that touch those.
Bitboard fence_of(const Maze& maze, const Bitboard& area, const Bitboard& boxes) {
    return maze.widened(maze.widened(area) & boxes) & boxes;
}

void keep_fences(const Maze& maze, Situation& situation) {
    const Bitboard shut = maze.floor() - situation.boxes - situation.reach;
    if (const Bitboard fence = fence_of(maze, shut, situation.boxes); fence != situation.boxes) {
        situation.boxes = fence;
        maze.flood(situation.reach, maze.floor() - fence);
    }
}

}  // namespace

CorralSearch::CorralSearch(const MoveGenerator& generator, Patterns& patterns, Meter& meter)
    : generator_(generator),
      maze_(generator.maze()),
      meter_(meter),
      meetings_(meter.memory()),
      search_(
          generator, [&maze = maze_](Situation& situation) { keep_fences(maze, situation); },
          patterns, meter) {}

bool CorralSearch::finds_deadlock(const Situation& situation) {
    const Cell player = situation.reach.first();
    const Bitboard out_of_reach = maze_.floor() - situation.reach;
    const Bitboard shut = out_of_reach - situation.boxes;
    int corrals = 0;
    // First test each corral alone. Then test together the corrals whose fences touch.
    for (const Bitboard* joined : {&shut, &out_of_reach}) {
        for (Bitboard rest = shut; !rest.empty(); ++corrals) {
            meter_.charge(50 + 25 * maze_.word_count());
            const Bitboard area = maze_.region_of(rest.first(), *joined) & shut;
            rest = rest - area;
            if (is_dead(fence_of(maze_, area, situation.boxes), area.first(), player)) {
                return true;
            }
        }
        if (corrals < 2) {
            break;
        }
    }
    return false;
}

bool CorralSearch::is_dead(const Bitboard& fence, Cell inside, Cell player) {
    constexpr std::size_t first_effort = 20;
    constexpr std::size_t effort_per_meeting = 2;
    constexpr std::uint32_t known_to_open = ~std::uint32_t{0};
    const std::uint64_t key = hash_of(fence.words(), inside);
    if (fence.within(generator_.targets()) || meetings_.get(key) == known_to_open) {
        return false;
    }
    const std::uint32_t meetings = meetings_.get(key) + 1;
    meetings_.set(key, meetings);
    // Search the corral when it comes up for the 1st time, the 16th, the 64th, the 256th and so on.
    constexpr std::uint32_t powers_of_four_except_four = 0x55555551;
    if (!std::has_single_bit(meetings) || (meetings & powers_of_four_except_four) == 0) {
        return false;
    }
    // A long fence is slow to search and seldom dead, so it must be met often first.
    constexpr int longest_at_first = 16;
    const int excess = fence.count() - longest_at_first;
    if (excess > 0 && meetings < static_cast<std::uint32_t>(excess * excess)) {
        return false;
    }
    const auto finding = search_.examine(maze_.situation(fence, player),
                                         first_effort + effort_per_meeting * meetings);
    if (finding != SubsetSearch::Finding::unknown) {
        meetings_.set(key, finding == SubsetSearch::Finding::won ? known_to_open : 0);
    }
    return finding == SubsetSearch::Finding::dead;
}

}  // namespace sokoscope::solver
