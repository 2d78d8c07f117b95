#include "cli/shell.h"

namespace sokoscope::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

using Solve = Shell;

TEST_F(Solve, RunningOutOfMemoryIsALimitLikeAnyOther) {
    const Ran ran =
        run("echo '#@$.#' > easy.xsb; ulimit -v 200000; sokoscope solve seven.txt easy.xsb "
            "--algorithm bfs --keep-duplicates --memory-limit 4000 --output length");
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.out, "?\n1\n");
    EXPECT_THAT(ran.err, testing::HasSubstr("stopped at the memory limit"));
}

TEST_F(Solve, GivesTheKnownCountsAndStopsAtALimit) {
    const Ran ran = run(
        "sokoscope solve seven.txt --algorithm bfs --prune corners,squares --max-expansions 4027 "
        "--output json");
    EXPECT_EQ(ran.status, 1);
    expect_fields(ran.record(), R"({"file": "seven.txt", "level": 1, "title": "", "status": "limit",
        "solution": null, "moves": null, "pushes": null, "optimal": "none", "expanded": 4027,
        "generated": 10524, "visited": 5006, "frontier": 979, "duplicates": 5105,
        "pruned": {"corners": 387, "squares": 27, "freeze": 0, "matching": 0, "corral": 0},
        "message": "stopped at the expansion limit"})");
    EXPECT_EQ(ran.record()["layers"][2], 4);
}

TEST_F(Solve, FollowsTheOrderOfSuccessors) {
    const Ran ran =
        run("sokoscope solve seven.txt --algorithm bfs --order durl --output lurd | tr A-Z a-z");
    EXPECT_EQ(ran.out, "rurrddddldruuuulllrdrdrddlldlluudr\n");
}

TEST_F(Solve, SaysWhatItsSolutionIsTheFewestOf) {
    const auto solved = [&](const std::string& options) {
        return run("sokoscope solve seven.txt --output json " + options).record();
    };
    expect_fields(solved(""), R"({"status": "solved", "moves": 34, "optimal": "moves"})");
    expect_fields(solved("--metric pushes"), R"({"pushes": 12, "optimal": "pushes"})");
    expect_fields(solved("--algorithm astar"), R"({"moves": 34, "optimal": "moves"})");
    expect_fields(solved("--algorithm greedy"), R"({"status": "solved", "optimal": "none"})");
    EXPECT_EQ(solved("--metric any --threads 1")["status"], "solved");
    EXPECT_FALSE(solved("").contains("layers"));
}

TEST_F(Solve, AnswersAContestFromStandardInput) {
    const Ran ran = run(
        "(cat one.txt; printf '1 3\\n0SE\\n'; cat one.txt) | sokoscope solve - --output length");
    EXPECT_EQ(ran.out, "11\n-1\n11\n");
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(run("sokoscope solve seven.txt one.txt --output length --metric pushes").out,
              "12\n3\n");
}

TEST_F(Solve, NeverPrintsMinusOneForASearchCutShort) {
    const std::string endless = "--algorithm bfs --prune none --keep-duplicates ";
    for (const std::string& limit : {std::string("--max-expansions 1"),
                                     endless + "--memory-limit 4", endless + "--time-limit 0.05"}) {
        const Ran ran = run("sokoscope solve seven.txt --output length " + limit);
        EXPECT_EQ(ran.out, "?\n") << limit;
        EXPECT_EQ(ran.status, 1) << limit;
        EXPECT_THAT(ran.err, HasSubstr(" limit")) << limit;
    }
}

TEST_F(Solve, GoesOnPastABadLevelAndABadFile) {
    const Ran ran = run("sokoscope solve missing.xsb mixed.xsb --output length");
    EXPECT_EQ(ran.out, "1\n?\n-1\n");
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("missing.xsb"));
    EXPECT_THAT(ran.err, HasSubstr("mixed.xsb:6: level 2: the level has no player"));
    expect_fields(run("sokoscope solve mixed.xsb --level 2 --output json").record(),
                  R"({"status": "invalid", "level": 2, "message": "the level has no player"})");
}

TEST_F(Solve, TheHighestStatusWins) {
    EXPECT_EQ(run("sokoscope solve mixed.xsb --level 3").status, 0);
    EXPECT_EQ(run("sokoscope solve mixed.xsb seven.txt --max-expansions 2").status, 2);
}

TEST_F(Solve, CountsLevelsOnThroughAFolder) {
    const Ran ran =
        run("mkdir set; cp mixed.xsb set/2.xsb; cp one.txt set/10.txt; echo Hello > set/README\n"
            "sokoscope solve set --level 3-4 --output json");
    EXPECT_EQ(ran.status, 0);
    expect_fields(ran.records().at(0), R"({"file": "set/2.xsb", "level": 3, "title": "Stuck"})");
    expect_fields(ran.records().at(1), R"({"file": "set/10.txt", "level": 1, "moves": 11})");
}

TEST_F(Solve, WritesCsvWithAColumnForEachRule) {
    const auto lines = run("sokoscope solve mixed.xsb --algorithm bfs --output csv").lines();
    ASSERT_EQ(lines.size(), 4);
    EXPECT_EQ(lines[0],
              "file,level,title,status,solution,moves,pushes,optimal,seconds,expanded,generated,"
              "visited,frontier,duplicates,pruned_corners,pruned_squares,pruned_freeze,"
              "pruned_matching,pruned_corral,message,memory_bytes,cost,engine");
    EXPECT_THAT(lines[1], StartsWith("mixed.xsb,1,Easy,solved,R,1,1,moves,"));
    EXPECT_THAT(lines[1], HasSubstr(",\"solved in 1 move, 1 push (fewest moves)\","));
    EXPECT_THAT(lines[2], StartsWith("mixed.xsb,2,Nobody,invalid,,,,none,"));
}

TEST_F(Solve, WarnsOnStandardErrorOnly) {
    const Ran ran = run("printf '######\\n#@$..#\\n######\\n' | sokoscope solve - --output lurd");
    EXPECT_EQ(ran.out, "R\n");
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.err, HasSubstr("1 box, 2 goals"));
    EXPECT_THAT(run("sokoscope solve one.txt --prune none").err, HasSubstr("auto ignores"));
}

TEST_F(Solve, RefusesWhatMakesNoSense) {
    for (const auto& [options, words] : std::vector<std::pair<std::string, std::string>>{
             {"--algorithm bfs --metric any", "--metric any needs"},
             {"--keep-duplicates", "--keep-duplicates needs"},
             {"--output length --algorithm dfs", "dfs does not prove"},
             {"--output length --algorithm greedy", "greedy does not prove"},
             {"--output length --metric any", "--output length needs"},
             {"--output xml", "expected text|json|csv|length|lurd, not \"xml\""},
             {"--algorithm dijkstra", "--algorithm: expected"},
             {"--prune corners,walls", "--prune: expected"},
             {"--order uudl", "--order: expected"},
             {"--level 0", "--level: expected"},
             {"--level 3-2", "--level: expected"},
             {"--level 2", "there is no level 2, only 1 level"},
             {"--time-limit nan", "--time-limit: expected"},
             {"--time-limit -1", "--time-limit"},
             {"--max-expansions 99999999999999999999", "--max-expansions: expected"},
             {"--memory-limit 0", "--memory-limit: expected"},
             {"--threads 0", "--threads: expected"},
             {"--fast", "--fast"}}) {
        expect_refused("sokoscope solve one.txt " + options, words);
    }
    expect_refused("sokoscope solve", "PATH is required");
}

}  // namespace
}  // namespace sokoscope::test
