#include "ui/start.h"

#include <fmt/format.h>

#include <stdexcept>

#include "core/replay.h"
#include "core/words.h"
#include "host/user_folders.h"
#include "model/model.h"

namespace sokoscope::ui {
namespace {

void open_launch_level(Model& model, const Launch& launch) {
    Workspace& workspace = model.workspace;
    Collection collection =
        *(launch.path ? model.library.read_now(*launch.path) : workspace.collection());
    const std::size_t count = collection.entries.size();
    if (launch.level && (*launch.level < 1 || static_cast<std::size_t>(*launch.level) > count)) {
        throw std::runtime_error(fmt::format("{}: there is no level {}; the file has {}",
                                             collection.file, *launch.level,
                                             counted(count, "level", "levels")));
    }
    const bool opened =
        launch.level ? workspace.open(std::make_shared<const Collection>(std::move(collection)),
                                      *launch.level - 1)
                     : workspace.open(std::move(collection));
    if (!opened) {
        throw std::runtime_error(workspace.notices.showing().back().text);
    }
}

// True if the launch names a lesson, a step or a lesson file.
bool open_launch_lesson(Lessons& lessons, const Launch& launch, bool path_is_lesson) {
    const auto index_among = [](int number, std::size_t count, std::string_view what) {
        if (number < 1 || static_cast<std::size_t>(number) > count) {
            throw std::runtime_error(
                fmt::format("there is no {} {}; the last is {}", what, number, count));
        }
        return static_cast<std::size_t>(number - 1);
    };
    if (path_is_lesson) {
        lessons.open_file(*launch.path);
    } else if (launch.lesson) {
        lessons.open(index_among(*launch.lesson, lessons.list().size(), "lesson"));
    }
    if (launch.step) {
        lessons.go_to_step(index_among(*launch.step, lessons.lesson().steps.size(), "step"));
    }
    return path_is_lesson || launch.lesson || launch.step;
}

}  // namespace

void prepare_model(Model& model, const Launch& launch) {
    Workspace& workspace = model.workspace;
    workspace.reading = launch.reading;
    if (const auto folders = user_folders(); folders && !launch.screenshot) {
        model.library.keep_recent_files_in(folders->state);
        model.autosave.emplace(model, *folders);
    }
    const bool path_is_lesson = launch.path && is_lesson_file(*launch.path);
    const bool about_lesson = open_launch_lesson(model.lessons, launch, path_is_lesson);
    if (launch.path && is_screenshot(*launch.path)) {
        workspace.screenshot_to_import = launch.path;
    } else if (!path_is_lesson && (launch.path || launch.level)) {
        open_launch_level(model, launch);
    }
    Settings settings = workspace.settings;
    settings.light_theme = launch.light_theme.value_or(settings.light_theme);
    settings.ui_scale = launch.ui_scale.value_or(settings.ui_scale);
    settings.overlays = launch.overlays.value_or(settings.overlays);
    workspace.borrow_settings(settings);
    workspace.presenting = launch.presenter;

    // A command that describes a search means to show it, whatever mode was last in use.
    const bool about_search = launch.after || launch.strong_solver || launch.view != View::board ||
                              launch.search != SearchOptions{};
    workspace.mode = launch.mode.value_or(about_lesson           ? Mode::lessons
                                          : !launch.race.empty() ? Mode::compare
                                          : about_search         ? Mode::watch
                                                                 : workspace.mode);
    if (workspace.mode == Mode::edit && (launch.path || launch.level)) {
        model.editor.take_current_level();
    }
    if (launch.moves) {
        if (const auto bad = replay(workspace.level(), *launch.moves).first_bad_move) {
            throw std::runtime_error(fmt::format("--moves: move {} is blocked", *bad));
        }
        workspace.send(workspace.mode, *launch.moves);
    }
}

}  // namespace sokoscope::ui
