#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "capture/board_reading.h"
#include "capture/skins.h"
#include "core/level.h"

namespace sokoscope::capture {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

// Between them they have every kind of tile, and more columns than rows and fewer.
const std::vector<Grid> pictured_boards{
    Grid::from_symbols("  #######  \n"
                       "###  .  ###\n"
                       "# $ ##$   #\n"
                       "# *  @ #. #\n"
                       "#  # $  . #\n"
                       "##   ##  ##\n"
                       " ######### \n"),
    Grid::from_symbols("#####\n"
                       "#+  #\n"
                       "# $ #\n"
                       "# $ #\n"
                       "# $ #\n"
                       "#   #\n"
                       "##..#\n"
                       " ####\n"),
};

// What lies outside the walls may pass for wall or for floor.
std::string room_of(const Grid& grid) {
    if (why_invalid(grid)) {
        return "no level:\n" + grid.to_symbols();
    }
    const Level level(grid);
    Grid room = grid;
    for (int at = 0; at < grid.width() * grid.height(); ++at) {
        const int x = at % grid.width();
        const int y = at / grid.width();
        room.at(x, y).wall = !level.board.is_floor(level.board.cell_at(x, y));
    }
    return room.to_symbols();
}

BoardReading board_in(const Screenshot& picture, std::optional<Lattice> area = {}) {
    return find_board(picture, TileSampler(picture), area);
}

struct Scale {
    double pitch;
    int quality;
};

class EverySkin : public testing::TestWithParam<std::size_t> {
protected:
    template <typename Outline>
    void expect_boards_read_back(std::initializer_list<Scale> scales, Outline outline_for) {
        const test::Skin& skin = test::skins()[GetParam()];
        // The boards take turns, since each picture takes seconds under the sanitizers.
        std::size_t turn = GetParam();
        for (const auto [pitch, quality] : scales) {
            const Grid& board = pictured_boards[turn++ % pictured_boards.size()];
            const test::PaintedGame shot = paint_game(board, skin, pitch, quality);
            const Screenshot picture = decode_screenshot(shot.file);
            EXPECT_EQ(room_of(board_in(picture, outline_for(shot.lattice)).grid()), room_of(board))
                << skin.name << " at " << pitch << " pixels, quality " << quality;
        }
    }
};

TEST_P(EverySkin, IsReadWithNoCornerMarked) {
    expect_boards_read_back({{16, 0}, {31.3, 60}},
                            [](const Lattice& /*truth*/) { return std::nullopt; });
}

TEST_P(EverySkin, IsReadFromCornersMarkedCarelessly) {
    expect_boards_read_back({{19.5, 80}}, [](Lattice corners) {
        const double pitch = corners.columns.pitch();
        corners.columns = {corners.columns.start - 0.3 * pitch, corners.columns.end - 0.1 * pitch};
        corners.rows = {corners.rows.start + 0.25 * pitch, corners.rows.end - 0.2 * pitch};
        return corners;
    });
}

INSTANTIATE_TEST_SUITE_P(Capture, EverySkin, testing::Range<std::size_t>(0, test::skins().size()));

Screenshot cropped_to(const Screenshot& whole, const Lattice& lattice) {
    Screenshot part{.width = static_cast<int>(lattice.columns.length()),
                    .height = static_cast<int>(lattice.rows.length())};
    for (int y = 0; y < part.height; ++y) {
        const Pixel* row = &whole.at(static_cast<int>(lattice.columns.start),
                                     static_cast<int>(lattice.rows.start) + y);
        part.pixels.insert(part.pixels.end(), row, row + part.width);
    }
    return part;
}

TEST(Capture, APictureCroppedToTheBoardIsReadFromItsOwnCorners) {
    const Grid& board = pictured_boards.front();
    const test::PaintedGame shot = paint_game(board, test::skins()[1], 24, 60);
    const Screenshot picture = cropped_to(decode_screenshot(shot.file), shot.lattice);
    EXPECT_EQ(room_of(board_in(picture).grid()), room_of(board));
}

TEST(Capture, CornersSnapOntoTheTilesEvenWhereContrastIsLow) {
    const test::PaintedGame shot = paint_game(pictured_boards.front(), test::skins()[0], 40, 80);
    const Screenshot picture = decode_screenshot(shot.file);
    const auto [columns, rows] = shot.lattice;
    const Lattice fitted =
        board_in(picture, {{{columns.start + 5, columns.end + 9}, {rows.start - 8, rows.end - 3}}})
            .lattice;
    EXPECT_NEAR(fitted.columns.start, columns.start, 3);
    EXPECT_NEAR(fitted.columns.end, columns.end, 3);
    EXPECT_NEAR(fitted.rows.start, rows.start, 3);
    EXPECT_NEAR(fitted.rows.end, rows.end, 3);
}

// The walls are thinner than a tile and join up, and the floor is the window's background.
Pixel in_joined_skin(const Grid& board, double column, double row) {
    const auto tile_at = [&](double across, double down) {
        const int x = static_cast<int>(std::floor(column + across));
        const int y = static_cast<int>(std::floor(row + down));
        return board.contains(x, y) ? board.at(x, y) : Tile{};
    };
    const auto is_walled = [&](double reach) {
        return tile_at(-reach, -reach).wall && tile_at(reach, -reach).wall &&
               tile_at(-reach, reach).wall && tile_at(reach, reach).wall;
    };
    if (is_walled(0.1)) {
        return is_walled(0.25) ? Pixel{60, 60, 140} : Pixel{170, 170, 230};
    }
    const Tile tile = tile_at(0, 0);
    return tile.wall ? test::skins()[0].paint({}, false, 0, 0)
                     : test::skins()[0].paint(tile, false, column - std::floor(column),
                                              row - std::floor(row));
}

TEST(Capture, WallsMayJoinUp) {
    constexpr double pitch = 24;
    const Grid& board = pictured_boards.front();
    Screenshot picture{.width = 330, .height = 240};
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            picture.pixels.push_back(in_joined_skin(board, (x - 30.5) / pitch, (y - 40.5) / pitch));
        }
    }
    EXPECT_EQ(room_of(board_in(picture).grid()), room_of(board));
}

