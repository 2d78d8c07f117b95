#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sokoscope {

enum class Format : std::uint8_t { xsb, sok, slc, json, digits, onebox };

inline constexpr std::array all_formats{Format::xsb,  Format::sok,    Format::slc,
                                        Format::json, Format::digits, Format::onebox};

// "xsb", "onebox": as on the command line.
std::string_view name_of(Format format);
std::optional<Format> format_named(std::string_view name);

// ".xsb", ".txt".
std::string_view extension_of(Format format);

}  // namespace sokoscope
