#include "ui/start.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <stdexcept>

#include "classroom/trace/trace.h"
#include "core/replay.h"
#include "core/words.h"
#include "formats/error.h"
#include "formats/limits.h"
#include "formats/read.h"
#include "formats/write.h"
#include "host/user_folders.h"
#include "model/built_in.h"
#include "model/model.h"
#include "options/link.h"
#include "text/printable.h"
#include "ui/desktop.h"

namespace sokoscope::ui {
namespace {

struct LevelChoice {
    std::shared_ptr<const Collection> collection;
    std::size_t index = 0;

    const Entry& entry() const { return collection->entries[index]; }
};

// A board that is at hand opens in its collection, so that the next level is too.
LevelChoice home_of_board(const Entry& board, const Workspace& workspace) {
    const auto is_board = [&, rows = to_xsb(board.grid)](const Collection& levels,
                                                         std::size_t index) {
        return (board.title.empty() || board.title == display_title(levels, index)) &&
               to_xsb(levels.entries[index].grid) == rows;
    };
    if (is_board(*workspace.collection(), workspace.index())) {
        return {workspace.collection(), workspace.index()};
    }
    for (const std::string& name : built_in_names()) {
        const auto levels = std::make_shared<const Collection>(built_in_collection(name));
        for (std::size_t index = 0; index < levels->entries.size(); ++index) {
            if (is_board(*levels, index)) {
                return {levels, index};
            }
        }
    }
    return {
        std::make_shared<const Collection>(Collection{.file = "Shared level", .entries = {board}})};
}

LevelChoice level_asked_for(Model& model, const Launch& launch) {
    if (launch.board && !launch.board->valid()) {
        throw std::runtime_error("--board: " + *launch.board->problem);
    }
    if (launch.board && launch.level.value_or(1) == 1) {
        return home_of_board(*launch.board, model.workspace);
    }
    if (launch.board) {
        throw std::runtime_error("--level cannot choose within --board");
    }
    const auto collection =
        launch.path ? model.library.read_now(*launch.path) : model.workspace.collection();
    const std::vector<Entry>& entries = collection->entries;
    if (launch.level && (*launch.level < 1 || *launch.level > std::ssize(entries))) {
        throw std::runtime_error(fmt::format("{}: there is no level {}; the file has {}",
                                             collection->file, *launch.level,
                                             counted(entries.size(), "level", "levels")));
    }
    const std::size_t first_valid = std::ranges::find_if(entries, &Entry::valid) - entries.begin();
    const LevelChoice choice{collection, launch.level ? static_cast<std::size_t>(*launch.level - 1)
                                                      : first_valid % entries.size()};
    if (!choice.entry().valid()) {
        throw std::runtime_error(message_about(*collection, choice.index, *choice.entry().problem));
    }
    return choice;
}

// Where there is a user to ask, a file in unknown symbols opens the dialog instead of failing.
bool asks_for_legend(const Launch& launch, const ReadOptions& options) {
    std::error_code error;
    if (!launch.path || launch.screenshot || launch.level || launch.moves ||
        !std::filesystem::is_regular_file(*launch.path, error) ||
        std::filesystem::file_size(*launch.path, error) > max_searched_bytes) {
        return false;
    }
    try {
        return read_file(*launch.path, options).needs_legend;
    } catch (const LegendError&) {
        return true;
    } catch (const FormatError&) {
        return false;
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

// What is no trace of the level is refused now, while there is a command line to refuse.
TraceSource trace_asked_for(const std::string& path, const Level& level, Metric metric) {
    std::string text = TraceSource{.file = path}.read();
    try {
        read_trace(text, level, metric);
    } catch (const TraceError& error) {
        throw FormatError(error.what(), error.line, path);
    }
    // A pipe cannot be read twice.
    std::error_code error;
    return std::filesystem::is_regular_file(path, error) ? TraceSource{.file = path}
                                                         : TraceSource{.text = std::move(text)};
}

void borrow_launch_settings(Workspace& workspace, const Launch& launch) {
    Settings settings = workspace.lasting_settings();
    settings.light_theme = launch.light_theme.value_or(settings.light_theme);
    settings.own_theme = settings.own_theme || launch.light_theme;
    settings.ui_scale = launch.ui_scale.value_or(settings.ui_scale);
    settings.overlays = launch.overlays.value_or(settings.overlays);
    workspace.borrow_settings(settings);
    workspace.presenting = launch.presenter;
    workspace.embedded = launch.embed;
}

// The level and the moves are checked before anything changes.
void set_scene(Model& model, const Launch& launch) {
    Workspace& workspace = model.workspace;
    const bool path_is_lesson = launch.path && is_lesson_file(*launch.path);
    const bool is_draft = launch.mode == Mode::edit && launch.board && !launch.board->valid() &&
                          launch.board->grid != Grid();
    std::optional<LevelChoice> level;
    if (launch.path && is_screenshot(*launch.path)) {
        workspace.to_import = {*launch.path};
    } else if (asks_for_legend(launch, workspace.reading) && !path_is_lesson) {
        model.library.open_path(*launch.path);
    } else if (!path_is_lesson && !is_draft && (launch.path || launch.level || launch.board)) {
        level = level_asked_for(model, launch);
    }
    if (launch.moves) {
        const Level played(level ? level->entry().grid : workspace.entry().grid);
        if (const auto bad = replay(played, *launch.moves).first_bad_move) {
            throw std::runtime_error(fmt::format("--moves: move {} is blocked", *bad));
        }
    }
    const bool about_lesson = open_launch_lesson(model.lessons, launch, path_is_lesson);
    if (level) {
        workspace.open(level->collection, level->index);
    }
    borrow_launch_settings(workspace, launch);

    // A command that describes a search means to show it, whatever mode was last in use.
    const bool about_search = launch.after || launch.strong_solver || launch.view != View::board ||
                              launch.search != SearchOptions{};
    workspace.mode = launch.mode.value_or(about_lesson           ? Mode::lessons
                                          : !launch.race.empty() ? Mode::compare
                                          : about_search         ? Mode::watch
                                                                 : workspace.mode);
    // A lesson shows its own levels.
    if (launch.board && !launch.mode && !about_lesson && workspace.mode == Mode::lessons) {
        workspace.mode = Mode::watch;
    }
    if (is_draft) {
        model.editor.take_in(launch.board->grid, launch.board->title);
    } else if (workspace.mode == Mode::edit && level) {
        model.editor.take_current_level();
    }
    if (launch.moves) {
        workspace.send(workspace.mode, *launch.moves);
    }
    if (launch.trace) {
        workspace.send(trace_asked_for(*launch.trace, workspace.level(), launch.search.metric));
    }
}

// A message names an option as the command line does; a link's keys have no dashes.
std::string without_dashes(const std::string& message) {
    std::string text = " " + message;
    for (std::size_t at = text.find(" --"); at != text.npos; at = text.find(" --", at + 1)) {
        text.erase(at + 1, 2);
    }
    return text.substr(1);
}

}  // namespace

void prepare_model(Model& model, const Launch& launch) {
    model.workspace.reading = launch.reading;
    if (const auto folders = user_folders(); folders && !launch.screenshot) {
        model.library.keep_recent_files_in(folders->state);
        model.autosave.emplace(model, *folders);
    }
    set_scene(model, launch);
    model.workspace.link_to_open = launch.link;
}

std::optional<Launch> follow_link(Model& model, std::string_view link) {
    try {
        Launch scene = read_link(link);
        // On a desktop, nothing would bring the top bar back.
        scene.embed = scene.embed && page_address();
        set_scene(model, scene);
        model.workspace.library_open = false;
        return scene;
    } catch (const std::runtime_error& error) {
        model.workspace.notices.fail("This link is broken. " +
                                     without_dashes(printable(error.what())));
        return std::nullopt;
    }
}

}  // namespace sokoscope::ui
