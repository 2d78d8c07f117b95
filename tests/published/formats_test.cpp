#include <gtest/gtest.h>

#include "core/replay.h"
#include "formats/moves.h"
#include "formats/read.h"
#include "formats/write.h"
#include "support/cavepacker.h"

namespace sokoscope::test {
namespace {

// The one level for several players is no Sokoban level.
std::vector<std::filesystem::path> single_player_files() {
    std::vector<std::filesystem::path> files = cavepacker_files("");
    std::erase_if(files, [](const auto& file) { return file.stem() == "multiplayer0001"; });
    return files;
}

TEST(PublishedFiles, EveryLevelLoadsAndEverySolutionSolves) {
    int solved = 0;
    for (std::filesystem::path file : single_player_files()) {
        const Collection collection = read_file(file);
        ASSERT_EQ(collection.entries.size(), 1U) << file;
        ASSERT_EQ(collection.entries[0].problem, std::nullopt) << file;
        if (std::filesystem::exists(file.replace_extension(".sol"))) {
            const Route route = read_moves(read_text_file(file));
            EXPECT_TRUE(replay(Level(collection.entries[0].grid), route).solved) << file;
            ++solved;
        }
    }
    EXPECT_EQ(solved, 1011);
}

TEST(PublishedFiles, AllInOneFileSurviveEachFormat) {
    Collection all;
    for (const std::filesystem::path& file : single_player_files()) {
        all.entries.push_back(read_file(file).entries.at(0));
    }
    for (const Format format :
         {Format::xsb, Format::sok, Format::slc, Format::json, Format::digits}) {
        const Collection back = read_collection(write_collection(all, format), "all");
        ASSERT_EQ(back.entries.size(), all.entries.size()) << name_of(format);
        for (std::size_t index = 0; index < all.entries.size(); ++index) {
            EXPECT_EQ(back.entries[index].grid, all.entries[index].grid) << index;
            EXPECT_EQ(back.entries[index].title,
                      format == Format::digits ? "" : all.entries[index].title);
        }
    }
}

}  // namespace
}  // namespace sokoscope::test
