#include "formats/moves.h"

#include "core/replay.h"
#include "formats/amend.h"
#include "formats/reading.h"
#include "formats/write.h"

namespace sokoscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Digits, RowsArePartedByAnyWhiteSpace) {
    for (const char* text :
         {"44444\n41234\n44444", "44444 41234\t44444\n", "  44444\r\n  41234\r\n  44444",
          "4 4 4 4 4\n4 1 2 3 4\n4 4 4 4 4", "4,4,4,4,4\n4,1,2,3,4\n4,4,4,4,4",
          "Homework of 2026\n\n12\n\n44444\n41234\n44444\nThanks!", "3 5\n44444\n41234\n44444",
          "1\n44444\n41234\n44444", "> 44444\n> 41234\n> 44444",
          "４４４４４\n４１２３４\n４４４４４"}) {
        EXPECT_THAT(boards_in(text), ElementsAre(corridor)) << text;
    }
}

TEST(Digits, ABlankLinePartsLevels) {
    EXPECT_THAT(
        boards_in("123\n\n62\n75\n\n444\n1235\n\n1238\n4444\n\n1235\n44x4\n4444"),
        ElementsAre("@$.\n", "+$\n* \n", "7: rows of unequal length: this one has 4, the first 3",
                    HasSubstr("9: unknown character '8'"), HasSubstr("13: unknown character 'x'")));
}

TEST(OneBox, ReadsCasesToTheEndOfInput) {
    const std::string text = "2\n1 3\nS0E\n\nCase 2\n2 2\nS 0\n# E\n0 0\n";
    EXPECT_EQ(read(text).format, Format::onebox);
    EXPECT_THAT(boards_in(text), ElementsAre("@$.\n", "@$\n#.\n"));
}

TEST(OneBox, ACaseWithoutAPlayerOrRowsIsStillACase) {
    EXPECT_THAT(boards_in("1 3\n.0."), ElementsAre("1: the level has no player"));
    EXPECT_THAT(boards_in("1 3\nS0E\n0 4"), ElementsAre("@$.\n", "3: the case has no rows"));
}

TEST(OneBox, ASizeThatDisagreesIsAnError) {
    EXPECT_THAT(
        boards_in("2 3\nS0E\n1 3\nS0E\n...\n1 4\nS0E\n1 3\nSOE\n1 99999999999999999999999\nS0E\n1 "
                  "3\nS0E"),
        ElementsAre("1: the header says 2 rows, but the case has 1",
                    "3: the header says 1 row, but the case has 2",
                    "7: the header says 4 columns, but this row has 3",
                    HasSubstr("9: unknown character 'O'"), HasSubstr("128 x 128"), "@$.\n"));
}

TEST(Slc, ReadsLevelsWithTheirWords) {
    const Collection collection = read(
        "<?xml version='1.0' encoding='ISO-8859-1'?>\r\n<SokobanLevels><Title>A &amp; B</Title>\r\n"
        "<LevelCollection Copyright='Ren\xE9'>\r\n"
        "<Level Id='one'><L> *</L><L> "
        "</L><L>#####</L><L><![CDATA[#@$.#]]></L><L>#####</L><L/></Level>\r\n"
        "<Level Id='two' Copyright='Bo'>\r\n<L>#@x#</L></Level></LevelCollection></SokobanLevels>");
    EXPECT_EQ(collection.title, "A & B");
    EXPECT_EQ(collection.entries.at(0).grid.to_symbols(), " *   \n     \n" + corridor);
    EXPECT_EQ(collection.entries.at(0).author, "René");
    EXPECT_EQ(collection.entries.at(1).author, "Bo");
    EXPECT_THAT(message_about(collection, 1, collection.entries[1].problem.value()),
                HasSubstr("in:6: level 2: unknown character 'x'"));
}

TEST(Slc, NamesTheLineOfBrokenXml) {
    EXPECT_THAT(refusal_of("<SokobanLevels>\n<Level>\n</SokobanLevels>"),
                HasSubstr("in:3: the XML is broken"));
    EXPECT_THROW(read("<svg><g/></svg>"), NoLevelError);
}

