#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/level.h"
#include "render/colour.h"
#include "render/geometry.h"

namespace sokoscope {

struct Evidence;

// Something drawn on one square to draw attention to it.
struct Mark {
    enum class Kind {
        tint,          // Colours the floor, under the pieces.
        dot,           // Under the pieces.
        numeral,       // A label as large as its square allows.
        label,         // A few ASCII characters, under the pieces.
        ghost,         // A box that is not there yet. It lies under the pieces too,
        ghost_player,  // and so does the player's.
        outline,       // This and the rest lie over the pieces.
        cross,
        arrow,
    };

    Kind kind;
    Point square;
    Colour colour;
    std::string text;                     // Of a label or a numeral.
    Direction direction = Direction::up;  // Of an arrow.
};

// All that the painter needs to know. Places are in squares from the top left, and may lie
// between squares while a piece moves.
struct BoardScene {
    enum class Ground : std::uint8_t { outside, floor, dead_floor, wall };
    struct Box {
        Point square;
        bool on_goal = false;
        bool guilty = false;  // Part of a deadlock.
        std::optional<BoxWeight> weight;
        bool faded = false;  // Drawn faintly, because it does not matter here.
    };

    int width = 0;
    int height = 0;
    std::vector<Ground> ground;  // Row by row.
    std::vector<Point> goals;
    std::vector<Box> boxes;
    std::vector<Point> players;  // An unfinished level may have none, or several.
    std::optional<Direction> gaze;
    std::vector<Mark> marks;
    std::vector<Point> trail;            // A path of neighbouring squares.
    std::optional<Colour> trail_colour;  // The player's unless given.
    float opacity = 1;

    Ground& ground_at(int x, int y) { return ground[y * width + x]; }
    Ground ground_at(int x, int y) const { return ground[y * width + x]; }
};

Point square_of(const Board& board, Cell cell);

BoardScene scene_of(const Board& board, const Position& position);

// Any grid, playable or not. Every square that is not wall is floor.
BoardScene scene_of(const Grid& grid);

// The scene in the middle of one step from the position. `progress` goes from 0 to 1.
BoardScene scene_during(const Board& board, const Position& before, Direction step, float progress);

void mark_dead(BoardScene& scene, const Board& board, std::span<const Cell> cells);
// Crosses out the guilty boxes, and tints what traps them.
void mark_evidence(BoardScene& scene, const Board& board, const Evidence& evidence, Colour tint);
void mark_cells(BoardScene& scene, const Board& board, std::span<const Cell> cells, Mark::Kind kind,
                Colour colour);

// The squares that the player crosses on a route.
std::vector<Point> trail_of(const Board& board, Cell player, std::span<const Direction> route);

// Where a scene's squares fall, in pixels.
struct Placement {
    Point origin;
    float tile = 0;

    Rect rect_of(Point square) const {
        return {origin.x + square.x * tile, origin.y + square.y * tile, tile, tile};
    }
    Rect rect_of(const BoardScene& scene) const {
        return {origin.x, origin.y, tile * static_cast<float>(scene.width),
                tile * static_cast<float>(scene.height)};
    }

    // The column and row under a pixel. They may lie outside the board.
    Point square_at(Point pixel) const;
};

// Makes the board as large as fits, and centres it. Squares lie on whole pixels, so edges are
// sharp.
Placement fit_board(int width, int height, Rect area, float largest_tile = 160);

}  // namespace sokoscope
