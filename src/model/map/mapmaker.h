#pragma once

#include <memory>
#include <optional>
#include <string>

#include "atlas/state_map.h"
#include "host/job.h"

namespace sokoscope {

// Has the map of a space made in the background, and keeps it.
class Mapmaker {
public:
    // Does nothing if that is the map that it has, or is making.
    void ask_for(SurveySpace space);
    void ask_for_space_of(const Record& search);
    void update();

    const std::shared_ptr<StateMap>& map() const { return map_; }  // Null until it is made.
    bool is_working() const { return job_.pending(); }
    std::string excuse() const;  // For there being no map.

private:
    std::optional<SurveySpace> space_;
    std::uint64_t search_serial_ = 0;
    Job<SurveySpace> job_;
    MapId states_so_far_ = 0;
    std::string failure_;
    std::shared_ptr<StateMap> map_;
};

}  // namespace sokoscope
