#pragma once

#include <cstdint>
#include <string_view>

namespace sokoscope {

// The JSON files that Sokoscope itself defines and that are not level files. They have boards
// inside, so they must be recognised before anything looks for levels or traces in them.
enum class OwnFile : std::uint8_t { none, lesson, my_data, stored_state };

// Goes by the "format" member, so it recognises a damaged file too.
OwnFile own_file_in(std::string_view text);

// A sentence for a user who gave such a file where levels or a trace were expected.
std::string_view what_it_is(OwnFile file);

}  // namespace sokoscope
