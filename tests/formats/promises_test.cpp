#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <random>

#include "core/level.h"
#include "formats/folder.h"
#include "formats/moves.h"
#include "formats/reading.h"
#include "formats/write.h"
#include "support/examples.h"
#include "support/scratch_folder.h"
#include "text/strings.h"

// The reader's three promises: every board is accounted for, none is made up, and doubt stops it.
namespace sokoscope::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const ReadOptions guessing{.legend = "auto"};

std::filesystem::path case_path(const std::string& name) {
    return source_path("tests/data/reading") / name;
}

std::vector<std::string> enclosed_boards(const Collection& collection) {
    std::vector<std::string> boards;
    boards.reserve(collection.entries.size());
    for (const Entry& entry : collection.entries) {
        boards.push_back(entry.problem.value_or(to_xsb(entry.grid)));
    }
    return boards;
}

std::string refusal_of_case(const std::string& name) {
    return refusal_by([&] { read_file(case_path(name), guessing); });
}

TEST(ReadingCases, GiveTheirBoards) {
    std::map<std::string, std::vector<std::string>> expected;
    for (const Entry& entry : read_file(case_path("expected.sok")).entries) {
        expected[entry.title].push_back(to_xsb(entry.grid));
    }
    ASSERT_EQ(expected.size(), 14U);
    for (const auto& [name, boards] : expected) {
        EXPECT_EQ(enclosed_boards(read_file(case_path(name), guessing)), boards) << name;
    }
}

TEST(ReadingCases, MakeUpNoBoard) {
    for (const char* name : {"pieces-beside-grid.txt", "tiled-map.tmx.txt"}) {
        EXPECT_THAT(refusal_of_case(name), HasSubstr("are they given apart?")) << name;
    }
    for (const char* name : {"size-pair-as-board.cpp.txt", "cell-records.cpp.txt",
                             "pddl-facts.pddl.txt", "xml-cells.xml.txt"}) {
        EXPECT_THAT(refusal_of_case(name), HasSubstr("no level found")) << name;
    }
    for (const char* text :
         {"7 6", "7, 6,", "3\n1 2\n3 4\n7 6\n", "1 2 3\n1 1 2\n1 3 1\n2 1 1\n"}) {
        EXPECT_THROW(read(text), NoLevelError) << text;
    }
}

TEST(ReadingCases, StopAtADoubtAndGiveBothLegends) {
    EXPECT_THAT(refusal_of_case("b-box-star-goal.txt"),
                AllOf(HasSubstr("box=B,goal=*"), HasSubstr("box-on-goal=*,box-on-goal=B")));
    const Collection unasked = read_file(case_path("b-box-star-goal.txt"));
    EXPECT_TRUE(unasked.needs_legend);
    EXPECT_THAT(unasked.entries.at(0).problem.value(), HasSubstr("two ways"));
    EXPECT_THAT(refusal_of_case("outside-as-wall.dat.txt"), HasSubstr("two ways"));
    EXPECT_THAT(refusal_of_case("one-alphabet/b.txt"),
                AllOf(HasSubstr("box=x,goal=.,player=o"), HasSubstr("box=o,goal=.,player=x")));
}

TEST(ReadingCases, AFolderSharesOneLegendAndItsHabitOfWeights) {
    for (const Reading& reading : read_path(case_path("one-alphabet"), guessing)) {
        EXPECT_THAT(reading.collection.value().warnings,
                    ElementsAre(HasSubstr("box=x,goal=.,player=o")));
    }
    const auto weights_in = [](const std::string& name) {
        return read_file(case_path(name)).entries.at(0).grid.weights();
    };
    EXPECT_THAT(weights_in("weighted-course/input-02.txt"), ElementsAre(5));
    EXPECT_THAT(weights_in("weighted-course/input-03.txt"), ElementsAre(6, 7));
    EXPECT_THAT(weights_in("weights-below.txt"), ElementsAre(9, 1));
    EXPECT_THAT(weights_in("weights-then-title.txt"), ElementsAre(9, 1));
    EXPECT_EQ(read_file(case_path("weights-then-title.txt")).entries.at(0).title, "My title");
}

