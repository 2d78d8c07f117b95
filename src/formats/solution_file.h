#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "core/level.h"
#include "formats/collection.h"

// Many games keep the solutions of "NAME.sok" in a file "NAME.sol".
namespace sokoscope {

// Where such a file would be. It need not exist.
std::filesystem::path solution_file_beside(const std::filesystem::path& levels);

bool is_solution_file(const std::filesystem::path& file);

// The "NAME" of either file. A browser may have made it "NAME (2)".
std::string shared_name(const std::filesystem::path& file);

// Gives each level the moves in the file that solve it. The file holds one list of moves, a line of
// moves for each level, or boards with their solutions. If it exists and solves no level, the
// collection gets a warning that says why.
void add_solutions(const std::filesystem::path& file, Collection& collection);

// The one with the fewest moves that wins. Empty if none does.
Route shortest_win(const Level& level, std::span<const SavedMoves> solutions);

}  // namespace sokoscope
