#include <gtest/gtest.h>

#include <cmath>
#include <memory>

#include "atlas/survey.h"
#include "render/export/picture.h"
#include "render/map/map_marks.h"
#include "render/map/map_raster.h"
#include "search/search.h"
#include "support/examples.h"

namespace sokoscope::test {
namespace {

class MapPicture : public testing::Test {
protected:
    MapPicture() {
        colouring_.cast_shadows();
        camera_.fit(tree_, {30, 20, 400, 300}, 1);
        go_to(900);
    }

    void go_to(std::uint64_t expansion) {
        search_.run_to(Search::at_expansion(expansion));
        colouring_.follow(search_);
    }

    MapRaster painted() const {
        MapRaster raster(camera_);
        raster.trace(tree_);
        raster.shade(colouring_, dark_theme());
        return raster;
    }

    Search search_{seven_box_example()};
    Colouring colouring_{answer(SurveySpace{.level = search_.level(), .budget = {40'000}}),
                         search_.options().rules};
    const RadialTree& tree_ = colouring_.map().tree;
    MapCamera camera_;
};

TEST_F(MapPicture, TheStatePickedAtAPointIsTheOneDrawnThere) {
    for (MapId state = 1; state < tree_.size(); state += 1 + state / 2) {
        camera_.close_in_on(tree_, state);
        camera_.pan({17, -23});
        const MapRaster raster = painted();
        const Point at = camera_.pixel_of(place_of(tree_, state));
        ASSERT_EQ(raster.state_at(at, 4, colouring_), state);
        const Colour drawn =
            raster.image().at(static_cast<int>(at.x) - 30, static_cast<int>(at.y) - 20);
        const Colour expected = colour_of(colouring_.standings()[state], dark_theme());
        ASSERT_GT(drawn.alpha, 0);
        ASSERT_NEAR(drawn.red, expected.red, 1);
        ASSERT_NEAR(drawn.blue, expected.blue, 1);
    }
}

TEST_F(MapPicture, FromAfarNoStateOfTheSearchIsLostInTheCrowd) {
    const MapRaster raster = painted();
    for (MapId state = 1; state < tree_.size(); ++state) {
        if (colouring_.standings()[state] == Standing::frontier) {
            const Point at = camera_.pixel_of(place_of(tree_, state));
            const MapId picked = raster.state_at(at, 0, colouring_).value();
            const Point apart = camera_.pixel_of(place_of(tree_, picked)) - at;
            ASSERT_EQ(colouring_.standings()[picked], Standing::frontier);
            ASSERT_LT(std::hypot(apart.x, apart.y), 3);
            ASSERT_GT(
                raster.image().at(static_cast<int>(at.x) - 30, static_cast<int>(at.y) - 20).red,
                120);
        }
    }
    EXPECT_EQ(raster.state_at({32, 22}, 4, colouring_), std::nullopt);
}

TEST_F(MapPicture, ShadingOnlyWhatChangedGivesTheSamePicture) {
    MapRaster raster = painted();
    for (const std::uint64_t moment : {901, 2500, 30}) {
        const std::vector<Colour> before = raster.image().pixels;
        go_to(moment);
        raster.shade(colouring_, dark_theme());
        EXPECT_TRUE(raster.image().pixels != before);
        EXPECT_TRUE(raster.image().pixels == painted().image().pixels);
    }
}

TEST_F(MapPicture, ZoomingKeepsThePlaceUnderThePointer) {
    const Point pointer{300, 100};
    const MapPlace held = camera_.place_at(pointer);
    for (int step = 0; step < 14; ++step) {
        camera_.zoom_by(1.6, pointer);
    }
    EXPECT_NEAR(camera_.pixel_of(held).x, pointer.x, 1);
    EXPECT_NEAR(camera_.pixel_of(held).y, pointer.y, 1);
}

TEST_F(MapPicture, TheLegendCountsAreTheSearchsOwnAndAccountForEveryState) {
    for (const std::uint64_t moment : {0, 2500, 900}) {
        go_to(moment);
        const std::vector<LegendEntry> legend = legend_of(colouring_, &search_);
        ASSERT_EQ(legend.size(), 5);
        EXPECT_EQ(legend[0].count, colouring_.count(Standing::expanded));
        EXPECT_EQ(legend[1].count, colouring_.count(Standing::frontier));
        EXPECT_EQ(legend[0].count + legend[1].count, search_.counters().visited);
        EXPECT_EQ(legend[2].count, search_.counters().total_pruned());
        EXPECT_EQ(legend[0].count + legend[1].count + legend[3].count + legend[4].count,
                  tree_.size());
    }
}

TEST(MapFilm, IsAPictureOfItsOwn) {
    PictureRequest request{.level = one_box_example(), .subject = PictureSubject::map};
    const PictureFile map = make_picture(request).value();
    EXPECT_TRUE(map.bytes.starts_with("\x89PNG"));
    EXPECT_EQ(map.search_status, Status::solved);
    request.subject = PictureSubject::search;
    EXPECT_NE(make_picture(request).value().bytes, map.bytes);
}

}  // namespace
}  // namespace sokoscope::test
