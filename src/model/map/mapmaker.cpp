#include "model/map/mapmaker.h"

#include <utility>

#include "core/words.h"

namespace sokoscope {

void Mapmaker::ask_for(SurveySpace space) {
    const auto grid_of = [](const Level& level) { return to_grid(level.board, level.start); };
    if (space_ && space_->metric == space.metric && space_->order == space.order &&
        grid_of(space_->level) == grid_of(space.level)) {
        return;
    }
    map_.reset();
    failure_.clear();
    job_.forget();
    space_ = std::move(space);
}

void Mapmaker::ask_for_space_of(const Record& search) {
    if (std::exchange(search_serial_, search.serial()) != search.serial()) {
        ask_for(space_of(search));
    }
}

void Mapmaker::update() {
    if (!space_ || !is_working()) {
        return;
    }
    try {
        job_.update([&] { return *space_; });
        if (Survey* const survey = job_.result()) {
            map_ = std::make_shared<StateMap>(space_->level, space_->metric, std::move(*survey));
        }
    } catch (const JobFailure& failure) {
        failure_ = failure.what();
    }
}

std::string Mapmaker::excuse() const {
    if (!failure_.empty()) {
        return "The space cannot be mapped: " + failure_;
    }
    return job_.states_so_far() == 1
               ? "Mapping the space…"
               : "Mapping the space: " + with_commas(job_.states_so_far()) + " states so far";
}

}  // namespace sokoscope
