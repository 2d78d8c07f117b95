#include "model/play/map_offer.h"

#include "core/plain.h"
#include "graph/state_graph.h"
#include "model/map/game_trail.h"

namespace sokoscope {

struct MapOffer::Count {
    Level level;

    // The map of a level that starts solved is that one state.
    bool run(const std::stop_token& stop) const {
        return !is_solved(level.board, level.start) &&
               explore({level, Metric::pushes}, RuleSet::none(), {most_states_of_a_game}, [&] {
                   return stop.stop_requested();
               }).is_whole;
    }
    static bool out_of_memory() { return false; }
};

void MapOffer::reset() {
    job_.cancel();
    fits_.reset();
}

void MapOffer::update(const Level& level, bool may_start) {
    if (job_.pending()) {
        fits_ = job_.take();
    } else if (!fits_ && may_start) {
        job_.start({level});
    }
}

}  // namespace sokoscope
