// The way from the model to a scene. The way back is in show_scene.cpp.

#include "session/scenes.h"

#include "core/backward.h"
#include "core/replay.h"
#include "model/compare/lineup.h"
#include "options/link.h"

namespace sokoscope {
namespace {

void describe_watch(const Model& model, Scene& scene) {
    scene.search = model.watch.options();
    scene.moves = model.watch.opening();
    scene.set_moment(model.watch_mode.moment());
    scene.search.keep_duplicates = scene.search.keep_duplicates && !scene.strong_solver;
    scene.view = scene.strong_solver ? View::board : model.watch_mode.view;
    scene.map = scene.view == View::map ? model.watch_mode.map : MapLook();
    scene.overlays = model.workspace.settings.overlays;
}

void describe_race(const Model& model, Scene& scene) {
    const std::vector<SearchOptions>& entrants = model.race.entrants();
    if (model.race.lineup() == Lineup{rule_ladder(entrants.front())}) {
        scene.search = entrants.front();
    } else {
        scene.search.order = entrants.front().order;
        scene.race = model.race.lineup();
    }
    scene.moves = model.compare_mode.opening();
    scene.set_moment(model.compare_mode.moment());
    scene.map.board_is_large = model.compare_mode.shows_boards;
}

void describe_lesson(const Lessons& lessons, Scene& scene) {
    scene.board.reset();
    if (lessons.is_opening_file()) {
        return;
    }
    if (lessons.list()[lessons.index()].is_built_in()) {
        scene.lesson = static_cast<int>(lessons.index()) + 1;
    } else {
        scene.lesson_json = lessons.lesson().json;
    }
    scene.step = static_cast<int>(lessons.step_index()) + 1;
}

}  // namespace

Scene scene_of(const Model& model) {
    const Workspace& workspace = model.workspace;
    Scene scene{.board = Entry{.grid = workspace.entry().grid, .title = workspace.title()},
                .mode = workspace.mode,
                .presenter = workspace.presenting};
    switch (workspace.mode) {
        case Mode::watch: describe_watch(model, scene); break;
        case Mode::compare: describe_race(model, scene); break;
        case Mode::edit: scene.board = model.editor.entry(); break;
        case Mode::lessons: describe_lesson(model.lessons, scene); break;
        case Mode::play: {
            const Play& play = model.play;
            scene.moves = route_of((play.plan() ? play.game() : play.own_game()).played());
            if (play.is_backward()) {
                scene.reverse_moves = play.game().played();
            }
            break;
        }
    }
    return scene;
}

Position position_in(const Scene& scene, const Level& level) {
    if (scene.reverse_moves) {
        // In the middle of a jump, the position is not one that a level can have.
        if (Position end = replay_backward(level, *scene.reverse_moves).end;
            has_landed(level.board, end)) {
            return end;
        }
    }
    return replay(level, scene.moves.value_or(Route())).end;
}

std::optional<std::string> what_no_link_holds(const Model& model) {
    if (model.workspace.mode == Mode::watch && model.watch.trace() != nullptr) {
        return "a trace";
    }
    if (model.workspace.mode == Mode::lessons && model.lessons.is_opening_file()) {
        return "a lesson that is still being opened";
    }
    return std::nullopt;
}

Scene own_scene_of(const Model& model) {
    Scene scene = scene_of(model);
    scene.overlays.reset();
    scene.presenter = false;
    // The user's own lesson is in their library, and the place names it.
    if (scene.lesson_json) {
        scene.lesson_json.reset();
        scene.step.reset();
    }
    if (scene.mode == Mode::play) {
        scene.moves = route_of(model.play.own_game().played());
    }
    // A moment of a trace is no moment of our own search.
    if (what_no_link_holds(model)) {
        scene.set_moment({});
    }
    return scene;
}

SavedPlace place_of(const Model& model, const Scene& own_scene) {
    const Workspace& workspace = model.workspace;
    return {.scene = fragment_for(own_scene),
            .mode = workspace.mode,
            .shelf = model.library.current_shelf(),
            .index = workspace.index(),
            .title = workspace.title(),
            .board = workspace.entry().grid,
            .draft = model.editor.item(),
            .lesson = workspace.mode == Mode::lessons ? model.lessons.place() : LessonPlace(),
            .helped = workspace.mode == Mode::play && model.play.own_game().is_helped()};
}

}  // namespace sokoscope
