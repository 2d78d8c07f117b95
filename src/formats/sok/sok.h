#pragma once

#include <span>
#include <string>

#include "formats/collection.h"
#include "formats/grids/boards.h"

// XSB, and SOK, which is XSB with saved moves. Boards in any other symbols are described alike.
namespace sokoscope::formats {

// Gives each board the title, author, notes, weights and moves that the text around it has.
Collection describe_boards(std::span<const Line> lines, FoundBoards boards, bool expects_weights);

std::string sok_text(const Collection& collection, bool with_solutions);

}  // namespace sokoscope::formats
