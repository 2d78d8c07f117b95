#pragma once

// The rules of backward play. The game starts from the solved board, and the player pulls the boxes
// away from the goals. A pull is a push that is played in reverse.
//
// A backward game is written as LURD, with a capital for each pull. The player starts on the same
// square as in the forward game. But a solution may end anywhere, so the steps before the first
// pull are a jump: they pass over walls and boxes.

#include <optional>
#include <string>
#include <string_view>

#include "core/replay.h"

namespace sokoscope {

// A level with spare boxes or spare goals has no single solved board to start from.
bool can_play_backward(const Level& level);

// The player may stand on a box here, and must then jump first.
Position backward_start(const Level& level);

// Whether the player stands on free floor, and so is not in the middle of a jump.
bool has_landed(const Board& board, const Position& position);

bool can_step_backward(const Board& board, const Position& position, char letter, bool may_jump);
// The step must be legal.
void step_backward(const Board& board, Position& position, char letter);
void take_back_backward(const Board& board, Position& position, char letter);

// Plays up to the first blocked step. `pushes` counts the pulls, and `solved` stays false.
Replay replay_backward(const Level& level, std::string_view lurd);

// Two legal games meet if, at some point of each, the boxes stand on the same squares and the
// player can walk from one game's square to the other's. This returns the solution: the forward
// game up to there, the walk, and then the pulls as pushes, in reverse order. If the games meet
// more than once, it chooses the fewest pushes.
std::optional<std::string> join_games(const Level& level, std::string_view forward,
                                      std::string_view backward);

}  // namespace sokoscope
