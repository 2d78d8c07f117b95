#include "ui/shell/command_line.h"

#include <fmt/format.h>

#include <filesystem>
#include <sstream>

#include "formats/printable.h"
#include "formats/write.h"
#include "model/compare/lineup.h"
#include "ui/launch.h"

namespace sokoscope::ui {
namespace {

std::string shell_quoted(std::string_view word) {
    std::string quoted = "'";
    for (const char letter : word) {
        quoted += letter == '\'' ? R"('\'')" : std::string(1, letter);
    }
    return quoted + "'";
}

std::string command_opening_level(const Workspace& workspace) {
    const std::string& file = workspace.collection()->file;
    if (std::error_code error;
        std::filesystem::is_regular_file(file, error) && printable(file) == file) {
        return fmt::format("sokoscope {} --level {}",
                           shell_quoted(std::filesystem::absolute(file).string()),
                           workspace.index() + 1);
    }
    const Collection alone{
        .entries = {entry_of(workspace.entry().grid, printable(workspace.title()))}};
    std::istringstream lines(write_collection(alone, Format::xsb));
    std::string command = R"(printf '%s\n')";
    for (std::string line; std::getline(lines, line);) {
        command += line.empty() ? "" : " " + shell_quoted(line);
    }
    return command + " | sokoscope -";
}

std::string search_flags(const SearchOptions& search) {
    const SearchOptions usual;
    std::string flags;
    const auto add = [&](std::string_view flag, const auto& value, const auto& usual_value) {
        flags += value == usual_value ? "" : fmt::format(" {} {}", flag, name_of(value));
    };
    add("--algorithm", search.algorithm, usual.algorithm);
    add("--metric", search.metric, usual.metric);
    add("--prune", search.rules, usual.rules);
    add("--order", search.order, usual.order);
    return flags + (search.keep_duplicates ? " --keep-duplicates" : "");
}

std::string overlay_list(const Overlays& overlays) {
    std::string list;
    for (const auto& [name, member] : overlay_names) {
        list += overlays.*member ? fmt::format(",{}", name) : "";
    }
    return list.empty() ? "none" : list.substr(1);
}

}  // namespace

std::string command_for(const Workspace& workspace, const Screen& screen) {
    Launch scene;
    screen.describe(scene);
    std::string command =
        workspace.mode == Mode::lessons ? "sokoscope" : command_opening_level(workspace);
    command += scene.path ? " " + shell_quoted(*scene.path) : "";
    command += fmt::format(" --mode {}", mode_names[static_cast<int>(workspace.mode)]);
    command += scene.lesson ? fmt::format(" --lesson {}", *scene.lesson) : "";
    command += scene.step ? fmt::format(" --step {}", *scene.step) : "";
    command += search_flags(scene.search);
    command += scene.race.empty() ? "" : " --race " + name_of_lineup(scene.race);
    if (scene.moves && !scene.moves->empty()) {
        command += " --moves ";
        for (const Direction step : *scene.moves) {
            command += letter_of(step);
        }
    }
    command += scene.after ? fmt::format(" --after {}", *scene.after) : "";
    command += scene.view == View::board
                   ? ""
                   : fmt::format(" --view {}", view_names[static_cast<int>(scene.view)]);
    command += scene.overlays ? " --overlays " + overlay_list(*scene.overlays) : "";
    return command + (workspace.presenting ? " --presenter" : "");
}

}  // namespace sokoscope::ui
