#include "model/map/game_trail.h"

#include <algorithm>

#include "core/replay.h"
#include "core/words.h"

namespace sokoscope {
namespace {

std::vector<std::optional<MapId>> pushes_on_map(const StateMap& map, const Route& route) {
    std::vector<std::optional<MapId>> path{0};
    Position position = map.level.start;
    for (const Direction direction : route) {
        if (take_step(map.level.board, position, direction) == Step::push) {
            path.push_back(map.find(position));
        }
    }
    return path;
}

}  // namespace

void GameTrail::update(const Game& game, const Tick& tick) {
    mapmaker_.ask(
        {.level = game.level(), .metric = Metric::pushes, .budget = {most_states_of_a_game}});
    mapmaker_.update();
    const std::shared_ptr<StateMap> map = mapmaker_.map();
    // If a level starts solved, its map is that one state, so the map cannot show the game.
    if (!map || map->extent != Extent::whole || map->goal == 0) {
        colouring_.reset();
        path_.clear();
        return;
    }
    if (!colouring_) {
        colouring_ = std::make_shared<Colouring>(map, SearchOptions{}.rules);
        colouring_->show_winnable(true);
        played_.reset();
    }
    colouring_->cast_shadows(tick.deadline);
    if (played_ != game.played()) {
        played_ = game.played();
        path_ = pushes_on_map(*map, route_of(game.played()));
    }
}

std::optional<std::size_t> GameTrail::lost_at() const {
    const auto lost = std::ranges::find_if(path_, [&](const std::optional<MapId>& state) {
        return state && colouring_->map().can_win[*state] == 0;
    });
    return lost == path_.end() ? std::nullopt : std::optional<std::size_t>(lost - path_.begin());
}

std::string GameTrail::headline() const {
    if (!mapmaker_.map()) {
        return mapmaker_.excuse();
    }
    if (!colouring_) {
        return mapmaker_.map()->goal == 0 ? "This level starts solved."
                                          : "This level has too many states to map them all.";
    }
    const std::optional<std::size_t> lost = lost_at();
    return !lost        ? "You are still on the green"
           : *lost == 0 ? "No state of this level can be won"
                        : "You left the green at push " + with_commas(*lost);
}

bool GameTrail::is_working() const {
    return mapmaker_.is_working() || (colouring_ && !colouring_->has_all_shadows());
}

}  // namespace sokoscope
