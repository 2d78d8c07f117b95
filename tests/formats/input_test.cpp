#include "formats/encoding.h"
#include "formats/folder.h"
#include "formats/limits.h"
#include "formats/reading.h"
#include "support/scratch_folder.h"
#include "text/printable.h"

namespace sokoscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string as_utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

TEST(Encodings, ASentenceIsEnough) {
    const std::vector<std::pair<std::string, std::string>> titles{
        {"\xEF\xBB\xBF倉庫番", "倉庫番"},
        {"François", "François"},
        {"\x91\x71\x8C\xC9\x94\xD4\x82\xCC\x83\x8C\x83\x78\x83\x8B\x82\xC5\x82\xB7",
         "倉庫番のレベルです"},
        {"\xCD\xC6\xCF\xE4\xD7\xD3\xB5\xC4\xB5\xDA\xD2\xBB\xB9\xD8", "推箱子的第一关"},
        {"Le caf\xE9 de Fran\xE7ois est ferm\xE9", "Le café de François est fermé"},
    };
    for (const auto& [bytes, title] : titles) {
        EXPECT_THAT(titles_in(bytes + "\n" += corridor), ElementsAre(title));
    }
}

TEST(Encodings, ATitleTooShortToTellHidesNoBoardAndCanBeNamed) {
    for (const auto& [bytes, encoding, title] :
         {std::tuple{"\xB2\xD6\xBF\xE2", "gbk", "仓库"},
          {"\xBF\xB3\xBA\xCA\xDE\xDD", "shift-jis", "ｿｳｺﾊﾞﾝ"},
          {"\xD1\xF1 \xC0\xC9\xCE", "latin1", "Ññ ÀÉÎ"},
          {"a\xFF", "utf-8", "a�"}}) {
        const std::string file = bytes + ("\n" + corridor);
        EXPECT_THAT(boards_in(file), ElementsAre(corridor));
        EXPECT_EQ(read_collection(file, "in", {.encoding = encoding}).entries.at(0).title, title);
    }
    EXPECT_THAT(refusal_by([] { read_collection(corridor, "in", {.encoding = "klingon"}); }),
                HasSubstr("no encoding named klingon"));
}

TEST(Encodings, BoardsInWideAndNoBreakCharacters) {
    for (const auto& [encoding, wall, row] :
         {std::tuple{"shift-jis", "\x81\x94", "\x81\x97\x81\x90\x81\x40\x81\x44"},
          {"gbk", "\xA3\xA3", "\xA3\xC0\xA1\xE7\xA1\xA1\xA3\xAE"}}) {
        const std::string file =
            repeated(wall, 6) + "\n" + wall + row + wall + "\n" + repeated(wall, 6);
        EXPECT_EQ(
            read_collection(file, "in", {.encoding = encoding}).entries.at(0).grid.to_symbols(),
            "######\n#@$ .#\n######\n");
    }
    EXPECT_THAT(boards_in("#@$\xA0\xA0\xA0\xA0.#"), ElementsAre("#@$    .#\n"));
}

TEST(Encodings, Utf16WithOrWithoutAMark) {
    for (const bool big_endian : {false, true}) {
        for (const auto* text : {u"\uFEFF倉庫\r\n@$.\r\n", u"倉庫\r\n@$.\r\n"}) {
            EXPECT_THAT(boards_in(as_utf16(text, big_endian)), ElementsAre("@$.\n"));
        }
        EXPECT_THAT(titles_in(as_utf16(u"\uFEFF倉庫\n@$.", big_endian)), ElementsAre("倉庫"));
    }
}

TEST(Encodings, AnyLineEnds) {
    for (const char* end : {"\r\n", "\r", "\r\r\n", "\u2028"}) {
        const Entry entry =
            read(std::string("T") + end + "#####" + end + "#@$.#\n#####\r\x1A").entries.at(0);
        EXPECT_EQ(entry.grid.to_symbols(), corridor);
        EXPECT_EQ(entry.line, 2);
    }
}

TEST(Encodings, OtherFilesAreNamedForWhatTheyAre) {
    EXPECT_THAT(refusal_of("PK\x03\x04 and more"), HasSubstr("zip archive"));
    EXPECT_THAT(refusal_of("@$.\n\1\2\3\4\5\6\7\16\17\20\21\22\23\24\25\26"),
                HasSubstr("not a text file"));
}

TEST(Encodings, StrayBytesInATitleHideNoLevel) {
    EXPECT_THAT(titles_in("Title:\u00A0a\u00A0b\n" + corridor), ElementsAre("a b"));
    EXPECT_THAT(boards_in(std::string("Ti\0tle\n", 7) + corridor), ElementsAre(corridor));
    EXPECT_EQ(read(repeated(corridor + '\0' + '\n', 7)).entries.size(), 7U);
}

TEST(Gzip, UnpacksEveryMemberAndNamesDamage) {
    const std::string packed = formats::gzip(corridor + "\n");
    EXPECT_THAT(boards_in(packed + packed), ElementsAre(corridor, corridor));
    EXPECT_THAT(refusal_of(packed.substr(0, packed.size() - 5)), HasSubstr("cut short"));
    EXPECT_THAT(refusal_of(packed + "rubbish"), HasSubstr("damaged"));
}

