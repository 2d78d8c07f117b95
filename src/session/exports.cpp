#include "session/exports.h"

#include <stdexcept>
#include <utility>

#include "core/replay.h"
#include "model/compare/lineup.h"
#include "session/scenes.h"
#include "solver/solve.h"

namespace sokoscope {
namespace {

constexpr double seconds_to_solve_for_a_film = 20;

Route route_to_film(const PictureRequest& request, const PictureProgress& report,
                    const std::stop_token& stop) {
    const auto on_progress = [&](const SolveProgress& progress) {
        report("Solving", static_cast<float>(progress.seconds / seconds_to_solve_for_a_film));
    };
    Limits limits = request.limits;
    limits.seconds = seconds_to_solve_for_a_film;
    SolveResult result =
        solve(request.level, {.limits = limits, .stop = stop, .on_progress = on_progress});
    if (result.status == Status::unsolvable) {
        throw std::runtime_error("this position has no solution");
    }
    if (result.status != Status::solved) {
        throw std::runtime_error("the solver " + std::string(describe(result.status)));
    }
    return std::move(result.route);
}

MakePicture picture_of_solver(const SolverRun& run, PictureSubject subject) {
    PictureRequest request{.level = run.level(), .subject = subject, .solver = run.aim()};
    const journal::Solution* solution = run.journal().solution_at(run.page());
    if (subject == PictureSubject::solver) {
        request.until = run.page().totals.counters.expanded;
    } else if (subject == PictureSubject::solution) {
        request.route = solution != nullptr ? solution->route : Route{};
    } else {
        request.level.start =
            run.playback() != nullptr ? run.playback()->position() : run.page().best[0]->position;
    }
    return {std::move(request)};
}

// Lessons show their searches as Watch mode does, so these go by the Watch itself.
MakePicture picture_of_watch(const Watch& watch, PictureSubject subject) {
    if (watch.solver() != nullptr) {
        return picture_of_solver(*watch.solver(), subject);
    }
    const Record& search = watch.search();
    MakePicture picture{{.level = search.level(), .subject = subject, .search = search.options()}};
    PictureRequest& request = picture.request;
    const Playback* playback = watch.playback();
    if (runs_search(subject)) {
        request.until = search.counters().expanded;
        picture.trace = watch.trace() != nullptr ? watch.trace()->review() : nullptr;
    } else if (subject == PictureSubject::solution) {
        request.route = playback != nullptr ? route_of(playback->solution().lurd) : Route{};
    } else {
        request.level.start = playback != nullptr && !watch.inspected()
                                  ? playback->position()
                                  : watch.spotlight().expansion.position;
    }
    return picture;
}

MakePicture picture_of_board(const Model& model, const Scene& scene, PictureSubject subject) {
    const Level level(scene.board->grid);
    const Replay played = replay(level, scene.moves.value_or(Route()));
    PictureRequest request{.level = level.starting_at(position_in(scene, level)),
                           .subject = subject};
    if (scene.mode == Mode::compare) {
        request.race = model.race.entrants();
        for (std::size_t lane = 0; lane < request.race.size(); ++lane) {
            request.lane_names.push_back(model.race.label_of(lane));
        }
        request.search = request.race.front();
        request.until = scene.after;
        request.solver = model.race.lineup().has_solver ? std::optional(Aim::any) : std::nullopt;
    } else if (subject == PictureSubject::solution) {
        request.level = level;
        request.route = played.solved ? scene.moves.value_or(Route()) : Route();
    } else if (scene.mode == Mode::play && model.play.trial() != nullptr) {
        request.level = model.play.game().rest_of_level();  // A trial has fewer boxes.
    }
    return {std::move(request)};
}

}  // namespace

PictureFile MakePicture::run(const std::stop_token& stop, const Reporter<Progress>& report) const {
    const PictureProgress on_progress = [&](std::string_view stage, float share) {
        report({std::string(stage), share});
    };
    PictureRequest whole = request;
    if (whole.subject == PictureSubject::solution && whole.route.empty()) {
        whole.route = route_to_film(whole, on_progress, stop);
    }
    std::optional<Search> played;
    if (trace) {
        played = replay_of(trace, whole.level, whole.search, whole.limits);
    }
    return make_picture(whole, on_progress, stop, std::move(played)).value_or(PictureFile{});
}

Watch* watch_on_screen(Model& model) {
    return model.workspace.mode == Mode::watch     ? &model.watch
           : model.workspace.mode == Mode::lessons ? &model.lessons.watch()
                                                   : nullptr;
}

std::optional<std::string> title_to_export(Model& model) {
    switch (model.workspace.mode) {
        case Mode::lessons: return model.lessons.scene().level_title;
        case Mode::edit:
            return model.editor.review().playable ? std::optional(model.editor.title)
                                                  : std::nullopt;
        default: return model.workspace.title();
    }
}

MakePicture picture_of_scene(Model& model, PictureSubject subject, PictureFormat format) {
    const Scene scene = scene_of(model);
    const Watch* watch = watch_on_screen(model);
    MakePicture picture = watch != nullptr ? picture_of_watch(*watch, subject)
                                           : picture_of_board(model, scene, subject);
    picture.request.format = format;
    picture.request.map = scene.map;
    picture.request.limits = {.memory_bytes = default_memory_limit()};
    picture.request.light_theme = model.workspace.settings.light_theme;
    return picture;
}

}  // namespace sokoscope
