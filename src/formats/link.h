#pragma once

#include <string>
#include <string_view>

// The text of a link, as in "sokoscope.html#mode=play&moves=rr". options/link.h gives it meaning.

namespace sokoscope {

// Tells a link, with its address or without, from a level or a path. It may still be broken.
bool is_link(std::string_view text);

// What follows the first '#', without the line breaks and the brackets that a mail program adds.
std::string fragment_of(std::string_view link);

// A '+' is kept, because it is the player on a goal. Throws FormatError for a stray '%'.
std::string percent_decoded(std::string_view text);

// Also encodes what chat programs and Markdown would take for the end of a link.
std::string percent_encoded(std::string_view text);

}  // namespace sokoscope
