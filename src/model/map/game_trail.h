#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "atlas/colouring.h"
#include "model/map/mapmaker.h"
#include "model/play/game.h"
#include "model/tick.h"

namespace sokoscope {

inline constexpr MapId most_states_of_a_game = 1'000'000;

// Shows a player's game as a path on the map of the whole level. Each edge of that map is a push,
// and its colours say which states can still be won.
class GameTrail {
public:
    void update(const Game& game, const Tick& tick);

    // It is null while the map is being made, and if the space is too large to be mapped whole.
    const std::shared_ptr<Colouring>& colouring() const { return colouring_; }
    // It has one state for each push.
    const std::vector<std::optional<MapId>>& path() const { return path_; }
    // The place on the path of the first state that cannot be won.
    std::optional<std::size_t> lost_at() const;
    std::string headline() const;
    bool is_working() const;

private:
    Mapmaker mapmaker_;
    std::shared_ptr<Colouring> colouring_;
    std::optional<std::string> played_;
    std::vector<std::optional<MapId>> path_;
};

}  // namespace sokoscope
