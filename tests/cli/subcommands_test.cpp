#include "cli/shell.h"
#include "support/cavepacker.h"

namespace sokoscope::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

using List = Shell;
using Convert = Shell;
using Verify = Shell;
using Hint = Shell;
using Shorten = Shell;
using Compare = Shell;
using Grade = Shell;
using Generate = Shell;

TEST_F(List, ShowsAnInvalidLevelAmongTheOthers) {
    const Ran ran = run("sokoscope list mixed.xsb --output json");
    EXPECT_EQ(ran.status, 2);
    ASSERT_EQ(ran.records().size(), 3);
    expect_fields(ran.records()[0], R"({"file": "mixed.xsb", "level": 1, "title": "Easy",
        "author": "", "width": 5, "height": 3, "boxes": 1, "goals": 1, "valid": true, "message": ""})");
    expect_fields(ran.records()[1], R"({"valid": false, "message": "the level has no player"})");
    EXPECT_THAT(run("sokoscope list mixed.xsb").out, HasSubstr("Nobody  [invalid: "));
}

TEST_F(Convert, KeepsTheAnswerThroughEveryFormat) {
    const Ran ran =
        run("sokoscope convert one.txt --to slc | sokoscope convert - --to json -o a.json\n"
            "sokoscope convert a.json --to sok | sokoscope convert - --to digits |\n"
            "sokoscope convert - --to xsb | sokoscope convert - --to onebox |\n"
            "sokoscope solve - --output length");
    EXPECT_EQ(ran.out + ran.err, "11\n");
}

TEST_F(Convert, RefusesWhatTheFormatCannotHoldAndWritesTheRest) {
    expect_refused("sokoscope convert seven.txt --to onebox -o out.txt", "seven.txt:1: level 1");
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "out.txt"));
    EXPECT_EQ(run("sokoscope convert mixed.xsb --to sok -o out.sok").status, 2);
    EXPECT_EQ(run("sokoscope solve out.sok --output length").out, "1\n-1\n");
    expect_refused("sokoscope convert one.txt", "--to is required");
    expect_refused("sokoscope convert one.txt --to xsb -o nowhere/a.xsb", "cannot write");
}

TEST_F(Convert, OnlyForceReplacesAnInputByAnyName) {
    const std::string level = "#####\n#@$.#\n#####\n";
    for (const std::string command :
         {"convert d --to slc -o d/a.png", "convert - --to onebox -o d/a.png < d/a.png",
          "convert d/a.png --to json -o link", "convert link --to slc -o ./d/a.png",
          "render d/a.png -o d/a.png", "solve link --trace d/a.png",
          "link --screenshot d/a.png --size 320x320"}) {
        run("mkdir -p d; ln -sf d/a.png link");
        const auto file = folder.write("d/a.png", level);
        expect_refused("sokoscope " + command, "also an input");
        EXPECT_EQ(contents_of(file), level) << command;
        EXPECT_EQ(run("sokoscope " + command + " --force").status, 0) << command;
        EXPECT_NE(contents_of(file), level) << command;
    }
}

TEST_F(Convert, OffersALegendAndTakesIt) {
    folder.write("other", "XXXXX\nX@*.X\nXXXXX\n");
    expect_refused("sokoscope convert other --to xsb", "--legend 'wall=X,box=*,goal=.,player=@'");
    expect_refused("sokoscope convert other --to xsb --legend door=X", "is no role");
    const Ran guessed = run("sokoscope convert other --to xsb --legend auto");
    EXPECT_EQ(guessed.out, "#####\n#@$.#\n#####\n");
    EXPECT_THAT(guessed.err, HasSubstr("warning: other: read with --legend 'wall=X"));
    EXPECT_EQ(run("sokoscope verify other --legend 'wall=X,box=*' --moves r").status, 0);
}

