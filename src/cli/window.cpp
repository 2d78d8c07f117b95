#include <filesystem>

#include "cli/command.h"
#include "formats/link.h"
#include "host/streams.h"
#include "options/link.h"
#include "options/shared_options.h"
#include "options/values.h"
#include "options/window_options.h"
#include "ui/launch.h"

namespace sokoscope::cli {
namespace {

void read_window_size(Arguments& arguments, std::string_view text) {
    const Size size = size_between(text, 16, 8192);
    arguments.launch.width = size.width;
    arguments.launch.height = size.height;
}

// What a link may not ask for.
OptionGroup desktop_options() {
    return {
        "Window",
        {input_file(option("--trace", "FILE", "Play a student's search, and find its fault",
                           &Scene::trace)),
         {"--size", "WxH", "In pixels (default: 1440x900)", read_window_size},
         output_file(option("--screenshot", "OUT.png", "Save the window and exit; needs no display",
                            &Scene::screenshot))}};
}

void open_window(const Arguments& arguments, Console& /*console*/) {
    if (!arguments.launch.screenshot) {
        close_own_console();
    }
    if (std::error_code error; arguments.paths.empty() || !is_link(arguments.paths.front()) ||
                               std::filesystem::exists(arguments.paths.front(), error)) {
        ui::run_window(launch_of(arguments));
        return;
    }
    Arguments beside_link = arguments;
    beside_link.paths.clear();
    ui::run_window(read_link(arguments.paths.front(), beside_link));
}

}  // namespace

Command window_command() {
    std::vector<OptionGroup> groups = window_options();
    groups.push_back(desktop_options());
    return {.summary = "Watch a Sokoban search as it happens. With no subcommand, a window opens",
            .example = "levels.xsb --level 3 --prune corners --after 500",
            .paths = Paths::one_or_none,
            .groups = std::move(groups),
            .run = open_window};
}

}  // namespace sokoscope::cli
