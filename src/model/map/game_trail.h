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

// A player's game on the map of the whole level, by pushes, coloured by what can still be won.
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