TEST(ReadingCases, AFolderNamesAFileWhoseGridHasNoPieces) {
    const ScratchFolder folder;
    folder.write("1.txt", corridor);
    folder.write("2.txt", "1111111\n1000001\n1000001\n1111111\n\nplayer 1 1\nbox 2 2\n");
    folder.write("notes.txt", "Two levels.\n");
    const std::vector<Reading> readings = read_path(folder.path());
    ASSERT_EQ(readings.size(), 2U);
    EXPECT_THAT(readings[1].error.value().what(), HasSubstr("2.txt:1: no level found: this grid"));
}

TEST(OddLevels, ReadBackAsWeWroteThem) {
    for (const std::string tiny : {"@$*\n", "#####\n#@$*#\n#####\n", "#####\n#@*.#\n#####\n"}) {
        EXPECT_THAT(boards_in(tiny), ElementsAre(tiny));
    }
    const std::string odd = "#######\n#@    #\n# * . #\n# * . #\n#     #\n#######\n";
    EXPECT_TRUE(read(odd).needs_legend);
    for (const Format format : {Format::xsb, Format::sok, Format::digits}) {
        const std::string text =
            write_collection({.entries = {entry_of(Grid::from_symbols(odd))}}, format);
        EXPECT_THAT(boards_in(text), ElementsAre(odd)) << text;
    }
    EXPECT_EQ(write_collection(read("#@$$.#"), Format::xsb).find("::"), std::string::npos);
}

TEST(Weights, GoToTheBoardThatTheirParagraphTouches) {
    const Collection two = read("Weights: 3\nOne\n" + corridor + "\nWeights: 4\nTwo\n" + corridor);
    EXPECT_THAT(two.entries.at(1).grid.weights(), ElementsAre(4));
    const Collection below = read(corridor + "Weights: 3\n" + corridor + "Weights: 4\n");
    EXPECT_THAT(below.entries.at(0).grid.weights(), ElementsAre(3));
    EXPECT_THAT(boards_in("Weights: 3\n" + corridor + "Weights: 4\n"),
                ElementsAre(HasSubstr("2 weights for 1 box")));
}

TEST(Weights, ThatAreInDoubtStaySoWhenWritten) {
    const std::string written = write_collection(read("5\n" + corridor), Format::xsb);
    EXPECT_THAT(read(written).entries.at(0).grid.weights(), IsEmpty());
    EXPECT_THAT(
        read_collection(written, "in", {.expects_weights = true}).entries.at(0).grid.weights(),
        ElementsAre(5));
}

TEST(Legends, AKeyInTheFileSettlesADoubt) {
    const std::string swapped =
        "7777777\n7888887\n7888887\n7888887\n7894887\n7888287\n7888887\n7777777\n";
    EXPECT_THAT(refusal_by([&] { read_collection(swapped, "in", guessing); }),
                HasSubstr("two ways"));
    for (const char* key : {"7 = wall, 9 = player, 4 = box, 2 = goal\n\n",
                            "#define WALL 7\n#define BOX 4\n#define TARGET 2\n\n",
                            "# 7 wall\n# 4 crate\n# 2 goal\n\n", "/* 7墙 9人 4箱子 2目标 */\n\n",
                            "TILE_WALL = 7  # grey\nTILE_BOX = 4\nTILE_GOAL = 2\n\n"}) {
        EXPECT_THAT(read_collection(key + swapped, "in", guessing).warnings,
                    ElementsAre(HasSubstr("box=4,goal=2,player=9")))
            << key;
    }
}

TEST(Legends, VariablesAndNumberedListsAreNoKey) {
    const std::string board = "1111111\n1204301\n1000001\n1030041\n1111111\n";
    for (const char* code :
         {"\ngoals = 0;\nif (m[y] == WALL) {}\nif (m[x] == BOX) {}\n",
          "\n// 1. The player walks\n// 2. A box is pushed\n// 3. A goal is reached\n"}) {
        EXPECT_EQ(enclosed_boards(read_collection(board + code, "in", guessing)),
                  enclosed_boards(read_collection(board, "in", guessing)));
    }
}

