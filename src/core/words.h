#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sokoscope {

// "5,006", whatever the locale.
std::string with_commas(std::uint64_t number);

// "1 push", "1,200 pushes".
std::string counted(std::uint64_t number, std::string_view one, std::string_view many);

// "34 moves and 12 pushes".
std::string moves_and_pushes(std::uint64_t moves, std::uint64_t pushes,
                             std::string_view joint = " and ");

// "950", "6k", "1.2M": for places where there is no room for every digit.
std::string abbreviated(std::uint64_t number);

// "12 KiB", "118 MiB", "1.5 GiB".
std::string byte_size(std::uint64_t bytes);

}  // namespace sokoscope
