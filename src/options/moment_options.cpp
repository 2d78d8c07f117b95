
#include <fmt/format.h>

#include <array>
#include <cstdint>

#include "options/values.h"
#include "options/window_options.h"

namespace sokoscope {
namespace {

constexpr std::string_view map_choices = "winnable|proportions|array|board|space|own-tree";
// The first four of those. The last two are the values of MapGround that follow `whichever`.
constexpr std::array map_switches{&MapLook::shows_winnable, &MapLook::true_proportions,
                                  &MapLook::shows_array, &MapLook::board_is_large};

void read_map_look(Arguments& arguments, std::string_view text) {
    MapLook& look = arguments.launch.map;
    for (const std::string_view name : parts_of(text, ',')) {
        if (const std::size_t choice = choice_among(name, map_choices);
            choice < map_switches.size()) {
            look.*map_switches[choice] = true;
        } else {
            look.ground = MapGround(choice - map_switches.size() + 1);
        }
    }
}

std::string write_map_look(const Scene& scene) {
    std::string list;
    for (std::size_t choice = 0; const std::string_view name : parts_of(map_choices, '|')) {
        if (choice < map_switches.size()
                ? scene.map.*map_switches[choice]
                : scene.map.ground == MapGround(choice - map_switches.size() + 1)) {
            list.append(list.empty() ? "" : ",").append(name);
        }
        ++choice;
    }
    return list;
}

void read_viewpoint(Arguments& arguments, std::string_view text) {
    const std::vector<std::string_view> parts = parts_of(text, ',');
    if (parts.size() != 3) {
        refuse_value(text, "a zoom, a radius and a turn, as in 8,0.5,0.25");
    }
    arguments.launch.map.viewpoint = {decimal_number(parts[0], 1, 1e12),
                                      decimal_number(parts[1], 0, 1),
                                      decimal_number(parts[2], 0, 1)};
}

// On a map of millions of states, neighbours differ only in the eighth decimal of the turn.
std::string write_viewpoint(const Scene& scene) {
    const auto [zoom, radius, turn] = scene.map.viewpoint;
    return zoom > 1 ? fmt::format("{:.3f},{:.6f},{:.10f}", zoom, radius, turn) : "";
}

}  // namespace

OptionGroup moment_options() {
    return {"Moment",
            {flag("--run", "With --after: do not pause there, but run on", &Scene::runs_on),
             option("--state", "N", "With --after: inspect this state", &Scene::state,
                    numbers<StateId>(0, UINT32_MAX)),
             {"--successor", "N", "With --after: explain this successor, counted from 1",
              [](Arguments& arguments, std::string_view text) {
                  arguments.launch.successor = whole_number(text, 1, UINT32_MAX) - 1;
              },
              [](const Scene& scene) {
                  return scene.successor ? std::to_string(*scene.successor + 1) : "";
              }},
             {"--map", "NAME,NAME",
              "How the map looks: winnable, proportions,\narray, board, space, own-tree",
              read_map_look, write_map_look},
             {"--camera", "ZOOM,RADIUS,TURN", "Where on the map to look", read_viewpoint,
              write_viewpoint}}};
}

}  // namespace sokoscope
