#include <gmock/gmock.h>

#include "formats/folder.h"
#include "support/scratch_folder.h"

namespace sokoscope::test {
namespace {

TEST(FolderListing, LeavesOutFilesThatClaimToBeEmpty) {
    const ScratchFolder folder;
    folder.write("empty.xsb", "");
    const std::filesystem::path level = folder.write("level.xsb", "#@$.#\n");
    EXPECT_THAT(files_in(folder.path()), testing::ElementsAre(level));
}

TEST(FolderListing, CanBeStopped) {
    const ScratchFolder folder;
    folder.write("level.xsb", "#@$.#\n");
    const std::stop_source stop;
    EXPECT_THAT(files_in(folder.path(), stop.get_token()), testing::SizeIs(1));
    stop.request_stop();
    EXPECT_THAT(files_in(folder.path(), stop.get_token()), testing::IsEmpty());
}

}  // namespace
}  // namespace sokoscope::test
