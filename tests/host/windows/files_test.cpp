#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>
#include <future>

#include "host/atomic_file.h"
#include "host/encodings.h"
#include "host/folder_lock.h"
#include "host/paths.h"
#include "host/user_folders.h"
#include "host/windows/win32.h"
#include "support/scratch_folder.h"

namespace sokoscope {
namespace {

using testing::ElementsAre;

class Files : public testing::Test {
protected:
    ~Files() override { SetFileAttributesW(file.c_str(), FILE_ATTRIBUTE_NORMAL); }

    auto files_in_folder() const {
        return std::distance(std::filesystem::directory_iterator(folder.path()), {});
    }

    void expect_save_refused() const {
        EXPECT_THROW(write_file_atomically(file, "new"), std::system_error);
        EXPECT_EQ(test::contents_of(file), "old");
        EXPECT_EQ(files_in_folder(), 1);
    }

    std::vector<std::string> matching(const std::string& pattern) const {
        const std::string start = folder.path().string() + '\\';
        std::vector<std::string> names = paths_matching(start + pattern);
        for (std::string& name : names) {
            name.erase(0, start.size());
        }
        return names;
    }

    test::ScratchFolder folder;
    std::filesystem::path file = folder.write("倉庫 📦.sok", "old");
};

TEST_F(Files, HaveNamesInAnyScript) {
    EXPECT_EQ(file.filename().native(), L"倉庫 📦.sok");
    EXPECT_EQ(std::filesystem::directory_iterator(folder.path())->path().filename().string(),
              "倉庫 📦.sok");
}

TEST_F(Files, AreSavedByteForByteWithNothingLeftBehind) {
    for (const std::string_view bytes : {"a\nb\r\n\x1A and more", "short", ""}) {
        write_file_atomically(file, bytes);
        EXPECT_EQ(test::contents_of(file), bytes);
    }
    write_file_atomically("NUL", "to a device");
    EXPECT_EQ(files_in_folder(), 1);
}

TEST_F(Files, KeepTheirHardLinks) {
    std::filesystem::create_hard_link(file, folder.path() / "twin");
    for (const char* text : {"a longer text", "short"}) {
        write_file_atomically(file, text);
        EXPECT_EQ(test::contents_of(folder.path() / "twin"), text);
    }
    EXPECT_EQ(files_in_folder(), 2);
}

TEST_F(Files, StayWholeIfReadOnly) {
    SetFileAttributesW(file.c_str(), FILE_ATTRIBUTE_READONLY);
    if (host::open_file(file, GENERIC_WRITE)) {
        GTEST_SKIP() << "Under wine, root may write any file";
    }
    expect_save_refused();
}

TEST_F(Files, StayWholeWhileAnotherProgramHasThemOpen) {
    std::ifstream reader(file);
    expect_save_refused();
    reader.close();
    write_file_atomically(file, "new");
    EXPECT_EQ(test::contents_of(file), "new");
}

TEST_F(Files, AreLockedByTheirFolderWhateverItIsCalled) {
    const auto lock_elsewhere = [&] {
        std::async(std::launch::async, [&] { const FolderLock lock(folder.path() / "."); }).get();
    };
    {
        const FolderLock held(folder.path());
        EXPECT_THROW(lock_elsewhere(), std::system_error);
    }
    EXPECT_NO_THROW(lock_elsewhere());
}

TEST_F(Files, AreFoundByWildcards) {
    for (const char* name : {"b.SOK", "a.sokoban", ".hidden.sok", "one/x.txt", "two/x.txt"}) {
        folder.write(name, "");
    }
    EXPECT_THAT(matching("*.sok"), ElementsAre("b.SOK", "倉庫 📦.sok"));
    EXPECT_THAT(matching("?? *.sok"), ElementsAre("倉庫 📦.sok"));
    EXPECT_THAT(matching("*\\x.*"), ElementsAre("one\\x.txt", "two\\x.txt"));
    EXPECT_THAT(matching("t*/x.txt"), ElementsAre("two/x.txt"));
    EXPECT_THAT(matching("*.slc"), ElementsAre());
    EXPECT_THAT(matching("missing"), ElementsAre("missing"));
}

TEST(Paths, OnAServerStayThere) {
    EXPECT_EQ(absolute_path(R"(\\server\share\a\..\b)").string(), R"(\\server\share\b)");
}

TEST(UserFolders, AreInAppData) {
    SetEnvironmentVariableW(L"APPDATA", LR"(C:\Zoë\Roaming)");
    SetEnvironmentVariableW(L"LOCALAPPDATA", LR"(C:\Zoë\Local)");
    EXPECT_EQ(user_folders().value().data.string(), R"(C:\Zoë\Roaming\Sokoscope)");
    EXPECT_EQ(user_folders().value().state.string(), R"(C:\Zoë\Local\Sokoscope)");
    SetEnvironmentVariableW(L"APPDATA", nullptr);
    EXPECT_FALSE(user_folders());
}

TEST(Encodings, GoByTheNamesOfIconv) {
    using namespace std::string_view_literals;
    for (const auto& [bytes, encoding, text] : {std::tuple{"\xD1\xEA"sv, "WINDOWS-1251", "Ск"},
                                                {"\xF3\xCB"sv, "KOI8-R", "Ск"},
                                                {"\xA3"sv, "ISO-8859-2", "Ł"},
                                                {"\x91\x71"sv, "Shift_JIS", "倉"},
                                                {"\xC3\xA2"sv, "EUC-KR", "창"},
                                                {"\x3D\xD8\xE6\xDC"sv, "UTF-16LE", "📦"},
                                                {"\0\x01\xF4\xE6"sv, "utf-32be", "📦"},
                                                {"a\0b"sv, "UTF-16LE", "a�"}}) {
        EXPECT_EQ(converted_to_utf8(bytes, encoding), text) << encoding;
    }
    for (const char* unknown : {"", "cp", "cp1", "iso-8859", "klingon"}) {
        EXPECT_EQ(converted_to_utf8("a", unknown), std::nullopt) << unknown;
    }
}

}  // namespace
}  // namespace sokoscope
