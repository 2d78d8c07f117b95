#pragma once

#include <optional>
#include <string_view>

#include "formats/grids/sheet.h"
#include "formats/legend.h"

namespace sokoscope::formats {

// The role that a word or a name in a program speaks of, as "Crates" and "BOX_ON_TARGET" do.
std::optional<Role> role_spoken_of(std::string_view name);

// What the text itself says of its symbols, in lines such as "X = wall" or "const BOX = 2". Empty
// unless neighbouring lines name three roles or more.
Legend stated_key(const Sheet& sheet);

}  // namespace sokoscope::formats
