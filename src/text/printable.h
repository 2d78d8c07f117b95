#pragma once

#include <string>
#include <string_view>

namespace sokoscope {

// Text from a file, fit for one line of a terminal or the window: tabs and line breaks become
// spaces; other control characters, text-direction overrides and broken UTF-8 become U+FFFD.
std::string printable(std::string_view text);

}  // namespace sokoscope
