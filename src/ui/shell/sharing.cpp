#include "ui/shell/sharing.h"

#include <filesystem>

#include "core/replay.h"
#include "formats/write.h"
#include "host/paths.h"
#include "options/command_text.h"
#include "options/link.h"
#include "text/printable.h"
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
        scene.path = absolute_path(file).string();
        scene.level = static_cast<int>(workspace.index()) + 1;
    }
    const ShellKind shell = users_shell();
    copy_to_clipboard(command_for(scene, shell, program_for_shell()));
    workspace.notices.tell(shell == ShellKind::posix ? "Copied a command that reopens this scene"
                           : shell == ShellKind::cmd
                               ? "Copied a command for cmd that reopens this scene"
                               : "Copied a command for PowerShell that reopens this scene");
}

}  // namespace sokoscope::ui
