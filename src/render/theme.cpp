#include "render/theme.h"

#include <nlohmann/json.hpp>

#include "embedded/embedded.h"

namespace sokoscope {
namespace {

Theme load_theme(std::string_view path) {
    const auto json = nlohmann::json::parse(embedded_file(path));
    const auto colour = [&](const char* name) {
        const auto rgb = std::stoul(json.at(name).get<std::string>().substr(1), nullptr, 16);
        return Colour{static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                      static_cast<std::uint8_t>(rgb)};
    };
    return {
        .background = colour("background"),
        .panel = colour("panel"),
        .well = colour("well"),
        .raised = colour("raised"),
        .line = colour("line"),
        .text = colour("text"),
        .muted = colour("muted"),
        .faint = colour("faint"),
        .accent = colour("accent"),
        .accent_soft = colour("accent_soft"),
        .on_accent = colour("on_accent"),
        .visited = colour("visited"),
        .frontier = colour("frontier"),
        .good = colour("good"),
        .bad = colour("bad"),
        .duplicate = colour("duplicate"),
        .wall = colour("wall"),
        .wall_gap = colour("wall_gap"),
        .floor = colour("floor"),
        .floor_line = colour("floor_line"),
        .dead_floor = colour("dead_floor"),
        .box = colour("box"),
        .player = colour("player"),
    };
}

}  // namespace

const Theme& dark_theme() {
    static const Theme theme = load_theme("assets/themes/dark.json");
    return theme;
}

const Theme& light_theme() {
    static const Theme theme = load_theme("assets/themes/light.json");
    return theme;
}

}  // namespace sokoscope
