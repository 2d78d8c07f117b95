#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>

#include "formats/amend.h"
#include "formats/limits.h"
#include "formats/reading.h"
#include "text/strings.h"

namespace sokoscope::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string yard = "#######\n#@    #\n# $#  #\n#   $ #\n#. # .#\n#######\n";
const std::string nook = "######\n#    #\n#@$$ #\n#  ..#\n######\n";

// Each row through a format in which {0} is the row and {1} its number; {2} has `gap` between the
// squares.
std::string dressed(const std::string& board, const std::string& row_format,
                    const std::string& gap = " ") {
    std::string text;
    int number = 7;
    for (const std::string_view row : words_of(board, "\n")) {
        text += fmt::format(fmt::runtime(row_format), row, ++number, fmt::join(row, gap));
    }
    return text;
}

// With other symbols for "# $.@".
std::string spelt(const std::string& board, const std::vector<std::string>& symbols) {
    std::string text;
    for (const char c : board) {
        text += c == '\n' ? "\n" : symbols.at(std::string_view("# $.@").find(c));
    }
    return text;
}

Collection read_with(const std::string& legend, const std::string& text) {
    return read_collection(text, "in", {.legend = legend});
}

std::vector<std::string> boards_with(const std::string& legend, const std::string& text) {
    std::vector<std::string> boards;
    for (const Entry& entry : read_with(legend, text).entries) {
        boards.push_back(entry.problem.value_or(entry.grid.to_symbols()));
    }
    return boards;
}

// All that the user is told without a legend.
std::string words_about(const std::string& text) {
    try {
        const Entry entry = read(text).entries.at(0);
        return fmt::format("{} {}", entry.problem.value_or(""), fmt::join(entry.warnings, " "));
    } catch (const FormatError& error) {
        return error.what();
    }
}

using Dress = std::function<std::string(const std::string&)>;

Dress between(const std::string& before, const std::string& row_format, const std::string& after,
              const std::string& gap = " ") {
    return
        [=](const std::string& board) { return before + dressed(board, row_format, gap) + after; };
}

const std::vector<Dress> dresses{
    between("", "{2}\n", "\n"),
    between("", "{2}\n", "\n", ","),
    between("", "{2}\n", "\n", "\t"),
    between("", "{1} {0}\n", "\n"),
    between("   0123456\n", "{1:2}: {0}\n", "\n"),
    between("", "{1:2} {2}\n", "\n"),
    between("/**\n * A yard.\n *\n", " * {0}\n", " */\nclass Yard {}\n"),
    between("", ";; {0}\n", "\n(define (problem yard))\n"),
    between("// Level one\n", "//{0}\n", "\n"),
    between("% Level one\n", "% {0}\n", "\n"),
    between("const yard = [\n", "  \"{0}\", // row {1}\n", "];\n"),
    between("yard = (\n", "  '{0}\\n'  # the row\n", ")\n"),
    between("int main() {\n", "  rows.push_back(\"{0}\");\n", "}\n"),
    between("x = 1\n", "map[{1}] = \"{0}\"\n", "\n"),
    between("char m[][9] = {\n", "  {{'{2}'}},\n", "};\n", "', '"),
    between("[", "['{2}'], ", "]\n", "','"),
    between("level = \"", "{0}\\n", "\";\n"),
    [](const std::string& board) {
        return "yard = \"\"\"\\\n" + board.substr(0, board.size() - 1) + "\"\"\"\n";
    },
    [](const std::string& board) { return "let yard = `" + board + "`;\n"; },
};

TEST(Grids, AreFoundInAnyWrapping) {
    for (const Dress& dress : dresses) {
        const std::string text = dress(yard) + dress(nook);
        EXPECT_THAT(boards_with("auto", text), ElementsAre(yard, nook)) << text;
        EXPECT_NO_THROW(EXPECT_THAT(boards_in(text), ElementsAre(yard, nook)) << text);
    }
}

TEST(Grids, InAnyWrappingAndAlphabetTheAdviceIsRight) {
    for (const std::string symbols : {"X *.@", "#.b+w", "10324", "W_BGP", "# B.&", "+-@X*"}) {
        std::vector<std::string> each;
        for (const char symbol : symbols) {
            each.emplace_back(1, symbol);
        }
        for (const Dress& dress : dresses) {
            const std::string text = dress(spelt(yard, each)) + dress(spelt(nook, each));
            const std::string words = words_about(text);
            const std::size_t start = words.find("--legend '");
            ASSERT_NE(start, words.npos) << text << words;
            const std::string legend =
                words.substr(start + 10, words.find('\'', start + 10) - start - 10);
            EXPECT_THAT(boards_with(legend, text), ElementsAre(yard, nook)) << text << legend;
            EXPECT_THAT(read_with("auto", text).warnings, ElementsAre(HasSubstr(legend))) << text;
        }
    }
}

