#include "support/linux/troubled_disk.h"

#include <gmock/gmock.h>

#include "session/stored_samples.h"

namespace sokoscope {
namespace {

TEST_F(Storage, SurvivesAKillInMidWrite) {
    const SavedState before = load();
    ASSERT_EQ(test::in_child_process([&] {
                  test::die_in_write_after(100);
                  return save_a_solution();
              }),
              test::ChildEnd::killed);
    EXPECT_EQ(load(), before);
    EXPECT_TRUE(save_a_solution());
    EXPECT_THAT(troubles, testing::IsEmpty());
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folders.data), {}), 2);
}

TEST_F(Storage, SurvivesAFullDisk) {
    const SavedState before = load();
    EXPECT_EQ(test::in_child_process([&] {
                  test::fill_disk_after(100);
                  return !save_a_solution() && troubled_by("Not saved: cannot write");
              }),
              test::ChildEnd::succeeded);
    EXPECT_EQ(load(), before);
}

TEST_F(Storage, ReadsFromAReadOnlyFolderAndSavesOnceItCan) {
    EXPECT_EQ(test::in_child_process([&] {
                  test::become_ordinary_owner_of(home.path());
                  std::filesystem::permissions(folders.data, std::filesystem::perms(0500));
                  Store store{folders};
                  store.load(troubles);
                  SavedState state = store.base;
                  state.records.best["@$."] = {"R", "R"};
                  const bool refused = !save(store, state);
                  std::filesystem::permissions(folders.data, std::filesystem::perms(0700));
                  return refused && troubled_by("Permission denied") && save(store, state);
              }),
              test::ChildEnd::succeeded);
    EXPECT_EQ(load().records.best.size(), 2);
}

}  // namespace
}  // namespace sokoscope
