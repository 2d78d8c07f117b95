#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "model/play/game.h"

namespace sokoscope {

// Names a level by its playable area alone, so that the name survives another file, title, format
// or ring of wall: rows of XSB parted by '|'.
std::string board_key(const Level& level);

std::size_t pushes_in(std::string_view lurd);

// The player's best on one board. Solutions are LURD, and empty until the level is won.
struct BestSolutions {
    std::string fewest_moves;
    std::string fewest_pushes;

    // Keeps the solution where it is better, ties going by the other count. True if it was kept.
    bool offer(const std::string& lurd);

    bool operator==(const BestSolutions&) const = default;
};

// What is remembered of every board that was played, by board_key().
struct PlayRecords {
    std::map<std::string, GameHistory> games;
    std::map<std::string, BestSolutions> best;

    GameHistory game_of(const std::string& key) const;

    // Only solutions that really win the level.
    BestSolutions best_of(const std::string& key, const Level& level) const;

    // A board that was only looked at leaves no record.
    void file(const std::string& key, GameHistory game, const BestSolutions& solutions);

    bool operator==(const PlayRecords&) const = default;
};

}  // namespace sokoscope