TEST(Legends, ManyTilesOfAnotherGameAreNotTakenForBoxesOnGoals) {
    EXPECT_THAT(refusal_by([] {
                    read_collection("XXXXXXXX\nX@ $ . X\nX      X\nX ~&&  X\nX  &&  X\nXXXXXXXX",
                                    "in", guessing);
                }),
                HasSubstr("two ways"));
}

TEST(Grids, AGoalUnderAPieceIsKeptFromItsLayer) {
    const Collection gym = read_collection(
        "a = "
        "[[0,0,0,0,0,0],[0,2,1,1,1,0],[0,1,1,1,1,0],[0,1,1,1,2,0],[0,1,1,1,1,0],[0,0,0,0,0,0]]\n\n"
        "b = "
        "[[0,0,0,0,0,0],[0,5,1,1,1,0],[0,1,4,1,1,0],[0,1,4,1,2,0],[0,1,1,1,1,0],[0,0,0,0,0,0]]\n",
        "in", guessing);
    EXPECT_THAT(enclosed_boards(gym),
                ElementsAre("######\n#+   #\n# $  #\n# $ .#\n#    #\n######\n"));
}

TEST(Grids, ALevelInOtherSymbolsKeepsItsNumber) {
    EXPECT_THAT(boards_in(corridor + "\nXXXXX\nX&Bo X\nXXXXXX\n\n" + corridor),
                ElementsAre(corridor, HasSubstr("5: unknown character 'X'"), corridor));
    EXPECT_THAT(read("; #####\n; #.$@#\n; #####\n\n" + corridor).warnings,
                ElementsAre(HasSubstr("left out 1 board in comments")));
}

TEST(Grids, LoseWhatIsWrittenAroundTheirSquares) {
    for (const char* text : {
             "  01234\n0 #####\n1 #@$.#\n2 #####\n",
             "| |0|1|2|3|4|\n|-|-|-|-|-|-|\n|0|#|#|#|#|#|\n|1|#|@|$|.|#|\n|2|#|#|#|#|#|\n",
             R"("#","#","#","#","#"
"#","@","$",".","#"
"#","#","#","#","#")",
             "x = [\"#####\",\n ; \"#.$ #\",\n /* \"# $.#\",\n */ \"#@$.#\",\n \"#####\"]",
             ("m = [[['#'], ['#'], ['#'], ['#'], ['#']],\n [['#'], ['@'], ['$'], ['.'], ['#']],\n"
              " [['#'], ['#'], ['#'], ['#'], ['#']]]"),
             "[[4 4 4 4 4]\n [4 1 2 3 4]\n [4 4 4 4 4]]",
             "<map>\n<row>#####</row>\n<row>#@$.#</row>\n<row>#####</row>\n</map>",
         }) {
        EXPECT_THAT(boards_in(text), ElementsAre(corridor)) << text;
    }
    EXPECT_THAT(boards_in("1\n444444\n412354\n444444\n2\n444444\n412354\n444444\n"),
                testing::Each("######\n#@$. #\n######\n"));
    EXPECT_THAT(
        boards_in(corridor + "\n#####  the first row\n#@$.#  the second one\n#####  the last"),
        ElementsAre(corridor, HasSubstr("5: unknown character")));
}

TEST(Grids, ATableNeverLosesARowOfWall) {
    const std::string rest = "4,1,5,2,3,4\n4,5,2,5,3,4\n4,4,4,4,4,4\n";
    for (const char* top : {"4,4,4,4,4,4\n\n", "4,4,4,4,4,4\n,,,,,\n", "about 4,4,4,4,4,4\n"}) {
        EXPECT_THAT(boards_in(top + rest), testing::Each(HasSubstr("1: "))) << top;
    }
    EXPECT_THAT(boards_in("4.0,4.0,4.0,4.0,4.0\n4.0,1.0,2.0,3.0,4.0\n4.0,4.0,4.0,4.0,4.0\n"),
                ElementsAre(corridor));
}

