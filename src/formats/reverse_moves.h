#pragma once

#include <string>
#include <string_view>

#include "formats/error.h"

// SOK's way of writing a backward game, as in "[rrd]UllU". The jump comes first, in brackets, even
// if it is empty. Capitals are pulls. core/backward.h has the rules.
namespace sokoscope {

// Whether the moves of a saved game are reverse moves. A list such as "[u, r]" or "[uuRR]" is not.
bool begins_with_jump(std::string_view text);

// The same for text that could be anything. It must hold a pull, as "[uurr]" may be a plain list.
bool holds_pulls(std::string_view text);

// Returns LURD without brackets. Counts, groups and "*" are read as in read_moves(). Throws
// FormatError, with no file or line.
std::string read_reverse_moves(std::string_view text);

std::string write_reverse_moves(std::string_view lurd);

}  // namespace sokoscope