TEST(Json, ReadsThePlainShapes) {
    for (
        const char* text : {
            R"(["#####", "#@$.#", "#####"])",
            R"([["       ", "  #####", "  #@$.#", "  #####", ""]])",
            R"({"name": "Set", "tags": ["easy"], "levels": [{"map": "#####\n#@$.#\n#####"}]})",
            R"(["5#|#@$.#|5#"])",
            R"([["#","#","#","#","#"],["#","@","$",".","#"],["#","#","#","#","#"]])",
            R"([["#","#","#","#","#"],["#","S","B","T","#"],["#","#","#","#","#"]])",
            R"(Input: grid = [["#","#","#","#","#"],["#","S","B","T","#"],["#","#","#","#","#"]] Output: 1)",
            "// mine\n```json\n[\"#####\", \"#@$.#\", \"#####\"]\n```",
        }) {
        EXPECT_THAT(boards_in(text), ElementsAre(corridor)) << text;
    }
    EXPECT_THAT(boards_in(R"([["S","B","T"],[".",".","."]])"), ElementsAre("@$.\n   \n"));
    EXPECT_THAT(titles_in(R"({"2": ["@$."], "10": ["@$."], "1": ["@$."]})"),
                ElementsAre("1", "2", "10"));
    EXPECT_THAT(titles_in(R"({"z": ["@$."], "a": ["@$."]})"), ElementsAre("z", "a"));
}

TEST(Json, AFaultyLevelKeepsItsPlace) {
    EXPECT_THAT(boards_in("[\n[\"@$.\"],\n[\"@$.\", 5],\n[\"####\",\n\"#@&#\"]]"),
                ElementsAre("@$.\n", HasSubstr("3: the level has no rows"),
                            HasSubstr("5: unknown character '&'")));
}

TEST(Json, RefusesWhatItCannotKnow) {
    EXPECT_THAT(refusal_of("[\n\"@$.\",\n]"), HasSubstr("in:3: the JSON is broken at ']'"));
    EXPECT_THAT(refusal_of(R"({"format": "sokoscope-levels", "version": 2, "levels": [["@$."]]})"),
                HasSubstr("version 2"));
    EXPECT_THROW(read(R"({"name": "x", "files": ["a.txt", "b.txt"], "grid": [[1, 2]]})"),
                 NoLevelError);
}

TEST(Moves, ExpandsCountsAndGroupsInAnyCase) {
    EXPECT_EQ(read_moves(" 3r 2(uL2(d))\r\n"), route_of("rrrulddULDD"));
    EXPECT_EQ(read_moves("1\n0r"), Route(10, Direction::right));
    EXPECT_EQ(read_moves("ud*lr"), route_of("ud"));
    EXPECT_EQ(read_moves("ｕ999999999()"), route_of("u"));
    EXPECT_EQ(read_moves(""), Route{});
}

TEST(Moves, NamesTheFault) {
    const auto refusal = [](const std::string& text) {
        return refusal_by([&] { read_moves(text); });
    };
    EXPECT_THAT(refusal("rrx"), HasSubstr("'x'"));
    EXPECT_THAT(refusal("r3"), HasSubstr("repeat count"));
    EXPECT_THAT(refusal("2(r"), HasSubstr("bracket"));
    EXPECT_THAT(refusal("[]rr"), HasSubstr("reverse play"));
    EXPECT_THAT(refusal("10000001r"), HasSubstr("10,000,000 moves"));
    EXPECT_THAT(refusal(repeated("99999(", 40) + "r" + repeated(")", 40)),
                HasSubstr("10,000,000 moves"));
    EXPECT_THAT(refusal(repeated("(", 65) + "r" + repeated(")", 65)), HasSubstr("64 deep"));
    EXPECT_EQ(read_moves(repeated("(", 64) + "r" + repeated(")", 64)).size(), 1U);
    EXPECT_EQ(read_moves("10000000r").size(), 10'000'000U);
}

