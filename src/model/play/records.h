#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "model/play/game.h"

namespace sokoscope {

// Names a level by its playable area alone, as rows of XSB with '|' between them. So the name stays
// the same in another file or format, with another title, or with a ring of wall.
std::string board_key(const Level& level);

std::size_t pushes_in(std::string_view lurd);

// The player's best on one board. Solutions are LURD, and empty until the level is won.
struct BestSolutions {
    std::string fewest_moves;
    std::string fewest_pushes;

    bool empty() const { return fewest_moves.empty() && fewest_pushes.empty(); }
    bool holds(std::string_view lurd) const {
        return lurd == fewest_moves || lurd == fewest_pushes;
    }

    // Keeps the solution if it has fewer moves or fewer pushes. The other count breaks a tie.
    // Returns true if it was kept.
    bool offer(const std::string& lurd);
    // The other solution, if there is one, takes its place.
    void forget(const std::string& lurd);

    bool operator==(const BestSolutions&) const = default;
};

using BestsByBoard = std::map<std::string, BestSolutions>;

// Replays the stored solutions, and returns only those that win the level.
BestSolutions checked_best(const BestsByBoard& bests, const std::string& key, const Level& level);

struct Bookmark {
    std::string title;  // May be empty.
    bool helped = false;

    bool operator==(const Bookmark&) const = default;
};

// The key is the LURD that leads to the bookmarked position.
using Bookmarks = std::map<std::string, Bookmark>;

using BookmarksByBoard = std::map<std::string, Bookmarks>;
using GamesByBoard = std::map<std::string, GameHistory>;

GameHistory game_in(const GamesByBoard& games, const std::string& key);
// A board that was only looked at leaves no record.
void file_game(GamesByBoard& games, const std::string& key, GameHistory game);

enum class Solved : std::uint8_t { no, with_help, alone };

// What is remembered of every board that was played, by board_key().
struct PlayRecords {
    GamesByBoard games;
    GamesByBoard backward_games;
    BestsByBoard best;    // The player's own.
    BestsByBoard helped;  // The best of the games that had help.
    BookmarksByBoard bookmarks;

    Solved solved(const Level& level) const;

    bool operator==(const PlayRecords&) const = default;
};

}  // namespace sokoscope
