#include "render/board_painter.h"

#include <gtest/gtest.h>

#include "support/examples.h"

namespace sokoscope::test {
namespace {

Image painted_at_tile(const BoardScene& scene, int tile) {
    const Canvas canvas(scene.width * tile, scene.height * tile);
    canvas.clear(black);
    Stamps stamps(canvas.renderer());
    const Placement placement{{}, static_cast<float>(tile)};
    paint_board(stamps, scene, placement, placement.rect_of(scene), dark_theme());
    return canvas.image();
}

TEST(BoardPainter, PutsEachPieceOnItsSquareAtAnySize) {
    const Level level = level_of("#@$ .# ");
    const Theme& theme = dark_theme();
    for (const int tile : {2, 8, 16}) {
        const Image image = painted_at_tile(scene_of(level.board, level.start), tile);
        const auto middle_of = [&](int x) { return image.at(x * tile + tile / 2, tile / 2); };
        EXPECT_EQ(middle_of(0), theme.wall);
        EXPECT_NEAR(middle_of(1).blue, theme.player.blue, 2);
        EXPECT_NEAR(middle_of(2).red, theme.box.red, 2);
        EXPECT_EQ(middle_of(3), theme.floor);
        EXPECT_EQ(middle_of(6), black);
    }
}

TEST(BoardScene, MovesThePushedBoxWithThePlayer) {
    const Level level = level_of("@$.$.");
    const BoardScene scene = scene_during(level.board, level.start, Direction::right, 0.75F);
    EXPECT_EQ(scene.players.at(0).x, 0.75F);
    EXPECT_EQ(scene.boxes.at(0).square.x, 1.75F);
    EXPECT_TRUE(scene.boxes.at(0).on_goal);
    EXPECT_EQ(scene.boxes.at(1).square.x, 3);
}

TEST(Placement, FitsAndFindsSquares) {
    const Placement placement = fit_board(8, 4, {10, 10, 403, 400});
    EXPECT_EQ(placement.tile, 50);
    EXPECT_EQ(placement.square_at(placement.rect_of(Point{7, 3}).centre()), (Point{7, 3}));
}

}  // namespace
}  // namespace sokoscope::test
