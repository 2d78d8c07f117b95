#include "host/atomic_file.h"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <system_error>

#include "host/user_folders.h"
#include "support/linux/troubled_disk.h"
#include "support/scratch_folder.h"

namespace sokoscope {
namespace {

class AtomicFile : public testing::Test {
protected:
    bool write_fails_with(std::errc expected) const {
        try {
            write_file_atomically(file, std::string(1000, 'x'));
        } catch (const std::system_error& error) {
            return error.code() == expected;
        }
        return false;
    }

    auto files_in_folder() const {
        return std::distance(std::filesystem::directory_iterator(folder.path()), {});
    }

    test::ScratchFolder folder;
    std::filesystem::path file = folder.write("levels.sok", "old");
};

TEST_F(AtomicFile, KeepsPermissionsAndLinks) {
    const auto private_file = std::filesystem::perms(0600);
    std::filesystem::permissions(file, private_file);
    std::filesystem::create_symlink(file, folder.path() / "link");
    write_file_atomically(folder.path() / "link", "new");
    EXPECT_EQ(test::contents_of(file), "new");
    EXPECT_EQ(std::filesystem::status(file).permissions(), private_file);
    EXPECT_EQ(files_in_folder(), 2);
}

TEST_F(AtomicFile, KeepsHardLinksEvenOnAFullDisk) {
    const std::filesystem::path twin = folder.path() / "twin";
    std::filesystem::create_hard_link(file, twin);
    for (const char* text : {"a longer text", "short", ""}) {
        write_file_atomically(file, text);
        EXPECT_EQ(test::contents_of(twin), text);
    }
    write_file_atomically(file, "old");
    EXPECT_EQ(test::in_child_process([&] {
                  test::fill_disk_after(500);
                  return write_fails_with(std::errc::file_too_large);
              }),
              test::ChildEnd::succeeded);
    EXPECT_EQ(test::contents_of(twin), "old");
    EXPECT_EQ(files_in_folder(), 2);
}

TEST_F(AtomicFile, KeepsTheOwner) {
    if (geteuid() != 0) {
        GTEST_SKIP() << "only root can give a file away";
    }
    const auto owner = [&] {
        struct stat status{};
        stat(file.c_str(), &status);
        return std::pair<int, int>(status.st_uid, status.st_gid);
    };
    ASSERT_EQ(chown(file.c_str(), 1234, 5678), 0);
    write_file_atomically(file, "by root");
    EXPECT_EQ(owner(), std::pair(1234, 5678));

    std::filesystem::permissions(file, std::filesystem::perms(0666));
    std::filesystem::permissions(folder.path(), std::filesystem::perms(0777));
    EXPECT_EQ(test::in_child_process([&] {
                  const bool is_other_user = setuid(4321) == 0;
                  write_file_atomically(file, "by a colleague");
                  return is_other_user;
              }),
              test::ChildEnd::succeeded);
    EXPECT_EQ(test::contents_of(file), "by a colleague");
    EXPECT_EQ(owner(), std::pair(1234, 5678));
}

TEST_F(AtomicFile, AppendsToADescriptorThatWasOpenedSo) {
    EXPECT_EQ(test::in_child_process([&] {
                  dup2(open(file.c_str(), O_WRONLY | O_APPEND), STDERR_FILENO);
                  write_file_atomically("/dev/stderr", " and new");
                  write_file_atomically("/dev/fd/2", " and newer");
                  return true;
              }),
              test::ChildEnd::succeeded);
    EXPECT_EQ(test::contents_of(file), "old and new and newer");
}

TEST_F(AtomicFile, SurvivesAKillInMidWrite) {
    ASSERT_EQ(test::in_child_process([&] {
                  test::die_in_write_after(500);
                  write_file_atomically(file, std::string(1000, 'x'));
                  return true;
              }),
              test::ChildEnd::killed);
    EXPECT_EQ(test::contents_of(file), "old");
    EXPECT_EQ(files_in_folder(), 2);
    remove_unfinished_writes(file);
    EXPECT_EQ(files_in_folder(), 1);
}

TEST_F(AtomicFile, SurvivesADiskThatFillsUp) {
    EXPECT_EQ(test::in_child_process([&] {
                  test::fill_disk_after(500);
                  return write_fails_with(std::errc::file_too_large);
              }),
              test::ChildEnd::succeeded);
    EXPECT_EQ(test::contents_of(file), "old");
    EXPECT_EQ(files_in_folder(), 1);
}

TEST_F(AtomicFile, RespectsAReadOnlyFileAndAReadOnlyFolder) {
    for (const std::filesystem::path& locked : {file, folder.path()}) {
        std::filesystem::permissions(locked, std::filesystem::perms(0500));
        EXPECT_EQ(test::in_child_process([&] {
                      test::become_ordinary_owner_of(folder.path());
                      return write_fails_with(std::errc::permission_denied);
                  }),
                  test::ChildEnd::succeeded);
        std::filesystem::permissions(locked, std::filesystem::perms(0700));
        EXPECT_EQ(test::contents_of(file), "old");
    }
}

TEST(UserFolders, FollowTheXdgRules) {
    EXPECT_EQ(test::in_child_process([] {
                  setenv("HOME", "/home/player", 1);
                  setenv("XDG_CONFIG_HOME", "/elsewhere", 1);
                  setenv("XDG_STATE_HOME", "relative/so/ignored", 1);
                  unsetenv("XDG_DATA_HOME");
                  const UserFolders folders = user_folders().value();
                  unsetenv("HOME");
                  return folders.config == "/elsewhere/sokoscope" &&
                         folders.state == "/home/player/.local/state/sokoscope" &&
                         folders.data == "/home/player/.local/share/sokoscope" && !user_folders();
              }),
              test::ChildEnd::succeeded);
}

}  // namespace
}  // namespace sokoscope
