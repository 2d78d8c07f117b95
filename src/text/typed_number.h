#pragma once

#include <optional>
#include <string_view>

namespace sokoscope {

// A number as people type it into a field: "4.5", "4,5", "1,500", "1 500", "20k", "1.2M". Nothing
// if it is no number, or if it can be read in two ways, as "1.500" can.
std::optional<double> typed_number(std::string_view text);

}  // namespace sokoscope