TEST(Grids, ABoardNeverLosesAWallToAStrayLine) {
    for (const char* text : {"######\nsome words here\n#@$. #\n#    #\n######\n",
                             "444444\n; a note\n412354\n455554\n444444\n",
                             "#,#,#,#,#\n#,@,$,.,#\n#, , , ,#\n=====\n#,#,#,#,#\n",
                             "1: ######\n; a note\n2: #@$. #\n3: #    #\n4: ######\n"}) {
        EXPECT_THAT(
            read_collection(
                text, "in",
                {.legend = "wall=#,wall=4,player=@,player=1,box=$,box=2,goal=.,goal=3,floor=5"})
                .entries.back()
                .problem.value(),
            HasSubstr("looks like a row of the board"))
            << text;
    }
    EXPECT_THAT(boards_in("Level 1\n444444\n4x2354\n444444\n\n44444\n41234\n44444"),
                ElementsAre(HasSubstr("3: unknown character 'x'"), corridor));
}

TEST(Coordinates, NameTheirFaults) {
    EXPECT_THAT(boards_in("1 3\n0\n1 1 2\n1 1 3\n1 1\n"), ElementsAre("@$.\n"));
    EXPECT_THAT(boards_in("3 1\n0\n1 1 2\n2 1 3\n1 1\n"),
                ElementsAre(HasSubstr("4: the count says 2")));
    EXPECT_THAT(boards_in("3 1\n0\n1 1 2\n1 0 3\n1 1\n"), ElementsAre(HasSubstr("off the board")));
}

TEST(Encodings, OneThatWasDetectedIsNamedWhereItMatters) {
    EXPECT_THAT(read("Author: Mu\xF1oz\n\n" + corridor).warnings,
                ElementsAre(AllOf(HasSubstr("was read as"), HasSubstr("--encoding"))));
    EXPECT_THAT(read("Author: Muñoz\n\n" + corridor).warnings, IsEmpty());
}

TEST(Moves, MaySayWhetherTheyPush) {
    EXPECT_EQ(read_moves("move left\npush up\nPush Right"), read_moves("lur"));
}

// Solvable collections in random alphabets and dressings.
class Disguiser {
public:
    explicit Disguiser(std::uint32_t seed) : random_(seed) {
        // Each role gets a symbol that is customary for it, or one that is customary for none.
        std::vector<std::string> neutral{"2", "3", "4", "5", "6", "7",
                                         "8", "9", "k", "z", "N", "J"};
        const bool is_xsb = below(5) == 0;
        for (const auto& [xsb, custom] :
             std::map<char, std::vector<std::string>>{{'#', {"#", "W", "X", "1", "🧱"}},
                                                      {' ', {" ", "-", "_", "0", "⬜"}},
                                                      {'$', {"$", "B", "o", "C", "📦"}},
                                                      {'.', {".", "G", "T", "x", "🎯"}},
                                                      {'@', {"@", "P", "S", "&", "🙂"}},
                                                      {'*', {"*", "V", "Q"}}}) {
            const std::size_t pick = below(neutral.size());
            symbols_[xsb] = is_xsb          ? std::string(1, xsb)
                            : below(3) == 0 ? neutral[pick]
                                            : custom[below(custom.size())];
            neutral.erase(neutral.begin() + static_cast<std::ptrdiff_t>(pick));
        }
        dressing_ = below(10);
    }

    std::size_t below(std::size_t end) { return random_() % end; }

