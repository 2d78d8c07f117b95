#include "model/import/tile_naming.h"

#include <gtest/gtest.h>

namespace sokoscope {
namespace {

constexpr capture::Lattice five_tiles_in_a_row{{0, 50, 5}, {0, 10, 1}};

TileNaming naming_with_walls_and_player() {
    TileNaming naming;
    naming.regroup(five_tiles_in_a_row, {{0, 4}, {2, 3}, {1}});
    naming.name_selected(Brush::wall);
    naming.select(naming.group_of(1));
    naming.name_selected(Brush::player);
    return naming;
}

TEST(TileNaming, MovesOnToAGroupWithNoName) {
    const TileNaming naming = naming_with_walls_and_player();
    EXPECT_EQ(naming.selected(), 1U);
    EXPECT_EQ(naming.unnamed_count(), 1U);
    EXPECT_EQ(naming.grid().to_symbols(), "#@  #\n");
}

TEST(TileNaming, KeepsNamesWhenAGroupIsSplit) {
    TileNaming naming = naming_with_walls_and_player();
    naming.name_selected(Brush::box);
    naming.regroup(five_tiles_in_a_row, {{0, 4}, {1}, {2}, {3}});
    naming.select(3);
    naming.name_selected(Brush::goal);
    EXPECT_EQ(naming.grid().to_symbols(), "#@$.#\n");
}

TEST(TileNaming, ForgetsNamesWhenTheTilesAreOthers) {
    TileNaming naming = naming_with_walls_and_player();
    naming.regroup({{0, 50, 4}, {0, 10, 1}}, {{0, 3}, {1, 2}});
    EXPECT_EQ(naming.unnamed_count(), 2U);
}

}  // namespace
}  // namespace sokoscope
