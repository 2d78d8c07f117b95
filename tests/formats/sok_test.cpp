#include "formats/reading.h"

namespace sokoscope::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(SokBoards, ReadsEverySpellingOfOneBoard) {
    for (const char* text : {
             "#####\n#@$.#\n#####",
             "WWWWW\nWpb.W\nWWWWW\n",
             "5#|#@$.#|5#",
             "|5#|#@$.#|\n5#|",
             "  2(2#)#|#@$.#|5#",
             "\t#####  \n\t#@$.#\t\n\t#####\n",
             "> > #####\n> > #@$.#\n> > #####\n",
             "Look:\n[code]#####\n#@$.#\n#####[/code]\nAny ideas?",
             "## A level\n```text\n#####\n#@$.#\n#####\n```\n",
             "## A level\n#####\n#@$.#\n#####\n...\n",
             "****************\n#####\n#@$.#\n#####\n-----\n",
             "<pre>\n#####<br>\n#@$.#<br>\n#####\n</pre>",
             "; #####\n; #.$@#\n; #####\n\n; ###\n#####\n#@$.#\n#####\n",
             "> 5#|#@$.#|5#\n\nThanks",
             "1 1\n#####\n#@$.#\n#####\n",
             "1.\n#####\n#@$.#\n#####\n",
             "[Level 1]\n#####\n#@$.#\n#####\n",
             "##########\n# Levels #\n##########\n\n#####\n#@$.#\n#####\n",
             ":: #####\n:: #.$@#\n:: #####\n#####\n#@$.#\n#####\n",
             "Comment:\n#####\n#.$@#\n#####\nComment-End:\n#####\n#@$.#\n#####\n",
             "\u00A0\u00A0#####\n\u00A0 #@$.#\n  #####\u200B\n\u00A0\n",
             "\u3000＃＃＃＃＃\n\u3000＃＠￥。＃\n\u3000＃＃＃＃＃\n",
         }) {
        EXPECT_THAT(boards_in(text), ElementsAre(corridor)) << text;
    }
}

TEST(SokBoards, KeepsRowsWithoutWalls) {
    EXPECT_THAT(boards_in(" *\n-\n#####\n#P$ #\n#####\n"),
                ElementsAre(" *   \n     \n#####\n#+$ #\n#####\n"));
    EXPECT_THAT(boards_in("@$."), ElementsAre("@$.\n"));
    EXPECT_THAT(boards_in("---\n@$$\n...\n"), ElementsAre("   \n@$$\n...\n"));
    EXPECT_THAT(boards_in("-4#|2#2 #|#@$.#|5#"), ElementsAre(" ####\n##  #\n#@$.#\n#####\n"));
    EXPECT_THAT(boards_in("  3#|3#.#|#@$ #|5#"), ElementsAre("  ###\n###.#\n#@$ #\n#####\n"));
}

TEST(SokBoards, WarnsOfWhatItHadToAssume) {
    const auto warnings = [](std::string_view text) { return read(text).entries.at(0).warnings; };
    EXPECT_THAT(warnings("#####\n#@$.\n#####"), ElementsAre(HasSubstr("row 2 is short")));
    EXPECT_THAT(warnings("###\n#@###\n#$. #\n#####"), IsEmpty());
    EXPECT_THAT(warnings("#@$$.#"), ElementsAre(HasSubstr("2 boxes, 1 goal")));
    EXPECT_THAT(warnings("#########\n#@$.\t#\n#########"), ElementsAre(HasSubstr("tabs")));
    EXPECT_THAT(warnings("#####\n\n#@$.#\n\n#####"), ElementsAre(HasSubstr("blank lines")));
    EXPECT_THAT(boards_in("#####\n\n#@$.#\n\n#####"), ElementsAre(corridor));
}

TEST(SokBoards, ADamagedRowNeverLeavesASmallerBoard) {
    for (const char* row :
         {"# x #", "x   #", "#   x", "# é #", "#   # a remark", "# – #", "x", ";   #", ">   #"}) {
        EXPECT_THAT(boards_in(std::string("#####\n#@$.#\n") + row + "\n#####\n"),
                    ElementsAre(HasSubstr("3: unknown character")))
            << row;
    }
    EXPECT_THAT(boards_in("Here: #####\n#@$.#\n#####"),
                ElementsAre(HasSubstr("1: unknown character 'H'")));
    EXPECT_THAT(boards_in("#####\n#@\t$.#\n#####"), ElementsAre(HasSubstr("a tab")));
}