TEST(Grids, SquaresMayBeNumbersWordsOrPictures) {
    const std::string numbers = spelt(yard, {"-1,", "0,", "10,", "2,", "30,"});
    for (const std::string& text :
         {numbers, "[" + dressed(numbers, "[{0}],") + "]", "int m[] = {\n" + numbers + "};",
          "'(" + dressed(spelt(yard, {"1 ", "0 ", "2 ", "4 ", "3 "}), "({0})\n") + ")",
          "[\n" + dressed(spelt(yard, {"1,|", "0,|", "2,|", "4,|", "3,|"}), "[{0}],\n") + "]",
          "{" +
              dressed(spelt(yard, {"T.WALL,", "T.AIR,", "T.BOX,", "T.GOAL,", "T.MAN,"}),
                      "{{{0}}},\n") +
              "}",
          "[" + dressed(spelt(yard, {"1,", "0,", "2,", "4,", "3,"}), "{0}") + "]",
          spelt(yard, {"🧱", "⬜️", "📦", "🎯", "🙂"})}) {
        std::string lines = text;
        std::ranges::replace(lines, '|', '\n');
        EXPECT_THAT(boards_with("auto", lines), ElementsAre(yard)) << lines;
    }
}

TEST(Grids, KeepTitlesAndLoseSizeLines) {
    const std::vector<std::string> other{"X", " ", "*", ".", "@"};
    const Collection titled = read_with(
        "wall=X,box=*", "First\n6 7\n" + spelt(yard, other) + "Second\n5 6\n" + spelt(nook, other));
    EXPECT_EQ(titled.entries.at(0).title, "First");
    EXPECT_EQ(titled.entries.at(1).title, "Second");
    EXPECT_THAT(titled.entries.at(0).grid.weights(), IsEmpty());
    EXPECT_THAT(
        titles_in("export const a = [{name: 'North', map: [" + dressed(yard, "'{0}',") + "]}]"),
        ElementsAre("North"));
}

TEST(Grids, InOneBlockOfAProgramArePartedByItsStatements) {
    for (const Dress& dress : {between("String a =\n", "  + \"{0}\\n\"\n", ";\n"),
                               between("", "rows.add(\"{0}\");\n", "\n"),
                               between("rows = fresh();\n", "rows.add(\"{0}\");\n", "")}) {
        const std::string text = "class Levels {\n" + dress(yard) + dress(nook) + "}\n";
        EXPECT_THAT(boards_in(text), ElementsAre(yard, nook)) << text;
    }
}

TEST(Grids, ArePartedByTitlesAndRulersAsLongAsTheirRows) {
    const std::string board = spelt(nook, {"#", " ", "o", "O", "P"});
    for (const char* gap : {"======\n", "Stage2\n", "======\nStage2\n"}) {
        EXPECT_THAT(boards_with("auto", board + gap += board), ElementsAre(nook, nook)) << gap;
    }
}

TEST(Grids, AProgramThatBeginsAsJsonKeepsItsOtherLevels) {
    const std::string rows = R"(["#####", "#@$.#", "#####"])";
    EXPECT_THAT(boards_in("first = " + rows + "\n\nsecond = " + rows),
                ElementsAre(corridor, corridor));
}

TEST(Grids, AJudgesAlphabetNeedsNoLegend) {
    EXPECT_THAT(boards_in("1 7\nSB....T\n2 4\nS.B.\n...T\n3 5\n#####\n#SBT#\n#####\n0 0\n"),
                ElementsAre("@$    .\n", "@ $ \n   .\n", corridor));
}

TEST(Grids, ALinkThatSpellsABoardIsRead) {
    EXPECT_THAT(
        boards_in("https://example.org/?a=1&map=%23%23%23%23%23%0A%23%40%24.%23%0A%23%23%23%23%23"),
        ElementsAre(corridor));
    EXPECT_THAT(refusal_of("https://example.org/level/7"), HasSubstr("this link holds no board"));
}

TEST(Legends, TheRulesOfTheGameOutweighCustom) {
    // As a box, 'o' could never leave the lower wall.
    EXPECT_THAT(boards_with("auto", "#######\n#@    #\n# xx  #\n# oo  #\n#######"),
                ElementsAre("#######\n#@    #\n# $$  #\n# ..  #\n#######\n"));
    EXPECT_THAT(boards_with("auto", "######\n#....#\n#wb+.#\n#..b+#\n#....#\n######"),
                ElementsAre("######\n#    #\n#@$. #\n#  $.#\n#    #\n######\n"));
}

