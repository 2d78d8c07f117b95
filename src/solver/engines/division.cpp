#include "solver/engines/division.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace sokoscope::solver {
namespace {

struct GroupCopies {
    std::size_t index;
    EngineGroup group;
    int count = 1;

    double share_of_each() const { return static_cast<double>(group.share) / count; }
};

// The groups that use a seed come first, and among those the ones with the largest copies.
void sort_largest_first(std::vector<GroupCopies>& all) {
    std::ranges::stable_sort(all, std::greater{}, [](const GroupCopies& copies) {
        return std::pair(copies.group.uses_seed, copies.share_of_each());
    });
}

std::vector<GroupCopies> copies_for(std::span<const EngineGroup> groups, int seats) {
    // Two copies of a group are less useful than one that runs twice as fast. So a group is not
    // copied just because it has a little more than the share of one seat.
    constexpr double most_seats_of_a_copy = 1.5;
    std::vector<GroupCopies> all;
    int seeded_copies = 0;
    double total = 0;
    for (const EngineGroup& group : groups) {
        if (group.share > 0) {
            all.push_back({static_cast<std::size_t>(&group - groups.data()), group});
            seeded_copies += group.uses_seed ? 1 : 0;
            total += group.share;
        }
    }
    sort_largest_first(all);
    while (seeded_copies < seats || all[0].share_of_each() > most_seats_of_a_copy * total / seats) {
        ++all[0].count;
        ++seeded_copies;
        sort_largest_first(all);
    }
    return all;
}

}  // namespace

std::vector<std::optional<int>> seeds_for_seat(std::span<const EngineGroup> groups, Seat seat) {
    std::vector seeds(seat.count, std::vector<std::optional<int>>(groups.size()));
    std::vector<double> loads(seat.count);
    for (const GroupCopies& copies : copies_for(groups, seat.count)) {
        // The copies go to the seats that have the least so far.
        std::vector<int> lightest(seat.count);
        std::iota(lightest.begin(), lightest.end(), 0);
        std::ranges::stable_sort(lightest, {}, [&](int index) { return loads[index]; });
        for (int copy = 0; copy < copies.count; ++copy) {
            loads[lightest[copy]] += copies.share_of_each();
            seeds[lightest[copy]][copies.index] = copy;
        }
    }
    std::ranges::stable_partition(seeds, [](const auto& of_seat) { return of_seat[0] == 0; });
    return seeds[seat.index];
}

}  // namespace sokoscope::solver
