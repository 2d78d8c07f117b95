#pragma once

#include <cstdint>
#include <memory_resource>
#include <optional>
#include <unordered_map>
#include <vector>

namespace sokoscope::solver {

// The frontier of a feature-space search. Positions with the same features share a feature cell,
// and the cells take turns. So one kind of progress is followed up even while another kind is
// stuck. Every second turn goes to the cell that holds the best position.
class FeatureQueue {
public:
    using FeatureCell = std::uint32_t;
    struct Ticket {
        int weight = 0;  // The lowest weight comes first, and then the lowest score.
        std::uint32_t node = 0;
        std::int64_t score = 0;
    };

    explicit FeatureQueue(std::pmr::memory_resource* memory)
        : numbers_(memory), feature_cells_(memory), active_(memory) {}

    // Finds or makes the feature cell for a key, and notes that it has a position with that score.
    FeatureCell feature_cell_for(std::uint64_t key, std::int64_t score);
    void push(FeatureCell feature_cell, Ticket ticket);
    std::optional<Ticket> pop();

private:
    struct Contents {
        std::pmr::vector<Ticket> heap;
        std::int64_t best_score;
        bool active = false;
    };

    FeatureCell next_in_turn();
    FeatureCell best();

    std::pmr::unordered_map<std::uint64_t, FeatureCell> numbers_;
    std::pmr::vector<Contents> feature_cells_;
    std::pmr::vector<FeatureCell> active_;
    std::size_t size_ = 0;
    std::size_t turn_ = 0;
    FeatureCell best_ = 0;
    bool best_is_next_ = false;
};

}  // namespace sokoscope::solver