TEST(Capture, ABlankPictureHasNoBoard) {
    const BoardReading reading = board_in({200, 100, std::vector<Pixel>(20'000, {9, 9, 9})});
    EXPECT_FALSE(reading.is_found);
    EXPECT_EQ(reading.lattice, (Lattice{{0, 200, 10}, {0, 100, 5}}));
}

TEST(Capture, ALatticeThatDoesNotFitIsDoubtful) {
    test::PaintedGame shot = paint_game(pictured_boards.front(), test::skins()[1], 24, 0);
    const TileSampler sampler(decode_screenshot(shot.file));
    EXPECT_FALSE(read_tiles(sampler, shot.lattice).is_doubtful);
    ++shot.lattice.columns.tiles;
    EXPECT_TRUE(read_tiles(sampler, shot.lattice).is_doubtful);
}

TEST(Decoding, AVeryWidePictureIsShrunk) {
    const Grid corridor = Grid::from_symbols(std::string(100, '#'));
    const Screenshot picture =
        decode_screenshot(paint_game(corridor, test::skins().back(), 30, 0).file);
    EXPECT_EQ(picture.width, (37 + 3000 + 58) / 2);
    EXPECT_EQ(picture.at(700, 30), (Pixel{120, 120, 120}));
}

TEST(Decoding, NamesWhatIsWrong) {
    const auto refused = [](const char* cause) {
        return ThrowsMessage<std::runtime_error>(HasSubstr(cause));
    };
    std::string png = paint_game(pictured_boards.back(), test::skins().front(), 16, 0).file;
    EXPECT_THAT([] { decode_screenshot("RIFF....WEBPVP8 "); }, refused("PNG, JPEG, BMP or GIF"));
    EXPECT_THAT([] { decode_screenshot("\xff\xd8\xff"); }, refused("damaged"));
    EXPECT_THAT([&] { decode_screenshot(png.substr(0, png.size() / 2)); }, refused("damaged"));
    png[18] = 0x40;  // The width, in the header.
    EXPECT_THAT([&] { decode_screenshot(png); }, refused("the limit is 16 to 8192 a side"));
}

TEST(Decoding, APhonesPictureIsTurnedUpright) {
    const std::string jpeg = paint_game(pictured_boards.back(), test::skins().front(), 16, 90).file;
    const Screenshot stored = decode_screenshot(jpeg);
    std::string exif(
        "\xff\xe1\0\x1e"
        "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0",
        32);
    const Screenshot turned = decode_screenshot(std::string(jpeg).insert(2, exif));
    ASSERT_EQ(turned.width, stored.height);
    for (int x = 0; x < stored.width; ++x) {
        EXPECT_EQ(turned.at(turned.width - 1 - 60, x), stored.at(x, 60));
    }
}

}  // namespace
}  // namespace sokoscope::capture
