// The way from a scene to the model. The way back is in describe_scene.cpp.

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "core/backward.h"
#include "core/replay.h"
#include "core/words.h"
#include "model/compare/lineup.h"
#include "model/lessons/read_lesson.h"
#include "options/link.h"
#include "session/scenes.h"

namespace sokoscope {
namespace {

bool is_unfinished_draft(const Scene& scene) {
    return scene.mode == Mode::edit && scene.board && !scene.board->valid() &&
           scene.board->grid != Grid();
}

// The place in the current collection that the scene asks for, if it does.
std::optional<std::size_t> checked_level(const Workspace& workspace, const Scene& scene) {
    if (scene.board && !scene.board->valid() && !is_unfinished_draft(scene)) {
        throw std::runtime_error("--board: " + *scene.board->problem);
    }
    if (scene.board && scene.level.value_or(1) != 1) {
        throw std::runtime_error("--level cannot choose within --board");
    }
    if (scene.board || !scene.level) {
        return std::nullopt;
    }
    const Collection& levels = *workspace.collection();
    if (*scene.level < 1 || *scene.level > std::ssize(levels.entries)) {
        throw std::runtime_error(fmt::format("{}: there is no level {}; the file has {}",
                                             levels.file, *scene.level,
                                             counted(levels.entries.size(), "level", "levels")));
    }
    const std::size_t index = *scene.level - 1;
    if (const Entry& entry = levels.entries[index]; !entry.valid()) {
        throw std::runtime_error(message_about(levels, index, *entry.problem));
    }
    return index;
}

void check_moves(const Level& level, const Scene& scene) {
    if (const auto bad = replay(level, scene.moves.value_or(Route())).first_bad_move) {
        throw std::runtime_error(fmt::format("--moves: move {} is blocked", *bad));
    }
    if (scene.reverse_moves && !can_play_backward(level)) {
        throw std::runtime_error("--reverse-moves needs a level with as many boxes as goals");
    }
    if (const auto bad = replay_backward(level, scene.reverse_moves.value_or("")).first_bad_move) {
        throw std::runtime_error(fmt::format("--reverse-moves: move {} is blocked", *bad));
    }
}

std::size_t checked_index(int number, std::size_t count, std::string_view what) {
    if (number < 1 || static_cast<std::size_t>(number) > count) {
        throw std::runtime_error(
            fmt::format("there is no {} {}; the last is {}", what, number, count));
    }
    return static_cast<std::size_t>(number - 1);
}

void show_lesson(Model& model, const Scene& scene) {
    if (scene.lesson_json) {
        // This refuses any other kind of file. The lesson's searches then run in the background.
        read_lesson_title(*scene.lesson_json, "--lesson-json");
        model.workspace.arrivals.push_back(
            {.origin = Arrival::pasted,
             .bytes = scene.lesson_json,
             .lesson_step = static_cast<std::size_t>(scene.step.value_or(1) - 1)});
        return;
    }
    Lessons& lessons = model.lessons;
    if (scene.lesson) {
        const auto count = std::ranges::count_if(lessons.list(), &Lessons::Listing::is_built_in);
        lessons.open(checked_index(*scene.lesson, count, "lesson"));
    }
    if (scene.step) {
        lessons.go_to_step(checked_index(*scene.step, lessons.lesson().steps.size(), "step"));
    }
}

// A level that is new to the user joins "My levels", or a game played on it could not be found
// again.
void show_board(Model& model, const Entry& board, bool may_keep) {
    if (model.library.open_if_at_hand(board)) {
        return;
    }
    if (may_keep) {
        const Mode mode = model.workspace.mode;
        model.library.open_item(model.library.mine.keep_level(board, "Shared level"));
        model.workspace.mode = mode;
    }
    // The library leaves out the bare edges of a board, but a scene is shown exactly as it is.
    if (!may_keep || model.workspace.entry().grid != board.grid) {
        model.workspace.open(level_by_itself(board), 0);
    }
}

// A command that describes a search means to show it, whatever mode was last in use.
Mode mode_for(const Scene& scene, Mode last) {
    const bool is_about_search = scene.moment() != Moment() || scene.view != View::board ||
                                 scene.search != SearchOptions() || scene.map != MapLook();
    return scene.mode.value_or(scene.lesson || scene.step ? Mode::lessons
                               : scene.race.size() > 0    ? Mode::compare
                               : is_about_search || (scene.board && last == Mode::lessons)
                                   ? Mode::watch
                                   : last);
}

void borrow_scene_settings(Workspace& workspace, const Scene& scene) {
    Settings settings = workspace.lasting_settings();
    settings.light_theme = scene.light_theme.value_or(settings.light_theme);
    settings.own_theme = settings.own_theme || scene.light_theme;
    settings.ui_scale = scene.ui_scale.value_or(settings.ui_scale);
    settings.overlays = scene.overlays.value_or(settings.overlays);
    workspace.borrow_settings(settings);
    workspace.presenting = scene.presenter;
    workspace.embedded = scene.embed;
}

// If a newer release wrote a link that this one cannot read, the level and the mode still come
// back.
Scene stored_scene(const std::string& link) {
    try {
        return link.empty() ? Scene{.is_bare = true} : read_link(link);
    } catch (const std::runtime_error&) {
        return {.is_bare = true};
    }
}

// A screenshot is of one moment.
Moment moment_of(const Scene& scene) {
    Moment moment = scene.moment();
    if (scene.screenshot && !scene.after) {
        moment.after = scene.strong_solver ? SolverRun::the_end : 0;
        moment.at_fault = true;
    }
    return moment;
}

void show_watch(Model& model, const Scene& scene) {
    model.watch.set_options(scene.search);
    model.watch_mode.view = scene.is_bare ? View::map : scene.view;
    if (model.workspace.mode == Mode::watch) {
        model.workspace.send(Mode::watch, scene.moves.value_or(Route()));
        model.watch_mode.go_to(moment_of(scene));
        model.watch_mode.map = scene.map;
    }
}

void show_race(Model& model, const Scene& scene) {
    model.race.set_lineup(scene.race.size() == 0 ? Lineup{rule_ladder(scene.search)} : scene.race);
    if (model.workspace.mode == Mode::compare) {
        model.workspace.send(Mode::compare, scene.moves.value_or(Route()));
        model.compare_mode.go_to(moment_of(scene));
        model.compare_mode.shows_boards = scene.map.board_is_large;
    }
}

}  // namespace

void show_scene(Model& model, const Scene& scene) {
    Workspace& workspace = model.workspace;
    const std::optional<std::size_t> index = checked_level(workspace, scene);
    const bool has_board = scene.board && scene.board->valid();
    if (scene.moves || scene.reverse_moves) {
        const Entry& present = workspace.collection()->entries[index.value_or(workspace.index())];
        check_moves(Level(has_board ? scene.board->grid : present.grid), scene);
    }
    show_lesson(model, scene);

    borrow_scene_settings(workspace, scene);
    if (has_board) {
        show_board(model, *scene.board, !workspace.is_guest());
    } else if (index) {
        workspace.open(workspace.collection(), *index);
    }
    workspace.mode = mode_for(scene, workspace.mode);
    if (workspace.mode == Mode::edit) {
        if (scene.board && (!has_board || !model.library.has_current_level())) {
            workspace.is_guest() ? model.editor.borrow(*scene.board)
                                 : model.editor.take_in(*scene.board);
        } else if (scene.board || index) {
            model.editor.take_current_level();
        }
    } else if (workspace.mode == Mode::play && scene.moves) {
        workspace.send(Mode::play, *scene.moves);
    }
    show_watch(model, scene);
    show_race(model, scene);
    model.catch_up();
    if (scene.reverse_moves) {
        model.play.take_up_backward(*scene.reverse_moves, !scene.reverse_moves->empty());
    }
}

void return_to_level(Model& model, const SavedPlace& place) {
    Workspace& workspace = model.workspace;
    Library& library = model.library;
    // The user has seen the level's warnings before.
    const Notices notices = workspace.notices;
    const Entry level = entry_of(place.board, place.title);
    if (!library.reopen(place.shelf, place.index, place.board) &&
        !library.reopen(id_of_file(place.shelf), place.index, place.board) &&
        !library.open_if_at_hand(level)) {
        workspace.open(level_by_itself(level, place.shelf), 0);
    }
    workspace.notices = notices;
    workspace.mode = place.mode;
    model.editor.open(place.draft);
}

void return_to(Model& model, const SavedPlace& place, const std::string& link) {
    Scene scene = stored_scene(link);
    return_to_level(model, place);
    if (!place.lesson.lesson.empty()) {
        model.lessons.open(place.lesson);
    }
    if (scene.moves && !replay(model.workspace.level(), *scene.moves).legal()) {
        scene.moves.reset();
    }
    if (place.mode == Mode::edit && place.draft.empty() && scene.board) {
        if (scene.board->grid == place.board) {
            model.editor.take_current_level();
        } else {
            model.editor.borrow(*scene.board);
        }
    } else if (place.mode == Mode::play && !link.empty()) {
        model.play.follow_workspace();
        if (const Route moves = scene.moves.value_or(Route());
            moves != route_of(model.play.own_game().played())) {
            model.play.take_up(moves, place.helped);
        }
        if (scene.reverse_moves) {
            model.play.take_up_backward(*scene.reverse_moves, true);
        }
    } else if (place.mode == Mode::watch) {
        show_watch(model, scene);
    } else if (place.mode == Mode::compare) {
        show_race(model, scene);
    }
    borrow_scene_settings(model.workspace, scene);
    model.catch_up();
}

}  // namespace sokoscope