TEST(SokBoards, NamesTheSymbolOfAnotherAlphabet) {
    EXPECT_THAT(boards_in("#####\n#&B.#\n#####"),
                ElementsAre(HasSubstr("2: unknown character '&'")));
    EXPECT_THAT(refusal_of("Maze\n\nXXXXX\nX@*.X\nXXXXX"),
                HasSubstr("in:3: unknown character 'X'"));
    EXPECT_THAT(boards_in(" # # # # #\n# @ $ .   #\n # # # # #"),
                ElementsAre(HasSubstr("hexagonal")));
}

TEST(SokBoards, AnInvalidLevelKeepsItsNumber) {
    EXPECT_THAT(boards_in("####\n#$.#\n####\n\n#@@$.#\n\n#@.#\n\n#@$#\n\n" + corridor),
                ElementsAre("1: the level has no player", "5: the level has 2 players",
                            "7: the level has no box", "9: the level has no goal", corridor));
}

TEST(SokBoards, ProseIsNoLevel) {
    for (const char* text : {"", " \n", "Dear all,\n#1 of 2024...\n***\nme@example.org\n#####\n"}) {
        EXPECT_THROW(read(text), NoLevelError) << text;
    }
}

// In these layouts, B stands for a board.
std::vector<std::string> titles_of_layout(std::string_view layout) {
    std::string text;
    for (const char c : layout) {
        text += c == 'B' ? corridor : std::string(1, c);
    }
    return titles_in(text);
}

TEST(SokTitles, AreFoundWhereverAFilePutsThem) {
    for (const char* layout : {
             "one\n\nB\ntwo\n\nB",
             "one\nBtwo\nBthe end\n",
             "A header\nin prose\n\n; one\nB\n; two\nB",
             "one\n\nBa note\n\ntwo\n\nBanother\n",
             "B;one\nB;two\n",
             "Bone\n\nBtwo\n",
             "B\n; one\n\nB\n; two\n",
             "; The set\n\nB; one\n\nB; two\n",
             "Title: set\n\nBTitle: one\n\nBTITLE : two\n",
             "Title: one\nAuthor: me\nB\nTitle: two\nB",
             ";Title: one\n\nB\n;Title: two\n\nB",
             "; The set\n; by me\n;\n; one\n\nB\n; two\n\nB",
             "; The set\n; by me\n; one\n\nB\n; two\n\nB",
             "one\nB~\ntwo\nB~\n",
             "old\n\nBTitle: one\n\ntwo\n\nB",
         }) {
        EXPECT_THAT(titles_of_layout(layout), ElementsAre("one", "two")) << layout;
    }
}

TEST(SokTitles, MayLookLikeRowsOrMoves) {
    EXPECT_THAT(titles_of_layout("#7 (2)\nB\n#8\nB\nDull\n\nB\nL2\nB\nLevel 5: x\nB"),
                ElementsAre("#7 (2)", "#8", "Dull", "L2", "Level 5: x"));
    EXPECT_THAT(titles_of_layout("; 1\n'Name'\n\nB\n; 2\n\nB"), ElementsAre("1", "2"));
    EXPECT_THAT(titles_of_layout("; 43\n\nB; 44\n\nB\n; 45\n\nB"), ElementsAre("43", "44", "45"));
    EXPECT_THAT(titles_of_layout("two lines\nof prose\nBAuthor: me\n\nB"), Each(""));
}

TEST(SokText, KeepsAuthorsNotesAndMoves) {
    const Collection collection =
        read("Collection: Set\nAuthor: Ann\nAbout the set\n\nFirst\n\n" + corridor +
             "Author: Bo\nDate: today\n\n"
             "Second try\nlr1\n0r R\n\nSolver: none\n\nSolution: R\n\n\nNext\n" +
             corridor);
    EXPECT_EQ(collection.format, Format::sok);
    EXPECT_EQ(collection.title, "Set");
    EXPECT_EQ(collection.notes, "About the set");
    const Entry& first = collection.entries.at(0);
    EXPECT_EQ(first.line, 7);
    EXPECT_EQ(first.author, "Bo");
    EXPECT_THAT(first.notes, HasSubstr("Date: today"));
    EXPECT_THAT(first.solutions, ElementsAre(SavedMoves{"Second try", "lr10rR", "Solver: none"},
                                             SavedMoves{"Solution", "R", ""}));
    EXPECT_EQ(collection.entries.at(1).author, "Ann");
}

}  // namespace
}  // namespace sokoscope::test