TEST(Limits, EachIsRefusedByName) {
    EXPECT_THAT(boards_in("#@$.99999999999999999999999#"), ElementsAre(HasSubstr("128 x 128")));
    EXPECT_THAT(boards_in("999999999#\n\n" + corridor),
                ElementsAre(HasSubstr("128 x 128"), corridor));
    EXPECT_THAT(boards_in(repeated("2(", 65) + "#" + repeated(")", 65)),
                ElementsAre(HasSubstr("64 deep")));
    EXPECT_THAT(boards_in("#@$.125#"), ElementsAre(HasSubstr("129 x 1, past the limit")));
    EXPECT_THAT(boards_in(repeated("4", 200) + " " + repeated("123", 100)),
                ElementsAre(HasSubstr("128 x 128")));
    EXPECT_THAT(boards_in(repeated("#@$.#\n", 1000)), ElementsAre(HasSubstr("5 x 1000, past")));
    EXPECT_THAT(boards_in(repeated("41234\n", 1000)), ElementsAre(HasSubstr("5 x 1000, past")));
    EXPECT_THAT(boards_in("@$." + repeated("#", 200'000)),
                ElementsAre(HasSubstr("200003 x 1, past")));
    EXPECT_THAT(boards_in("[" + repeated(R"("#@$.#",)", 40'000) + R"("#"])"),
                ElementsAre(HasSubstr("5 x 40001, past")));
    EXPECT_THAT(boards_in("1000 3\n" + repeated("S0E\n", 1000) + "1 3\n" + repeated("S0E\n", 1000)),
                ElementsAre(HasSubstr("128 x 128"), HasSubstr("the case has 1000")));
    EXPECT_THAT(refusal_of(repeated("[", 100'000)), HasSubstr("64 deep"));
    EXPECT_THAT(refusal_of(repeated("<a>", 100'000)), HasSubstr("64 deep"));
    EXPECT_THAT(refusal_of(repeated(formats::gzip(std::string(1 << 20, ' ')), 65)),
                HasSubstr("64 MiB"));
    EXPECT_THAT(refusal_of(repeated("#@$.#|127(128#|)\n\n", 5000)), HasSubstr("64 MiB"));
}

TEST(Limits, ABoardFarPastTheLimitStopsTheReadingAtItsLine) {
    constexpr int side = max_side_worth_reading + 1;
    for (const std::string& text :
         {"Tall\n" + repeated("#@$.#\n", side), "Tall\n" + repeated("41234\n", side),
          "9 3\n" + repeated("S0E\n", side), "[\n" + repeated(R"("@$.",)", side) + "\"#\"]",
          "<Level>\n" + repeated("<L>@$.</L>", side) + "</Level>"}) {
        EXPECT_THAT(refusal_of(text), HasSubstr(":2: a board has over 250,000 rows"));
    }
    EXPECT_THAT(refusal_of("@$." + repeated("#", side)), HasSubstr("over 250,000 columns"));
}

TEST(Limits, TheRowsOfManyBoardsDoNotAddUp) {
    constexpr int rows = 100;
    constexpr int boards = max_side_worth_reading / rows + 1;
    for (const std::string& text :
         {repeated("@$.\n" + repeated("###\n", rows - 1) + "\n", boards),
          repeated("100 3\nS0E\n" + repeated("###\n", rows - 1), boards),
          "[" + repeated("[" + repeated(R"("###",)", rows - 1) + R"("@$."],)", boards - 1) + "[" +
              repeated(R"("###",)", rows - 1) + R"("@$."]])",
          "<All>" +
              repeated("<Level><L>@$.</L>" + repeated("<L>###</L>", rows - 1) + "</Level>",
                       boards) +
              "</All>"}) {
        EXPECT_EQ(std::ranges::count_if(read(text).entries, &Entry::valid), boards);
    }
}

TEST(Limits, AWideListOfSquaresIsOneInvalidLevel) {
    const std::string wide = R"([["S","B",)" + repeated(R"(".",)", 997) + R"("T"],["#"]])";
    EXPECT_THAT(boards_in("[" + wide + R"(,["@$."]])"),
                ElementsAre(HasSubstr("1000 x 2, past the limit"), "@$.\n"));
}

TEST(Limits, ARingOfWallDoesNotCount) {
    EXPECT_EQ(read("130#|#@$.125-#|127(#128-#|)130#").entries.at(0).problem, std::nullopt);
}

TEST(Files, AFolderSkipsWhatHoldsNoLevelAndReportsWhatIsBroken) {
    const ScratchFolder folder;
    folder.write("level10.xsb", corridor);
    folder.write("Level2.xsb", corridor);
    folder.write("level3.json", "[\"@$.\"");
    folder.write("README", "Some levels.");
    folder.write(".hidden.xsb", corridor);
    const std::vector<Reading> readings = read_path(folder.path());
    ASSERT_EQ(readings.size(), 3U);
    EXPECT_THAT(readings[0].collection.value().file, HasSubstr("Level2"));
    EXPECT_THAT(readings[1].error.value().what(), HasSubstr("level3.json:1: the JSON is broken"));
    EXPECT_THAT(readings[2].collection.value().file, HasSubstr("level10"));
    EXPECT_THAT(read_path(ScratchFolder().path()).at(0).error.value().what(),
                HasSubstr("no level found"));
}

TEST(Files, AMissingOrHugeFileIsRefusedUnread) {
    const ScratchFolder folder;
    EXPECT_THAT(refusal_by([&] { read_file(folder.path() / "gone"); }),
                HasSubstr("gone: cannot read the file: no such"));
    const auto huge = folder.write("huge", "");
    std::filesystem::resize_file(huge, max_file_bytes + 1);
    EXPECT_THAT(refusal_by([&] { read_file(huge); }), HasSubstr("64 MiB"));
}

TEST(Printable, LeavesNothingThatSteersATerminal) {
    EXPECT_EQ(printable("a\x1B[2J\tb\xC2\x9B\xFF\xE2\x80\xAE\xE2\x80\xAC 倉%s"),
              "a�[2J b���� 倉%s");
}

}  // namespace
}  // namespace sokoscope::test
