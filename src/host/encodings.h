#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sokoscope {

// As valid UTF-8. The encoding is named as for iconv; nothing if the host has no such encoding. A
// byte that it does not have becomes a replacement character.
std::optional<std::string> converted_to_utf8(std::string_view bytes, const std::string& encoding);

}  // namespace sokoscope
