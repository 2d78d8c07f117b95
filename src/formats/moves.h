#pragma once

#include <string_view>

#include "core/direction.h"
#include "formats/error.h"

namespace sokoscope {

// Reads moves as people write or print them. LURD may have white space, counts ("3r") and groups
// ("2(ul)"). Words and arrows work too, also as a list in any language, and the number of moves may
// stand in front. A saved game ends at its "*", since the rest is only for redo. `keys` are other
// letters for up, down, left and right. Throws FormatError, with no file or line, on any other
// character and past the limits.
Route read_moves(std::string_view text, std::string_view keys = {});

// Whether these are four different characters that can stand for the directions.
bool are_move_keys(std::string_view keys);

// Whether an answer is -1, "Impossible", "Not Found" or "no solution", in any letter case.
bool says_no_solution(std::string_view answer);

}  // namespace sokoscope