TEST(Legends, BeingSolvableDoesNotDecideALevelOfOneBox) {
    // Each has a solution only if its box and its goal change places.
    for (const char* text : {"#######\n#@    #\n#  x  #\n#  o  #\n#######",
                             "XXXXXX\nX0C00X\nX000SX\nX0G00X\nX0000X\nXXXXXX"}) {
        EXPECT_THAT(refusal_by([&] { read_with("auto", text); }), HasSubstr("two ways")) << text;
    }
}

TEST(Legends, ABoardOfUnknownWordsIsRefusedWithItsCause) {
    const char* const text = R"([["wall", "wall", "wall", "wall", "wall"],
                                 ["wall", "player", "barrel", "marker", "wall"],
                                 ["wall", "ground", "barrel", "marker", "wall"],
                                 ["wall", "wall", "wall", "wall", "wall"]])";
    EXPECT_THAT(refusal_by([&] { read_with("", text); }),
                HasSubstr("does not use the usual symbols; the likeliest reading is"));
}

TEST(Legends, ASecondKindOfGoalIsNotMadeUpToEqualTheCounts) {
    EXPECT_THROW(read_with("auto", "MMMMMMM\nM     M\nM KX  M\nM OX HM\nM     M\nMMMMMMM"),
                 LegendError);
}

TEST(Legends, ALevelNeedsNoPlainFloor) {
    for (const char* text : {"XXXXX\nX@*.X\nXXXXX", "WWWWW\nWSBGW\nWWWWW", "#####\n#PoT#\n#####"}) {
        EXPECT_THAT(boards_with("auto", text), ElementsAre(corridor)) << text;
    }
}

TEST(Legends, ALevelWithAFaultOfItsOwnGetsNoAdvice) {
    for (const char* row : {"#@$$. #", "#@$.. #", "# $.  #", "#@@$. #", "#@$*$.#", "#@ $  #"}) {
        EXPECT_THAT(words_about(fmt::format("#######\n#     #\n{}\n#     #\n#######", row)),
                    testing::Not(HasSubstr("--legend")))
            << row;
    }
}

TEST(Legends, RolesThatAreNotNamedKeepTheirSymbols) {
    EXPECT_THAT(boards_with("wall=X,wall=Y, Box_On_Goal=$,box=,", "XXXXXX\nY@,.$Y\nXXXXXX"),
                ElementsAre("######\n#@$.*#\n######\n"));
    EXPECT_THAT(boards_with("wall=X", "5X|X@$.X|5X"), ElementsAre(corridor));
    EXPECT_THAT(boards_with("wall=X", "XXXXX\nX@o.X\nXXXXX"),
                ElementsAre(HasSubstr("no role for 'o'")));
    EXPECT_EQ(legend_text(parse_legend("box=comma,wall= ")), "wall=space,box=comma");
    for (const auto& [legend, cause] : {std::pair{"wall", "as in wall=X"},
                                        {"door=D", "is no role"},
                                        {"wall=X,box=X", "two roles"},
                                        {"floor=,box=B", "no symbol"}}) {
        EXPECT_THAT(refusal_by([text = legend] { parse_legend(text); }), HasSubstr(cause));
    }
}

TEST(Legends, OneThatWasConfirmedIsUsedWhereItFits) {
    const ReadOptions options{
        .known_legends = {"wall=#,box=o,goal=x,player=i", "wall=X,box=*,goal=.,player=@"}};
    EXPECT_EQ(read_collection("XXXXX\nX@*.X\nXXXXX", "in", options).entries.at(0).grid.to_symbols(),
              corridor);
    EXPECT_THROW(read_collection("XXXXX\nX@B.X\nXXXXX", "in", options), LegendError);
}

TEST(Grids, ATableIsNoLevelButIsNamed) {
    EXPECT_THAT(refusal_of("8888888\n8899088\n8990558\n8999908\n8888881"),
                AllOf(HasSubstr("in:1:"), HasSubstr("--legend")));
    EXPECT_THAT(refusal_of("int main() {\n    f(a, 0, 0);\n    f(b, 0, 0);\n    f(0, c, 0);\n}\n"),
                HasSubstr("in: no level found"));
}

TEST(Grids, AreNeverSavedBackIntoAProgram) {
    EXPECT_THAT(refusal_by([] {
                    amend_collection(dressed(yard, "'{0}',\n"), "in", 0, read(corridor).entries[0]);
                }),
                HasSubstr("save to a new file"));
}

TEST(Grids, KeepToTheLimits) {
    EXPECT_THAT(boards_with("wall=X", "XXXXX\nX@$.X\n" + repeated("X   X\n", 200)),
                ElementsAre(HasSubstr("past the limit")));
    EXPECT_THAT(refusal_of(repeated("Some prose.\n", max_searched_bytes / 10)), HasSubstr("8 MiB"));
    EXPECT_THAT(refusal_of(repeated("\\\"", 1'000'000)), HasSubstr("in: no level found"));
}

}  // namespace
}  // namespace sokoscope::test
