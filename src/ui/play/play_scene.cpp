#include "ui/play/play_scene.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "core/words.h"
#include "ui/kit/deadlock_marks.h"
#include "ui/kit/glide_scene.h"
#include "ui/kit/style.h"
#include "ui/play/backward_view.h"

namespace sokoscope::ui {
namespace {

// A dead square is hatched and gets no dot, unless the user wants nothing to be given away.
void mark_selection(BoardScene& scene, const Play& play, std::optional<Cell> hovered) {
    const Board& board = play.game().level().board;
    const BoxRoutes& routes = *play.selection();
    const bool warns = play.settings().light != Light::off || play.settings().dead_squares_in_play;
    const auto is_dead = [&](Cell cell) { return warns && play.plain_deadlocks().is_dead(cell); };
    scene.marks.push_back({Mark::Kind::outline, square_of(board, routes.box()), theme().text});
    for (const Cell target : routes.targets()) {
        if (is_dead(target)) {
            mark_dead(scene, board, {&target, 1});
        } else {
            scene.marks.push_back({Mark::Kind::dot, square_of(board, target), theme().box});
        }
    }
    if (const auto pushes = hovered ? routes.pushes_to(*hovered) : std::nullopt) {
        for (const Push push : *pushes) {
            scene.marks.push_back({Mark::Kind::tint,
                                   square_of(board, board.neighbour(push.box, push.direction)),
                                   theme().box.faded(0.2F)});
        }
        scene.marks.push_back({Mark::Kind::outline, square_of(board, *hovered),
                               is_dead(*hovered) ? theme().bad : theme().box});
    }
}

void spotlight(BoardScene& scene, Point square) {
    scene.marks.push_back({Mark::Kind::tint, square, theme().accent.faded(0.45F)});
    scene.marks.push_back({Mark::Kind::outline, square, theme().accent});
}

void mark_purpose(BoardScene& scene, const Board& board, const Leg& leg) {
    mark_cells(scene, board, leg.cells, Mark::Kind::tint, theme().accent.faded(0.14F));
    spotlight(scene, square_of(board, leg.place()));
}

std::span<const Cell> hinted_way(const Play& play) {
    return play.hints().hint()->way_after(play.game().pushes().size());
}

Direction hinted_direction(const Play& play) {
    const std::span<const Cell> way = hinted_way(play);
    return *std::ranges::find(all_directions, way[1], [&](Direction direction) {
        return play.game().level().board.neighbour(way[0], direction);
    });
}

void mark_way_of_box(BoardScene& scene, const Board& board, std::span<const Cell> way) {
    for (const Cell cell : way) {
        scene.trail.push_back(square_of(board, cell));
    }
    scene.trail_colour = theme().box;
    scene.marks.push_back({Mark::Kind::outline, scene.trail.back(), theme().box});
}

void mark_hint(BoardScene& scene, const Play& play) {
    const Board& board = play.game().level().board;
    const Leg& leg = *play.hints().hint();
    if (play.hints().shown_dose() == Dose::idea) {
        mark_purpose(scene, board, leg);
        return;
    }
    const Point box = square_of(board, hinted_way(play).front());
    spotlight(scene, box);
    if (play.hints().shown_dose() == Dose::which_way) {
        mark_way_of_box(scene, board, hinted_way(play));
        scene.marks.push_back(
            {Mark::Kind::arrow, box, theme().background, "", hinted_direction(play)});
    }
}

// Each number takes the place of its goal's ring.
void mark_goal_order(BoardScene& scene, const Board& board, const std::vector<Cell>& goals) {
    for (std::size_t index = 0; index < goals.size(); ++index) {
        const Point square = square_of(board, goals[index]);
        std::erase(scene.goals, square);
        scene.marks.push_back({Mark::Kind::tint, square, theme().good.faded(0.16F)});
        scene.marks.push_back(
            {Mark::Kind::numeral, square, theme().good, std::to_string(index + 1)});
    }
}

void mark_losing_push(BoardScene& scene, const Board& board, Push push) {
    const Point box = square_of(board, push.box);
    const Point ahead = square_of(board, board.neighbour(push.box, push.direction));
    scene.marks.push_back({Mark::Kind::outline, box, theme().bad});
    scene.marks.push_back({Mark::Kind::arrow, box, theme().background, "", push.direction});
    scene.marks.push_back({Mark::Kind::tint, ahead, theme().trap()});
    scene.marks.push_back({Mark::Kind::cross, ahead, theme().bad});
}

void mark_advice(BoardScene& scene, const Play& play) {
    const Board& board = play.game().level().board;
    const Advice& advice = play.hints().advice();
    if (advice.diagnosis) {
        mark_diagnosis(scene, board, *advice.diagnosis);
    } else if (advice.deadlock) {
        mark_evidence(scene, board, *advice.deadlock, theme().trap());
    }
    for (const Push push : play.losing_pushes()) {
        mark_losing_push(scene, board, push);
    }
    mark_goal_order(scene, board, play.hints().goal_order());
    if (play.hints().hint()) {
        mark_hint(scene, play);
    }
}

// An arrow on each square that the step to make will reach.
void mark_next_step(BoardScene& scene, const Play& play) {
    const Game& game = play.game();
    const Board& board = game.level().board;
    const std::size_t place = step_after(play.plan()->steps, game.moves());
    if (place == play.plan()->steps.size()) {
        return;
    }
    const GroupedStep& step = play.plan()->steps[place];
    const Direction direction = *direction_of(step.letter);
    const bool push = is_push_letter(step.letter);
    Cell cell = push ? board.neighbour(game.position().player, direction) : game.position().player;
    for (std::size_t move = game.moves(); move < step.end_move(); ++move) {
        cell = board.neighbour(cell, direction);
        scene.marks.push_back({Mark::Kind::arrow, square_of(board, cell),
                               push ? theme().box : theme().player, "", direction});
    }
}

void mark_plan(BoardScene& scene, const Play& play) {
    const Game& game = play.game();
    const std::size_t place = part_after(play.plan()->parts, game.moves());
    if (place == play.plan()->parts.size()) {
        return;
    }
    const Leg& leg = play.plan()->parts[place].leg;
    mark_way_of_box(scene, game.level().board, leg.way_after(game.pushes().size()));
    mark_cells(scene, game.level().board, leg.cells, Mark::Kind::tint, theme().accent.faded(0.14F));
    if (play.glide().has_arrived(game)) {
        mark_next_step(scene, play);
    }
}

std::string hint_caption(const Play& play) {
    switch (play.hints().shown_dose()) {
        case Dose::idea: return play.hints().hint()->title();
        case Dose::which_box: return "Push the marked box next";
        default:
            return fmt::format("Push the marked box {}{}", name_of(hinted_direction(play)),
                               hinted_way(play).size() > 2 ? ", along the line" : "");
    }
}

}  // namespace

BoardScene scene_of_play(const Play& play, std::optional<Cell> hovered) {
    const Game& game = play.game();
    const Board& board = game.level().board;
    BoardScene scene = scene_of_glide(board, play.glide());
    if (play.settings().dead_squares_in_play) {
        mark_dead(scene, board, play.plain_deadlocks().dead_squares());
    }
    if (play.is_backward()) {
        mark_backward_targets(scene, game.level());
    }
    if (!play.plan() && !play.trial() && play.hints().shown_dose() == Dose::none) {
        mark_other_game(scene, play);
    }
    // The other marks are about the game's position, so they wait for the boxes to arrive.
    if (play.glide().position().boxes != game.position().boxes) {
        return scene;
    }
    if (play.plan()) {
        mark_plan(scene, play);
        return scene;
    }
    if (const Evidence* deadlock = play.shown_plain_deadlock()) {
        mark_evidence(scene, board, *deadlock, theme().trap());
    } else if (!play.trial() && !play.is_backward() && play.hints().shows_advice()) {
        mark_advice(scene, play);
    } else if (play.trial() && play.trial()->deadlock() && !game.pushes().empty()) {
        mark_deadlock(scene, board, *play.trial()->deadlock());
    }
    if (play.selection()) {
        mark_selection(scene, play, hovered);
    } else if (hovered && board.is_floor(*hovered) && !game.is_won()) {
        scene.marks.push_back(
            {Mark::Kind::tint, square_of(board, *hovered), theme().text.faded(0.08F)});
    }
    return scene;
}

std::string play_caption(const Play& play) {
    const Game& game = play.game();
    if (game.is_won()) {
        return (play.plan() ? "This plan wins in " : "Solved in ") +
               moves_and_pushes(game.moves(), game.pushes().size());
    }
    if (play.plan() && play.plan()->is_best_try) {
        return play.hints().advice().plan.empty()
                   ? "The best try is unproved, and may be a dead end"
                   : "A win is now known: go back to your game";
    }
    if (play.selection()) {
        return play.selection()->targets().empty() ? "This box cannot be moved now"
               : by_finger()                       ? "Tap where the box should go"
                                                   : "Click where the box should go";
    }
    if (play.is_backward()) {
        return backward_caption(play);
    }
    if (play.hints().awaited_dose() != Dose::none) {
        return "Working out a hint…";
    }
    if (play.trial()) {
        return "Only the culprits: can you bring them to goals?";
    }
    if (play.hints().hint()) {
        return hint_caption(play);
    }
    if (!play.hints().goal_order().empty()) {
        return "The plan fills the goals in this order";
    }
    if (!play.plan() && !play.backward_game().pushes().empty()) {
        return "The outlines show your backward game";
    }
    if (game.moves() > 0 || play.plan()) {
        return "";
    }
    return by_finger() ? "Tap to walk, drag a box, or swipe"
                       : "Use the arrow keys, or click and drag";
}

std::optional<Cell> hinted_cell(const Play& play) {
    if (!play.hints().hint()) {
        return std::nullopt;
    }
    return play.hints().shown_dose() == Dose::idea ? play.hints().hint()->place()
                                                   : hinted_way(play).front();
}

}  // namespace sokoscope::ui
