#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "host/job.h"
#include "search/record.h"

namespace sokoscope {

// How a BFS is likely to go on. It is an estimate, and may be wrong by a factor of ten.
struct Forecast {
    std::vector<double> layers;  // The states at each depth, from 0.
    int known_layers = 0;        // This many layers were counted. The rest are estimated.
    double growth = 1;           // How many times larger each layer now is than the one before.
    double states = 0;           // In all the layers.
    double bytes = 0;
    bool reaches_solution = false;  // Whether the last layer is as deep as a known solution.
};

// The layers cannot grow for ever, because there are only so many ways to place the boxes. So the
// forecast lets their growth slow down as those are used up (a Gompertz curve). It goes as deep as
// the known solution, or else until the memory is full. Returns nothing for a shallow search.
std::optional<Forecast> forecast_of(const Record& search, std::optional<int> solution_depth,
                                    std::size_t memory_limit);

// What quicker searches found out about a level.
struct Scouting {
    std::optional<SearchOptions> better_search;  // A watched search that comes to an end.
    std::uint64_t its_expansions = 0;
    std::optional<int> moves;  // The length of some solution.
    std::optional<int> pushes;
};

// Notices when a BFS has too many states to finish. It then says why, and what to try instead.
class Forecaster {
public:
    void update(const Record& search);
    bool is_working() const { return job_.pending(); }

    // It is null unless this search has too many states.
    const Forecast* forecast(const Record& search) const;
    std::string explanation(const Record& search) const;
    const Scouting& scouting() const { return scouting_; }

private:
    struct Scout;

    std::size_t memory_limit_ = default_memory_limit();
    std::uint64_t serial_ = 0;
    bool has_scouted_ = false;
    Job<Scout> job_;
    Scouting scouting_;
    bool is_drowning_ = false;
    std::optional<int> forecast_depth_;
    std::optional<Forecast> forecast_;
};

}  // namespace sokoscope
