#include "ui/play/hint_marks.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "ui/kit/style.h"
#include "ui/play/panels.h"

namespace sokoscope::ui {
namespace {

void spotlight(BoardScene& scene, Point square) {
    scene.marks.push_back({Mark::Kind::tint, square, theme().accent.faded(0.45F)});
    scene.marks.push_back({Mark::Kind::outline, square, theme().accent});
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

void mark_hinted_way(BoardScene& scene, const Board& board, std::span<const Cell> way,
                     Direction first) {
    const Point box = square_of(board, way.front());
    // The arrow takes the place of the tick of a box on a goal.
    for (BoardScene::Box& each : scene.boxes) {
        each.on_goal = each.on_goal && each.square != box;
    }
    spotlight(scene, box);
    mark_way_of_box(scene, board, way);
    scene.marks.push_back({Mark::Kind::arrow, box, theme().background, "", first});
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

// An arrow on each square that the step to make will reach.
void mark_next_step(BoardScene& scene, const Play& play) {
    const Game& game = play.game();
    const Board& board = game.level().board;
    const std::size_t place = piece_after(play.plan()->steps, game.moves());
    if (place == play.plan()->steps.size()) {
        return;
    }
    const GroupedStep& step = play.plan()->steps[place];
    const Direction direction = *direction_of(step.letter);
    const bool push = is_push_letter(step.letter);
    Cell cell = push ? board.neighbour(game.position().player, direction) : game.position().player;
    for (std::size_t move = game.moves(); move < step.end_move; ++move) {
        cell = board.neighbour(cell, direction);
        scene.marks.push_back({Mark::Kind::arrow, square_of(board, cell),
                               push ? theme().box : theme().player, "", direction});
    }
}

// The player's ghost is left out where all the floor is open, since any square will then do.
void mark_stage(BoardScene& scene, const Game& game, const Stage& stage) {
    const Board& board = game.level().board;
    mark_cells(scene, board, stage.cells, Mark::Kind::tint, theme().accent.faded(0.28F));
    for (const Cell box : stage.end.boxes) {
        // A box that is in its place already needs only a faint rim, and none on a goal.
        const bool is_there = game.position().has_box(box);
        if (!is_there || !board.is_goal(box)) {
            scene.marks.push_back(
                {Mark::Kind::ghost, square_of(board, box), theme().box.faded(is_there ? 0.5F : 1)});
        }
    }
    const bool is_cut_off = player_region(board, stage.end).size() + stage.end.boxes.size() <
                            board.floor_cells().size();
    if (is_cut_off && !is_solved(board, stage.end)) {
        scene.marks.push_back(
            {Mark::Kind::ghost_player, square_of(board, stage.end.player), theme().player});
    }
}

// The way of the box, and the culprits as they would stand after it.
void mark_trap(BoardScene& scene, const Board& board, const Trick& trick) {
    for (const Push push : trick.trap) {
        scene.trail.push_back(square_of(board, push.box));
    }
    scene.trail.push_back(square_of(board, trick.cells.back()));
    scene.trail_colour = theme().bad;
    scene.marks.push_back({Mark::Kind::ghost, scene.trail.back(), theme().bad});
    scene.marks.push_back({Mark::Kind::cross, scene.trail.back(), theme().bad});
    scene.marks.push_back({Mark::Kind::arrow, scene.trail.front(), theme().background, "",
                           trick.trap.front().direction});
    if (!trick.diagnosis) {
        return;
    }
    mark_cells(scene, board, trick.diagnosis->deadlock.cells, Mark::Kind::tint,
               theme().bad.faded(0.16F));
    for (BoardScene::Box& box : scene.boxes) {
        const bool is_culprit = std::ranges::any_of(
            trick.diagnosis->culprits.boxes,
            [&](Cell culprit) { return square_of(board, culprit) == box.square; });
        box.faded = !is_culprit && box.square != scene.trail.front();
        if (is_culprit) {
            scene.marks.push_back({Mark::Kind::outline, box.square, theme().bad});
        }
    }
}

void mark_trick(BoardScene& scene, const Board& board, const Trick& trick) {
    if (!trick.trap.empty()) {
        mark_trap(scene, board, trick);
        return;
    }
    for (const Cell cell : trick.cells) {
        if (cell == trick.cells.front()) {
            spotlight(scene, square_of(board, cell));
        } else {
            scene.marks.push_back({Mark::Kind::ghost, square_of(board, cell), theme().box});
        }
    }
    // An arrow lies between the box and the square ahead, so that those of two boxes do not meet.
    for (const Push push : trick.choices) {
        const Point box = square_of(board, push.box);
        const Point ahead = square_of(board, board.neighbour(push.box, push.direction));
        scene.marks.push_back(
            {Mark::Kind::arrow, box + (ahead - box) * 0.7F, theme().text, "", push.direction});
    }
}

}  // namespace

void mark_hints(BoardScene& scene, const Play& play) {
    const Board& board = play.game().level().board;
    const Hints& hints = play.hints();
    mark_goal_order(scene, board, hints.goal_order());
    if (const PullHint& pull = play.pull_hint(); pull.state() == PullHint::State::shown) {
        mark_hinted_way(scene, board, pull.way(), pull.first_pull().direction);
    } else if (hints.shown_dose() == Dose::stage) {
        mark_stage(scene, play.game(), hints.course().next_stage());
    } else if (const Trick* trick = hints.trick()) {
        mark_trick(scene, board, *trick);
    } else if (hints.hint() && hints.shown_dose() == Dose::which_way) {
        mark_hinted_way(scene, board, hinted_way(play), hinted_direction(play));
    } else if (hints.hint()) {
        spotlight(scene, square_of(board, hinted_way(play).front()));
    }
}

void mark_plan(BoardScene& scene, const Play& play) {
    const Game& game = play.game();
    const std::size_t place = piece_after(play.plan()->parts, game.moves());
    if (place == play.plan()->parts.size()) {
        return;
    }
    const Stage& stage = play.plan()->stages[piece_after(play.plan()->stages, game.moves())].stage;
    mark_cells(scene, game.level().board, stage.cells, Mark::Kind::tint,
               theme().accent.faded(0.14F));
    mark_way_of_box(scene, game.level().board,
                    play.plan()->parts[place].leg.way_after(game.pushes().size()));
    if (play.glide().has_arrived(game)) {
        mark_next_step(scene, play);
    }
}

std::string hint_caption(const Play& play) {
    const Hints& hints = play.hints();
    if (hints.awaited_dose() != Dose::none) {
        return hints.waits_for_polish() ? "Making the plan shorter to key in…"
                                        : "Working out a hint…";
    }
    if (shows_loss(play) || play.shown_plain_deadlock() != nullptr) {
        return "";
    }
    switch (hints.shown_dose()) {
        case Dose::stage: return "Get boxes onto the ghosts, in your own way";
        case Dose::trick: return hints.trick() != nullptr ? hints.trick()->title : "";
        case Dose::which_box: return "Push the marked box next";
        case Dose::which_way:
            return fmt::format("Push the marked box {}{}", name_of(hinted_direction(play)),
                               hinted_way(play).size() > 2 ? ", along the line" : "");
        default: return hints.goal_order().empty() ? "" : "The plan fills the goals in this order";
    }
}

std::optional<Cell> hinted_cell(const Play& play) {
    if (play.pull_hint().state() == PullHint::State::shown) {
        return play.pull_hint().way().front();
    }
    if (const Trick* trick = play.hints().trick();
        trick != nullptr && !trick->cells.empty() && !play.trial()) {
        return trick->cells.front();
    }
    return play.hints().hint() ? std::optional(hinted_way(play).front()) : std::nullopt;
}

}  // namespace sokoscope::ui
