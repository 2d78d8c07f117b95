#include "render/board_scene.h"

#include <cmath>

#include "deadlock/rule.h"

namespace sokoscope {
namespace {

Point square_at_column_and_row(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

}  // namespace

Point square_of(const Board& board, Cell cell) {
    return square_at_column_and_row(board.x_of(cell), board.y_of(cell));
}

BoardScene scene_of(const Board& board, const Position& position) {
    using enum BoardScene::Ground;
    BoardScene scene{.width = board.width(), .height = board.height()};
    scene.ground.reserve(static_cast<std::size_t>(scene.width) * scene.height);
    for (int y = 0; y < board.height(); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            const Cell cell = board.cell_at(x, y);
            scene.ground.push_back(board.is_wall(cell)    ? wall
                                   : board.is_floor(cell) ? floor
                                                          : outside);
            if (board.is_goal(cell)) {
                scene.goals.push_back(square_at_column_and_row(x, y));
            }
        }
    }
    for (const auto* boxes : {&position.boxes, &board.outside_boxes()}) {
        for (const Cell box : *boxes) {
            scene.boxes.push_back({square_of(board, box), board.is_goal(box)});
        }
    }
    for (std::size_t box = 0; box < position.weights.size(); ++box) {
        scene.boxes[box].weight = position.weights[box];
    }
    scene.players = {square_of(board, position.player)};
    return scene;
}

BoardScene scene_of(const Grid& grid) {
    using enum BoardScene::Ground;
    BoardScene scene{.width = grid.width(), .height = grid.height()};
    const bool has_weights = !grid.weights().empty();
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const Tile tile = grid.at(x, y);
            const Point square = square_at_column_and_row(x, y);
            scene.ground.push_back(tile.wall ? wall : floor);
            if (tile.goal) {
                scene.goals.push_back(square);
            }
            if (tile.box) {
                scene.boxes.push_back({square, tile.goal, false,
                                       has_weights ? std::optional(tile.weight) : std::nullopt});
            }
            if (tile.player) {
                scene.players.push_back(square);
            }
        }
    }
    return scene;
}

BoardScene scene_during(const Board& board, const Position& before, Direction step,
                        float progress) {
    BoardScene scene = scene_of(board, before);
    scene.gaze = step;
    Position after = before;
    take_step(board, after, step);
    const Point ahead = square_of(board, after.player);
    const Point shift = (ahead - scene.players[0]) * progress;
    scene.players[0] = scene.players[0] + shift;
    for (BoardScene::Box& box : scene.boxes) {
        if (box.square == ahead) {
            box.square = box.square + shift;
            box.on_goal =
                board.is_goal(progress < 0.5F ? after.player : board.neighbour(after.player, step));
            break;
        }
    }
    return scene;
}

void mark_dead(BoardScene& scene, const Board& board, std::span<const Cell> cells) {
    for (const Cell cell : cells) {
        scene.ground_at(board.x_of(cell), board.y_of(cell)) = BoardScene::Ground::dead_floor;
    }
}

void mark_evidence(BoardScene& scene, const Board& board, const Evidence& evidence, Colour tint) {
    mark_cells(scene, board, evidence.cells, Mark::Kind::tint, tint);
    for (const Cell cell : evidence.boxes) {
        const Point square = square_of(board, cell);
        for (BoardScene::Box& box : scene.boxes) {
            box.guilty = box.guilty || box.square == square;
        }
    }
}

void mark_cells(BoardScene& scene, const Board& board, std::span<const Cell> cells, Mark::Kind kind,
                Colour colour) {
    for (const Cell cell : cells) {
        scene.marks.push_back({kind, square_of(board, cell), colour});
    }
}

std::vector<Point> trail_of(const Board& board, Cell player, std::span<const Direction> route) {
    std::vector<Point> trail{square_of(board, player)};
    for (const Direction step : route) {
        player = board.neighbour(player, step);
        trail.push_back(square_of(board, player));
    }
    return trail;
}

Point Placement::square_at(Point pixel) const {
    return {std::floor((pixel.x - origin.x) / tile), std::floor((pixel.y - origin.y) / tile)};
}

Placement fit_board(int width, int height, Rect area, float largest_tile) {
    const auto columns = static_cast<float>(std::max(width, 1));
    const auto rows = static_cast<float>(std::max(height, 1));
    float tile = std::min({area.width / columns, area.height / rows, largest_tile});
    // If a square is only a few pixels wide, rounding its size would waste too much room.
    tile = tile >= 4 ? std::floor(tile) : std::max(tile, 0.01F);
    const Rect board = area.centred(tile * columns, tile * rows);
    return {{std::round(board.x), std::round(board.y)}, tile};
}

}  // namespace sokoscope
