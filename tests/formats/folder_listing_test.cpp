#include <gmock/gmock.h>

#include "formats/read.h"
#include "support/scratch_folder.h"

namespace sokoscope::test {
namespace {

TEST(FolderListing, LeavesOutFilesThatClaimToBeEmpty) {
    const ScratchFolder folder;
    folder.write("empty.xsb", "");
    const std::filesystem::path level = folder.write("level.xsb", "#@$.#\n");
    EXPECT_THAT(files_in(folder.path()), testing::ElementsAre(level));
}

}  // namespace
}  // namespace sokoscope::test
