#include "ui/shell/sharing.h"

#include <filesystem>

#include "formats/write.h"
#include "host/paths.h"
#include "host/storage.h"
#include "options/command_text.h"
#include "options/link.h"
#include "session/scenes.h"
#include "text/printable.h"
#include "ui/desktop.h"
#include "ui/kit/exchange.h"

namespace sokoscope::ui {
namespace {

// A scene that is handed to others stands still.
Scene scene_to_share(const Model& model) {
    Scene scene = scene_of(model);
    scene.runs_on = false;
    return scene;
}

// The file of the trace or the lesson that is on screen, if a shell can name it.
std::string file_behind_scene(const Model& model) {
    if (model.workspace.mode == Mode::watch) {
        return paths_last() ? model.watch.trace()->source().file.string() : "";
    }
    const LibraryItem* lesson = model.library.mine.find(model.lessons.place().lesson);
    std::error_code error;
    return paths_last() && lesson != nullptr && std::filesystem::exists(lesson->file, error)
               ? lesson->file
               : "";
}

}  // namespace

void copy_link(Model& model) {
    Notices& notices = model.workspace.notices;
    if (const auto missing = what_no_link_holds(model)) {
        notices.warn("A link cannot hold " + *missing + ". Send its file instead.");
        return;
    }
    copy_to_clipboard(page_address().value_or("sokoscope.html") + "#" +
                      fragment_for(scene_to_share(model)));
    notices.tell("Copied a link to this scene");
}

void copy_position(Model& model) {
    const Scene scene = scene_of(model);
    const Level& level = model.workspace.level();
    copy_to_clipboard(
        to_xsb(scene.moves ? to_grid(level.board, position_in(scene, level)) : scene.board->grid));
    model.workspace.notices.tell("Copied the position as XSB");
}

void copy_command(Model& model) {
    Workspace& workspace = model.workspace;
    Scene scene = scene_to_share(model);
    if (const auto missing = what_no_link_holds(model)) {
        const std::string file = file_behind_scene(model);
        if (file.empty() || printable(file) != file) {
            workspace.notices.warn("A command cannot hold " + *missing + " that has no file here.");
            return;
        }
        (scene.board ? scene.trace : scene.path) = file;
    } else if (const std::string file = scene.lesson_json ? file_behind_scene(model) : "";
               !file.empty() && printable(file) == file) {
        scene.lesson_json.reset();
        scene.path = file;
    }
    if (const std::filesystem::path file = model.library.current_file();
        scene.board && scene.board->grid == workspace.entry().grid && !file.empty() &&
        !workspace.collection()->is_adapted) {
        scene.board.reset();
        scene.path = file.string();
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
