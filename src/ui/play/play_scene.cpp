#include "ui/play/play_scene.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "core/words.h"
#include "ui/kit/deadlock_marks.h"
#include "ui/kit/glide_scene.h"
#include "ui/kit/style.h"
#include "ui/play/backward_view.h"
#include "ui/play/hint_marks.h"
#include "ui/play/panels.h"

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
    if (outlines_other_game(play) && !play.hints().shows_card() &&
        play.pull_hint().state() != PullHint::State::shown) {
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
    if (!play.trial() && (play.is_backward() || !shows_loss(play)) &&
        play.shown_plain_deadlock() == nullptr) {
        mark_hints(scene, play);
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
    if (play.trial()) {
        return "Only the culprits: can you bring them to goals?";
    }
    if (std::string caption = hint_caption(play); !caption.empty()) {
        return caption;
    }
    if (outlines_other_game(play)) {
        return "The outlines show your backward game";
    }
    if (game.moves() > 0 || play.plan()) {
        return "";
    }
    return by_finger() ? "Tap to walk, drag a box, or swipe"
                       : "Use the arrow keys, or click and drag";
}

}  // namespace sokoscope::ui
