#pragma once

#include <string>
#include <string_view>

namespace sokoscope {

// Makes text from a file safe to show on one line of a terminal or the window. Tabs and line breaks
// become spaces. Other control characters, text-direction overrides and broken UTF-8 become U+FFFD.
std::string printable(std::string_view text);

}  // namespace sokoscope
