#pragma once

#include <span>
#include <string>

#include "formats/collection.h"
#include "formats/lines.h"

// XSB, and SOK, which is XSB with saved moves. One reader takes both.
namespace sokoscope::formats {

// Has no entries if the text holds no board.
Collection read_sok(std::span<const Line> lines, bool expects_weights = false);

// For a text with no valid level: throws FormatError if it draws a board with walls of
// another symbol. Such alphabets disagree about the rest, so none is guessed.
void refuse_foreign_board(std::span<const Line> lines);

std::string sok_text(const Collection& collection, bool with_solutions);

}  // namespace sokoscope::formats
