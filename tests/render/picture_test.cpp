#include "render/export/picture.h"

#include <gtest/gtest.h>
#include <stb_image.h>

#include <algorithm>
#include <cstring>

#include "core/replay.h"
#include "render/image.h"
#include "render/theme.h"
#include "support/examples.h"

namespace sokoscope::test {
namespace {

// Read back by a decoder that shares nothing with the writers.
std::vector<Image> decoded_frames(const std::string& file) {
    const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
    const int size = static_cast<int>(file.size());
    int width = 0;
    int height = 0;
    int count = 1;
    int channels = 0;
    int* delays = nullptr;
    stbi_uc* pixels =
        file.starts_with("GIF89a")
            ? stbi_load_gif_from_memory(bytes, size, &delays, &width, &height, &count, &channels, 4)
            : stbi_load_from_memory(bytes, size, &width, &height, &channels, 4);
    std::vector<Image> frames;
    const std::size_t area = static_cast<std::size_t>(width) * height;
    for (int i = 0; pixels != nullptr && i < count; ++i) {
        frames.push_back({width, height, std::vector<Colour>(area)});
        std::memcpy(static_cast<void*>(frames.back().pixels.data()), pixels + 4 * area * i,
                    4 * area);
    }
    stbi_image_free(pixels);
    stbi_image_free(delays);
    return frames;
}

bool picture_has(const Image& image, Colour colour) {
    return std::ranges::count(image.pixels, colour) > 100;
}

Level short_corridor() {
    return level_of("#######\n# @$ .#\n#######\n");
}

TEST(Picture, ShowsDeadCellsOnlyWhenAskedAndInEitherThemeAndFormat) {
    for (const PictureFormat format : {PictureFormat::png, PictureFormat::gif}) {
        PictureRequest request{short_corridor(), PictureSubject::board, format};
        const std::vector<Image> board = decoded_frames(make_picture(request)->bytes);
        ASSERT_EQ(board.size(), 1U);
        EXPECT_TRUE(picture_has(board[0], dark_theme().box));
        EXPECT_FALSE(picture_has(board[0], dark_theme().dead_floor));

        request.subject = PictureSubject::dead;
        request.light_theme = true;
        EXPECT_TRUE(picture_has(decoded_frames(make_picture(request)->bytes).at(0),
                                light_theme().dead_floor));
    }
}

TEST(Picture, PlaysASolutionFromStartToWin) {
    const std::string gif = make_picture({short_corridor(), PictureSubject::solution,
                                          PictureFormat::gif, route_of("RR")})
                                ->bytes;
    const std::vector<Image> frames = decoded_frames(gif);
    ASSERT_GT(frames.size(), 3U);
    EXPECT_TRUE(picture_has(frames.front(), dark_theme().box));
    EXPECT_FALSE(picture_has(frames.back(), dark_theme().box));
    EXPECT_LT(gif.size(), 20'000U);
}

TEST(Picture, FilmsEachExpansionOfAShortSearchAndSaysHowItEnded) {
    PictureRequest request{short_corridor(), PictureSubject::search, PictureFormat::gif};
    const PictureFile whole = *make_picture(request);
    EXPECT_EQ(whole.search_status, Status::solved);
    EXPECT_EQ(decoded_frames(whole.bytes).size(), 4U);  // The start, and three expansions.

    request.limits.expansions = 1;
    EXPECT_EQ(make_picture(request)->search_status, Status::expansion_limit);
}

TEST(Picture, ReportsProgressAndStopsWhenTold) {
    std::stop_source stop;
    std::vector<float> shares;
    const auto stop_halfway = [&](std::string_view, float share) {
        shares.push_back(share);
        if (share > 0.5F) {
            stop.request_stop();
        }
    };
    const PictureRequest request{short_corridor(), PictureSubject::solution, PictureFormat::gif,
                                 route_of("RR")};
    EXPECT_FALSE(make_picture(request, stop_halfway, stop.get_token()));
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_LT(shares.back(), 0.7F);
}

}  // namespace
}  // namespace sokoscope::test
