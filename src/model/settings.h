#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace sokoscope {

// What Watch mode draws over the board.
struct Overlays {
    bool dead_cells = true;
    bool box_heat = false;
    bool frontier_heat = false;
    bool path = false;

    bool operator==(const Overlays&) const = default;
};

// Their names on the command line.
inline constexpr std::array<std::pair<std::string_view, bool Overlays::*>, 4> overlay_names{
    {{"dead", &Overlays::dead_cells},
     {"boxes", &Overlays::box_heat},
     {"frontier", &Overlays::frontier_heat},
     {"path", &Overlays::path}}};

// How much Play mode says about a game without being asked.
enum class Light : std::uint8_t { off, plain_deadlocks, everything };

// The user's choices that outlast a run of the program.
struct Settings {
    static constexpr double min_ui_scale = 0.75;
    static constexpr double max_ui_scale = 2;

    bool light_theme = false;
    double ui_scale = 1;
    bool reduced_motion = false;
    // The theme and the motion follow the system, unless the user has chosen them.
    bool own_theme = false;
    bool own_motion = false;
    Light light = Light::everything;
    bool dead_squares_in_play = false;
    bool rulers = false;  // Whether rows and columns are numbered.
    Overlays overlays;
    bool shows_more = false;  // Whether Watch mode shows its advanced controls.

    // A copy that leaves out the values which only follow the system.
    Settings as_chosen() const {
        Settings chosen = *this;
        chosen.light_theme = own_theme && light_theme;
        chosen.reduced_motion = own_motion && reduced_motion;
        return chosen;
    }

    bool operator==(const Settings&) const = default;
};

}  // namespace sokoscope
