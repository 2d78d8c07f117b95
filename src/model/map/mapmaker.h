#pragma once

#include <memory>
#include <optional>
#include <string>

#include "atlas/state_map.h"
#include "model/graph_job.h"

namespace sokoscope {

// Makes the map of a space in the background, and keeps it.
class Mapmaker {
public:
    // It does nothing if it has that map already, or is making it.
    void ask_for(SurveySpace space);
    void ask_for_space_of(const Record& search);
    void update();

    const std::shared_ptr<StateMap>& map() const { return map_; }  // Null until it is made.
    bool is_working() const { return space_ && !map_ && failure_.empty(); }
    std::string excuse() const;  // Says why there is no map yet.

private:
    std::optional<SurveySpace> space_;
    std::uint64_t search_serial_ = 0;
    GraphJob<SurveySpace> job_;
    std::string failure_;
    std::shared_ptr<StateMap> map_;
};

}  // namespace sokoscope
