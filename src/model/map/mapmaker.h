#pragma once

#include <memory>
#include <optional>
#include <string>

#include "atlas/survey.h"
#include "core/words.h"
#include "model/graph_job.h"

namespace sokoscope {

// Makes the map of a space in the background, and keeps it.
class Mapmaker : public GraphJob<SurveySpace> {
public:
    void update_for(const Record& search) {
        ask(space_of(search));
        update();
    }

    // It is null until it is made.
    std::shared_ptr<StateMap> map() const { return result() != nullptr ? *result() : nullptr; }

    // Says why there is no map yet.
    std::string excuse() const {
        return result() != nullptr && !map() ? "The space cannot be mapped: " + failure()
               : states_so_far() == 1
                   ? "Mapping the space…"
                   : "Mapping the space: " + with_commas(states_so_far()) + " states so far";
    }
};

}  // namespace sokoscope