    // The boxes are pulled off their goals, so the level has a solution.
    Grid level() {
        for (;;) {
            Grid grid(6 + static_cast<int>(below(5)), 5 + static_cast<int>(below(4)));
            std::vector<std::pair<int, int>> floor;
            for (int y = 0; y < grid.height(); ++y) {
                for (int x = 0; x < grid.width(); ++x) {
                    grid.at(x, y).wall = x % (grid.width() - 1) == 0 ||
                                         y % (grid.height() - 1) == 0 || below(8) == 0;
                    floor.insert(floor.end(), grid.at(x, y).wall ? 0 : 1, {x, y});
                }
            }
            for (std::size_t boxes = 1 + below(3); boxes > 0; --boxes) {
                const auto [x, y] = floor[below(floor.size())];
                grid.at(x, y) = {.goal = true, .box = true};
            }
            auto [x, y] = floor[below(floor.size())];
            for (int step = 0; step < 60 && !grid.at(x, y).box; ++step) {
                const int way = static_cast<int>(below(4));
                const int dx = way < 2 ? 2 * way - 1 : 0;
                const int dy = way < 2 ? 0 : 2 * way - 5;
                if (!grid.at(x + dx, y + dy).wall && !grid.at(x + dx, y + dy).box) {
                    std::swap(grid.at(x, y).box, grid.at(x - dx, y - dy).box);
                    x += dx;
                    y += dy;
                }
            }
            grid.at(x, y).player = true;
            const std::string drawn = grid.to_symbols();
            if (has_any_of(drawn, "@") && count_of(drawn, "$") > count_of(drawn, "*") &&
                Level(grid).board.outside_boxes().empty()) {
                return grid;
            }
        }
    }

    std::string dressed(const Grid& grid, std::size_t number) const {
        struct Dressing {
            const char* before;
            const char* row;  // {0} is the row, and {1} its number.
            const char* gap;
            const char* after;
        };
        constexpr std::array<Dressing, 10> dressings{{
            {"; {0}\n\n", "{0}\n", "", "\n"},
            {"Level {0}\n", "{0}\n", "", ""},
            {"{1} {2}\n", "{0}\n", "", "\n"},
            {"", "{0}\n", " ", "\n"},
            {"", "{0}\n", ",", "\n"},
            {"\n", "{1}: {0}\n", "", ""},
            {"level{0} = [\n", "    \"{0}\",\n", "", "]\n"},
            {"char level{0}[][12] = {{\n", "  {{'{0}'}},\n", "', '", "}};\n"},
            {"String level{0} = \"\"\n", "    + \"{0}\\n\"\n", "", ";\n"},
            {"levels.push({{\n  plan: `\n", "{0}\n", "", "`,\n}});\n"},
        }};
        const Dressing& dressing = dressings[dressing_];
        std::string text =
            fmt::format(fmt::runtime(dressing.before), number, grid.height(), grid.width());
        for (int y = 0; y < grid.height(); ++y) {
            std::vector<std::string> squares(grid.width());
            for (int x = 0; x < grid.width(); ++x) {
                squares[x] = symbols_.at(symbol_of(grid.at(x, y)));
            }
            text += fmt::format(fmt::runtime(dressing.row),
                                fmt::to_string(fmt::join(squares, dressing.gap)), y + 1);
        }
        return text + fmt::format(fmt::runtime(dressing.after));
    }

private:
    std::mt19937 random_;
    std::map<char, std::string> symbols_;  // By the symbol of XSB.
    std::size_t dressing_ = 0;
};

TEST(Disguises, GiveBackExactlyTheBoardsOrARefusal) {
    constexpr std::uint32_t collections = 200;
    std::uint32_t refused = 0;
    for (std::uint32_t seed = 0; seed < collections; ++seed) {
        Disguiser disguiser(seed);
        std::vector<std::string> boards(1 + disguiser.below(4));
        std::string text;
        for (std::size_t index = 0; index < boards.size(); ++index) {
            const Grid level = disguiser.level();
            boards[index] = to_xsb(level);
            text += disguiser.dressed(level, index + 1);
        }
        try {
            const std::vector<Entry> entries = read_collection(text, "in", guessing).entries;
            ASSERT_EQ(entries.size(), boards.size()) << text;
            for (std::size_t index = 0; index < boards.size(); ++index) {
                EXPECT_TRUE(!entries[index].valid() || to_xsb(entries[index].grid) == boards[index])
                    << text;
            }
            refused += std::ranges::all_of(entries, &Entry::valid) ? 0 : 1;
        } catch (const FormatError&) {
            ++refused;
        }
    }
    // A reader that refused everything would keep the promise too.
    EXPECT_LT(refused, collections / 5);
}

}  // namespace
}  // namespace sokoscope::test