TEST_F(Convert, ReadsAScreenshotOnlyWhenAskedToGuess) {
    const std::string board = "#######\n#@    #\n# $#  #\n#   $ #\n#. # .#\n#######\n";
    folder.write("yard.xsb", board);
    run("sokoscope render yard.xsb -o yard.png");
    expect_refused("sokoscope convert yard.png --to xsb", "--legend auto");
    EXPECT_EQ(run("sokoscope convert - --legend auto --to xsb < yard.png").out, board);
    expect_refused("sokoscope convert yard.png --legend auto --to xsb -o yard.png",
                   "also an input");
}

TEST_F(Convert, SaysThatAFormatHasNoPlaceForWeights) {
    const Ran ran = run(R"(printf '1 20\n#@$.$.#' | sokoscope convert - --to slc)");
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.err, HasSubstr("no place for box weights"));
}

TEST_F(Convert, WritesBareBoardsAFileEachInOtherSymbols) {
    const Ran ran = run(R"(printf ' ####\n##@.#\n# $ #\n#####\n\n@*$.' > two.xsb
        sokoscope convert two.xsb --to bare -o out --size-line columns-rows --symbols wall=X,box=*
        cat out/*)");
    EXPECT_EQ(ran.out, "5 4\n XXXX\nXX@.X\nX * X\nXXXXX\n");
    EXPECT_THAT(ran.err, testing::HasSubstr("level 2: the board needs a symbol for box-on-goal"));
    EXPECT_EQ(run("sokoscope convert two.xsb --level 2 --to bare -o new --separator comma "
                  "--symbols wall=-1,box-on-goal=7 && cat new/2.txt")
                  .out,
              "-1,-1,-1,-1,-1,-1\n-1,@,7,$,.,-1\n-1,-1,-1,-1,-1,-1\n");
    expect_refused(
        "sokoscope convert new/2.txt --legend wall=-1,box-on-goal=7 --to xsb --size-line "
        "rows-columns",
        "need --to bare");
    expect_refused("cp two.xsb new/1.txt; sokoscope convert new/1.txt --to bare -o new",
                   "also an input");
}

TEST_F(Convert, TakesANameInBracketsForOneFile) {
    EXPECT_EQ(run("cp one.txt '[a,b]'; sokoscope solve '[a,b]' --output length").out, "11\n");
}

TEST_F(Verify, ChecksTheSolutionsThatAFileHolds) {
    folder.write("own.sok", "@$ .\n\nBest\nRR\n\nShort\nR\n");
    const Ran ran = run("sokoscope verify own.sok");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.lines(),
                testing::ElementsAre(StartsWith("Best, level 1: solved in 2 moves"),
                                     StartsWith("Short, level 1: not solved"), "1 of 2 passed"));
}

TEST_F(Verify, ChecksReverseMovesAsTheSolutionThatTheyGive) {
    folder.write("back.sok", "@$ .\n\nWhole\n[2r]LL\n\nPart\n[rr]L\n\nWrong\n[]R\n");
    EXPECT_THAT(run("sokoscope verify back.sok").lines(),
                testing::ElementsAre("Whole, level 1: solved in 2 moves, 2 pushes",
                                     "Part, level 1: not solved after 1 pull",
                                     "Wrong, level 1: illegal: reverse move 1 is blocked",
                                     "1 of 3 passed"));
}

TEST_F(Verify, ReadsOtherKeysWhereverTheOptionStands) {
    EXPECT_EQ(run("sokoscope verify mixed.xsb --moves d --keys wsad").status, 0);
    EXPECT_EQ(run("echo a,1,d | sokoscope verify mixed.xsb --keys wsad --solutions -").status, 0);
    expect_refused("sokoscope verify mixed.xsb --moves d --keys wsaa", "four different");
}

TEST_F(Verify, PassesOnlyMovesThatSolve) {
    const auto verified = [&](const std::string& moves) {
        return run("sokoscope verify mixed.xsb --output json --moves " + moves);
    };
    EXPECT_EQ(verified("r").status, 0);
    expect_fields(verified("r").record(), R"({"name": "", "legal": true, "solved": true,
        "moves": 1, "pushes": 1, "first_bad_move": null})");
    EXPECT_EQ(verified("''").status, 1);
    expect_fields(verified("''").record(), R"({"legal": true, "solved": false, "moves": 0})");
    EXPECT_EQ(verified("'2(rl)rR'").status, 1);
    expect_fields(verified("'2(rl)rR'").record(),
                  R"({"legal": false, "solved": false, "first_bad_move": 6})");
    expect_refused("sokoscope verify mixed.xsb --moves rx", "--moves: ");
    expect_refused("sokoscope verify mixed.xsb", "either --moves or --solutions");
    expect_refused("sokoscope verify mixed.xsb --moves r --solutions a", "either --moves or");
}

TEST_F(Verify, TellsOptimalFromMerelySolved) {
    const std::string detour = "sokoscope verify mixed.xsb --moves rlr --output json --optimal ";
    EXPECT_EQ(run(detour + "pushes").status, 0);
    EXPECT_EQ(run(detour + "moves").status, 1);
    expect_fields(run(detour + "moves").record(),
                  R"({"solved": true, "moves": 3, "optimum": 1, "is_optimal": false})");

    const Ran unproved =
        run("sokoscope verify seven.txt --moves rurrddddldruuuulllrdrdrddlldlluudr --optimal moves "
            "--max-expansions 1 --output json");
    EXPECT_EQ(unproved.status, 1);
    expect_fields(unproved.record(), R"({"solved": true, "optimum": null, "is_optimal": null})");
}

TEST_F(Verify, MarksAWholeClassWhateverSomeHandIn) {
    folder.write("class.csv",
                 "Name,Level,Moves\r\n\"Last, \"\"F\"\"\",1,R\r\n\r\nb, 3 ,l,,\r\nc,1,no idea\r\n"
                 "d,9,r\r\ne,r\r\n=f,1,\"r\r\nl\"");
    const Ran ran = run("sokoscope verify mixed.xsb --solutions class.csv --output csv");
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(
        ran.lines(),
        testing::ElementsAre(
            "file,level,title,name,legal,solved,moves,pushes,first_bad_move,message,cost,passed",
            StartsWith("mixed.xsb,1,Easy,\"Last, \"\"F\"\"\",true,true,1,1,,"),
            StartsWith("mixed.xsb,3,Stuck,b,false,false,0,0,1,"),
            StartsWith("mixed.xsb,1,Easy,c,false,false,0,0,,"),
            StartsWith("mixed.xsb,1,Easy,'=f,true,true,2,1,,")));
    EXPECT_THAT(ran.err, HasSubstr("class.csv:6: d: mixed.xsb: there is no level 9"));
    EXPECT_THAT(ran.err, HasSubstr("class.csv:7: e: expected name,level,moves"));

    const std::string piped = " | sokoscope verify mixed.xsb --solutions - --level 1";
    EXPECT_EQ(run("printf 'a,1,r\\nb,3,l\\n'" + piped).status, 0);
    expect_refused("printf 'a,1,r\\n\"b,1,r'" + piped, ":2: a quote is never closed");
    expect_refused("printf 'b,3,l'" + piped, "no solution to check");
}

TEST_F(Verify, ReadsAClassAsSpreadsheetsAndFormsSaveIt) {
    for (const char* table :
         {"Last, F;1;R\n", "Last, F\t1.0\tR\n", "student;level;answer\nLast, F;１;R\n",
          "sep=|\nLast, F|1|R\n", "Week 3, Sokoban;;\n\nname;level;moves\nLast, F;1;r,l,r\n",
          "Week 3\n\"Last, F\",1,['Right', 'Left', 'Right']\n",
          "Time,Moves,Level,Name,Note\n9:05,R,1,\"Last, F\",\n"}) {
        folder.write("class.csv", table);
        const Ran ran = run("sokoscope verify mixed.xsb --solutions class.csv --output json");
        EXPECT_EQ(ran.status, 0) << table;
        expect_fields(ran.record(), R"({"name": "Last, F", "level": 1, "solved": true})");
    }
    expect_refused(
        "printf 'name,level,moves\\na,1,rl,l' | sokoscope verify mixed.xsb --solutions -",
        "not 4 cells");
}

TEST_F(Hint, LeadsToAWinPushByPush) {
    std::string moves;
    const auto hint = [&] {
        return run("sokoscope hint one.txt --output json --moves '" + moves + "'");
    };
    for (int push = 0; push < 10 && hint().record()["status"] == "winnable"; ++push) {
        moves += hint().record()["next"].get<std::string>();
    }
    expect_fields(hint().record(), R"({"status": "solved", "next": null})");
    EXPECT_EQ(hint().status, 0);
}

TEST_F(Hint, NamesThePushThatLostOrAdmitsNotKnowing) {
    const Ran lost = run("sokoscope hint seven.txt --moves RR --output json");
    EXPECT_EQ(lost.status, 0);
    expect_fields(lost.record(),
                  R"({"status": "lost", "last_winnable_push": 1, "first_lost_push": 2})");
    const Ran unknown = run("sokoscope hint seven.txt --max-expansions 1 --output json");
    EXPECT_EQ(unknown.status, 1);
    expect_fields(unknown.record(), R"({"status": "unknown", "first_lost_push": null})");
    expect_refused("sokoscope hint seven.txt --moves u", "move 1 is blocked");
}

TEST_F(Hint, GivesTheCulpritsOfALossAndTheIdeaOfAPush) {
    const std::string hint = R"(printf '######\n#@$ .#\n# $. #\n######\n' | sokoscope hint - )";
    expect_fields(run(hint + "--output json").record(), R"({"culprits": null})");
    EXPECT_THAT(run(hint).out, testing::HasSubstr("stage 1: Fill the goals"));
    expect_fields(run(hint + "--output json").record(),
                  R"({"pushes_possible": 2, "pushes_winning": 2})");
    EXPECT_EQ(run(hint + "--output json").record()["stages"].back()["board"].size(), 4);
    expect_fields(run(hint + "--moves dRR --output json").record(),
                  R"({"idea": null, "culprits": ["######", "#   .#", "#  +$#", "######"]})");
}

TEST_F(Hint, TakesItsPlanFromASolutionFileBesideTheLevel) {
    const std::string hint = "sokoscope hint " +
                             (cavepacker_folder() / "xsokoban0029.sok").string() +
                             " --max-expansions 1 --output json";
    expect_fields(run(hint).record(), R"({"status": "winnable", "pushes_winning": null})");
    EXPECT_EQ(run(hint).record()["stages"].size(), 6);
}

TEST_F(Hint, GivesTheBestTryOnlyWhenNoVerdictIsKnown) {
    expect_fields(run("sokoscope hint seven.txt --output json").record(), R"({"best_try": null})");
    const Level level = unsolved_level();
    folder.write("hard.xsb", to_grid(level.board, level.start).to_symbols());
    const Ran ran = run("sokoscope hint hard.xsb --max-expansions 20000 --threads 1 --output json");
    EXPECT_EQ(ran.status, 1);
    expect_fields(ran.record(), R"({"status": "unknown", "next": null})");
    EXPECT_THAT(ran.out, testing::HasSubstr("unproved"));
    const std::string moves = ran.record().at("best_try");
    EXPECT_EQ(run("sokoscope hint hard.xsb --max-expansions 1 --moves " + moves).status, 1);
}

TEST_F(Shorten, GivesAShorterSolutionOrTheSame) {
    const std::string shorten = "sokoscope shorten seven.txt --moves ";
    const std::string longer = "RlrurrddddlDRuuuuLLLrdRDrddlLdllUUdR";
    const Ran ran = run(shorten + longer + " --output json");
    EXPECT_EQ(ran.status, 0);
    expect_fields(ran.record(), R"({"status": "shortened", "moves": 34, "pushes": 12,
        "moves_before": 36, "optimal": "moves"})");
    const std::string best = ran.record()["solution"];
    EXPECT_EQ(run("sokoscope verify seven.txt --optimal moves --moves " + best).status, 0);
    EXPECT_EQ(run(shorten + best + " --metric pushes --output lurd").out, best + "\n");
    expect_fields(run(shorten + longer + " --time-limit 0 --output json").record(),
                  R"({"optimal": "none"})");
}

TEST_F(Shorten, RefusesMovesThatAreNoSolution) {
    expect_refused("sokoscope shorten seven.txt --moves R", "do not solve the level");
    expect_refused("sokoscope shorten seven.txt --moves u", "move 1 is blocked");
    expect_refused("sokoscope shorten seven.txt", "--moves");
    expect_refused("sokoscope shorten one.txt --moves r --metric cost", "--metric");
}

TEST_F(Compare, ClimbsTheLadderOfRules) {
    const Ran ran = run("sokoscope compare seven.txt --metric pushes --prune freeze --output json");
    EXPECT_EQ(ran.status, 0);
    std::vector<std::string> ladder;
    for (const auto& record : ran.records()) {
        ladder.push_back(record["prune"]);
        expect_fields(record, R"({"algorithm": "bfs", "metric": "pushes", "pushes": 12})");
    }
    EXPECT_THAT(ladder,
                testing::ElementsAre("none", "corners", "corners,squares", "corners,squares,freeze",
                                     "corners,squares,freeze,matching", "all", "freeze"));
    EXPECT_GT(ran.records().at(0)["visited"], ran.records().at(1)["visited"]);
    EXPECT_EQ(run("sokoscope compare seven.txt --max-expansions 9").status, 1);
    expect_refused("sokoscope compare seven.txt --algorithm auto", "auto has no steps");
}

TEST_F(Grade, FindsTheRulesThatAStudentUsed) {
    const std::string layers =
        run("sokoscope solve seven.txt --algorithm bfs --prune none --max-expansions 3000 "
            "--output json")
            .record()["layers"]
            .dump();
    const std::string graded =
        "sokoscope grade seven.txt --depth 11 --output json --layers $(echo " + layers +
        " | tr -d '[]' | cut -d, -f1-12)";
    EXPECT_EQ(run(graded + " --prune none").status, 0);
    expect_fields(run(graded + " --prune none").record(),
                  R"({"match": true, "first_difference": null, "likely_cause": null})");
    EXPECT_EQ(run(graded).status, 1);
    expect_fields(run(graded).record(), R"({"match": false, "likely_cause": "prune:none"})");
    expect_refused("sokoscope grade seven.txt --layers 1,,2", "--layers: expected");
}

TEST_F(Generate, MakesSolvableLevelsOfTheSizeAskedFor) {
    const std::string made = "sokoscope generate --seed 7 --count 3 --size 7x6 --min-pushes 5";
    EXPECT_EQ(run(made).out, run(made).out);
    const auto listed = run(made + " | sokoscope list - --output json").records();
    ASSERT_EQ(listed.size(), 3);
    expect_fields(listed[2],
                  R"({"title": "Seed 7, level 3", "width": 7, "height": 6, "boxes": 2})");
    for (const auto& solved :
         run(made + " | sokoscope solve - --metric pushes --output json").records()) {
        EXPECT_GE(solved["pushes"].get<int>(), 5);
    }
    expect_refused("sokoscope generate", "--seed is required");
    expect_refused("sokoscope generate --seed 1 --size 5x5 --boxes 30", "boxes");
}

TEST_F(Grade, ReadsCountsAsProgramsPrintThem) {
    const std::string grade = "sokoscope grade one.txt --layers ";
    for (const char* counts :
         {"'[1, 1, 1, 2]'", "'1 1  1 2'", "$'1\\n1\\r\\n1\\n2\\n'", "1,1,1,2,"}) {
        EXPECT_EQ(run(grade + counts).out, run(grade + "1,1,1,2").out) << counts;
    }
    expect_refused(grade + "'512 1,024'", "either by commas or by spaces");
    expect_refused(grade + "1,,2", "a whole number");
}

}  // namespace
}  // namespace sokoscope::test
