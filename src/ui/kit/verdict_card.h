#pragma once

#include <cstdint>
#include <string_view>

namespace sokoscope::ui {

// Each has a colour and a shape of its own.
enum class Lamp : std::uint8_t { good, bad, unsure, off };

// A row of the panel: a lamp, a few large words, and sentences under them.
void verdict_card(Lamp lamp, std::string_view verdict, std::string_view detail);

}  // namespace sokoscope::ui
