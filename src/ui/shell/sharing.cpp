#include "ui/shell/sharing.h"

#include <algorithm>
#include <filesystem>

#include "core/replay.h"
#include "formats/printable.h"
#include "formats/text.h"
#include "formats/write.h"
#include "options/link.h"
#include "options/window_options.h"
#include "ui/desktop.h"
#include "ui/kit/exchange.h"

namespace sokoscope::ui {
namespace {

Launch present_scene(const Workspace& workspace, const Screen& screen) {
    Launch scene{.mode = workspace.mode, .presenter = workspace.presenting};
    if (workspace.mode != Mode::lessons) {
        scene.board = entry_of(workspace.entry().grid, workspace.title());
    }
    screen.describe(scene);
    return scene;
}

std::string shell_quoted(const std::string& word) {
    if (std::ranges::all_of(word, [](char c) {
            return formats::is_letter(c) || formats::is_digit(c) || formats::is_one_of(c, "-.,:/");
        })) {
        return word;
    }
    std::string quoted = "'";
    for (const char letter : word) {
        quoted += letter == '\'' ? R"('\'')" : std::string(1, letter);
    }
    return quoted + "'";
}

}  // namespace

void copy_link(Workspace& workspace, const Screen& screen) {
    const Launch scene = present_scene(workspace, screen);
    if (scene.path) {
        workspace.notices.warn("A link cannot hold a file of your own. Send the file instead.");
        return;
    }
    copy_to_clipboard(page_address().value_or("sokoscope.html") + "#" + fragment_for(scene));
    workspace.notices.tell("Copied a link to this scene");
}

void copy_position(Workspace& workspace, const Screen& screen) {
    const Launch scene = present_scene(workspace, screen);
    const Level& level = workspace.level();
    copy_to_clipboard(to_xsb(scene.moves ? to_grid(level.board, replay(level, *scene.moves).end)
                                         : scene.board->grid));
    workspace.notices.tell("Copied the position as XSB");
}

void copy_command(Workspace& workspace, const Screen& screen) {
    Launch scene = present_scene(workspace, screen);
    const std::string& file = workspace.collection()->file;
    // A page's files are known to no shell.
    if (std::error_code error; scene.board && scene.board->grid == workspace.entry().grid &&
                               !page_address() && std::filesystem::is_regular_file(file, error) &&
                               printable(file) == file) {
        scene.board.reset();
        scene.path = std::filesystem::absolute(file).string();
        scene.level = static_cast<int>(workspace.index()) + 1;
    }
    std::string command = scene.path ? "sokoscope " + shell_quoted(*scene.path) : "sokoscope";
    for (const auto& [name, value] : options_for(scene)) {
        // After a space, a board that begins with floor would be taken for an option.
        command += " --" + name +
                   (value ? (value->starts_with('-') ? "=" : " ") + shell_quoted(*value) : "");
    }
    copy_to_clipboard(command);
    workspace.notices.tell("Copied a command that reopens this scene");
}

}  // namespace sokoscope::ui
