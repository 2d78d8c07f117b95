#include "ui/kit/glide_scene.h"

namespace sokoscope::ui {
namespace {

BoardScene scene_during_backward_step(const Board& board, const Position& before, char letter,
                                      float progress) {
    BoardScene scene = scene_of(board, before);
    const Point from = scene.players[0];
    const Point step =
        square_of(board, board.neighbour(before.player, *direction_of(letter))) - from;
    scene.players[0] = from + step * progress;
    for (BoardScene::Box& box : scene.boxes) {
        if (is_push_letter(letter) && box.square == from - step) {
            box.square = box.square + step * progress;
        }
    }
    return scene;
}

}  // namespace

BoardScene scene_of_glide(const Board& board, const Glide& glide) {
    const auto progress = static_cast<float>(glide.progress());
    const std::optional<char> letter = glide.stride();
    BoardScene scene =
        !letter ? scene_of(board, glide.position())
        : glide.is_of_backward_game()
            ? scene_during_backward_step(board, glide.position(), *letter, progress)
            : scene_during(board, glide.position(), *direction_of(*letter), progress);
    scene.gaze = glide.gaze();
    return scene;
}

}  // namespace sokoscope::ui