TEST(Moves, AreReadAsProgramsPrintThem) {
    for (const char* text :
         {"l,d,d,r,u", "['Left', 'Down', 'Down', 'Right', 'Up']", "[LEFT, DOWN, DOWN, RIGHT, UP]\n",
          "←↓↓→↑", "⬅️ ⬇️ ⬇️ ➡️ ⬆️", "<vv>^", "5 L D D R U", "5\nlddru",
          "left -> down -> down -> right -> up", "l → d → d → r → u", "Solution: l-d-d-r-u.",
          "LeftDownDownRightUp", "(\"l\", \"d\", \"d\", \"r\", \"u\")",
          "west south south east north", "l 2d r u", "1. Left 2. Down 3. Down 4. Right 5. Up",
          "0 l\n1 d\n2 d\n3 r\n4 u", "Step 1: move left, Step 2: move down, down, right, up",
          "[Action.LEFT, Action.DOWN, Action.DOWN, Action.RIGHT, Action.UP]"}) {
        EXPECT_EQ(read_moves(text), route_of("lddru")) << text;
    }
    EXPECT_EQ(read_moves("3 r"), route_of("rrr"));
    EXPECT_EQ(read_moves("1 l 2 d 3 r"), route_of("lddrrr"));
    EXPECT_EQ(read_moves("1l 2d 3r 4u"), route_of("lddrrruuuu"));
    EXPECT_EQ(read_moves("0. 1. 2. 3.", "0123"), route_of("udlr"));
    EXPECT_EQ(read_moves("a,S,s,d,w", "wsad"), route_of("lddru"));
    EXPECT_EQ(read_moves("[2, 1, 1, 3, 0]", "0123"), route_of("lddru"));
    EXPECT_THAT(refusal_by([] { read_moves("4 L D D R U"); }), HasSubstr("says 4, but 5 moves"));
    EXPECT_THAT(refusal_by([] { read_moves("assdw"); }), HasSubstr("--keys"));
    EXPECT_THAT(refusal_by([] { read_moves("lrvu"); }), HasSubstr("'v'"));
}

TEST(Moves, ALineWithNoStepSplitsNoSolution) {
    for (const auto& [lines, moves] : {std::pair{"rl\n*\nR", "rl*R"},
                                       {"2(2(rl\n))\nR", "2(2(rl))R"},
                                       {"2(rl\n)", "2(rl)"},
                                       {"*\nR", "*R"},
                                       {"r\n12\n(lr)", "r12(lr)"}}) {
        const Collection collection = read(corridor + "\nSolution\n" + lines + "\n\n" += corridor);
        EXPECT_THAT(collection.entries.at(0).solutions, ElementsAre(SavedMoves{"Solution", moves}));
    }
}

TEST(Slc, KeepsContactsAndSaysItsLargestSize) {
    const Collection first = read(
        "<SokobanLevels><Description>Hi</Description><Email>a@example.org</Email>"
        "<Url>https://example.org</Url><LevelCollection><Level><L>@$ .</L></Level>"
        "</LevelCollection></SokobanLevels>");
    const std::string slc =
        write_collection(read(write_collection(first, Format::sok)), Format::slc);
    for (const char* part : {"<Description>Hi</Description>", "<Email>a@example.org</Email>",
                             "<Url>https://example.org</Url>",
                             R"(<LevelCollection Copyright="" MaxWidth="6" MaxHeight="3">)"}) {
        EXPECT_THAT(slc, HasSubstr(part));
    }
}

TEST(Json, ARepeatedNameHidesNoLevel) {
    EXPECT_THAT(boards_in(R"({"a": ["@$."], "a": ["@$ ."]})"), ElementsAre("@$.\n", "@$ .\n"));
    const std::string saved =
        amend_collection(R"({"a": ["@$."], "a": ["@$ ."]})", "in", 1, read(corridor).entries.at(0));
    EXPECT_THAT(boards_in(saved), ElementsAre("@$.\n", corridor));
}

}  // namespace
}  // namespace sokoscope::test
