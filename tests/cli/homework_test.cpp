#include <fstream>

#include "cli/shell.h"

namespace sokoscope::test {
namespace {

using testing::HasSubstr;

class Homework : public Shell {
protected:
    Homework() {
        std::ofstream(folder.path() / "hall.xsb") << "######\n#@ $.#\n#    #\n######\n";
        std::ofstream(folder.path() / "heavy.xsb")
            << "1 9\n######\n# @ .#\n# $. #\n# $  #\n#    #\n######\n";
    }
};

TEST_F(Homework, OurOwnTraceHasALineForEachExpansionAndPasses) {
    for (const std::string search :
         {"", "--algorithm astar --metric cost", "--algorithm ids --metric pushes"}) {
        const auto solved =
            run("sokoscope solve heavy.xsb --output json --trace t.txt " + search).record();
        EXPECT_EQ(run("grep -vc '[.]' t.txt").out, solved["expanded"].dump() + "\n");
        const Ran ran = run("sokoscope grade heavy.xsb --output json --trace - < t.txt " + search);
        EXPECT_EQ(ran.status, 0);
        expect_fields(
            ran.record(),
            R"({"match": true, "fault": null, "line": null, "path": null, "likely_cause": null})");
    }
    expect_refused("sokoscope solve hall.xsb --trace ./hall.xsb", "also an input");
    expect_refused("sokoscope solve mixed.xsb --trace t.txt", "one level");
    expect_refused("sokoscope solve hall.xsb --algorithm auto --trace t.txt", "auto has no steps");
}

TEST_F(Homework, AFaultIsNamedInAnyEncoding) {
    for (const std::string encoding : {"UTF-8", "UTF-16"}) {
        const Ran ran =
            run(R"(printf 'Go\r\n-\r\nd\r\nr\r\ndr\r\ndrr\r\n...' | iconv -t )" + encoding +
                " > t.txt; sokoscope grade hall.xsb --trace t.txt --output json");
        EXPECT_EQ(ran.status, 1);
        expect_fields(
            ran.record(),
            R"({"match": false, "fault": "missed-state", "line": 6, "path": "rR", "likely_cause": "corner-on-goal", "skipped": 1})");
    }
    expect_refused("echo hello > t.txt; sokoscope grade hall.xsb --trace t.txt",
                   "t.txt: no line is a state");
    expect_refused("sokoscope grade hall.xsb --trace t.txt --layers 1", "give one of");
}

TEST_F(Homework, DeadSquaresAreWrittenAndMarked) {
    EXPECT_EQ(run("sokoscope render hall.xsb --show dead -o d.txt; cat d.txt").out,
              "######\n#X $.#\n#XXXX#\n######\n");
    const Ran ran =
        run("sed -i '2s/.*/#  X #/' d.txt; sokoscope grade hall.xsb --dead d.txt --output json");
    EXPECT_EQ(ran.status, 1);
    expect_fields(ran.record(), R"({"match": false, "unsound": [[2, 4]], "missed": [[2, 2]]})");
}

TEST_F(Homework, EverySearchThatClaimsTheLeastCostHasIt) {
    const auto by = [&](const std::string& search) {
        return run("sokoscope solve heavy.xsb --metric cost --output json " + search).record();
    };
    const auto best = by("--algorithm ucs");
    for (const std::string search :
         {"", "--algorithm astar", "--algorithm astar --heuristic misplaced"}) {
        expect_fields(by(search), R"({"optimal": "cost", "cost": )" + best["cost"].dump() + "}");
    }
    EXPECT_EQ(by("--algorithm astar --h-weight 1.5")["optimal"], "none");
    const auto shortest = by("--algorithm bfs");
    EXPECT_EQ(shortest["optimal"], "none");
    EXPECT_GT(shortest["cost"], best["cost"]);

    const auto verify = [&](const nlohmann::json& result, const std::string& metric) {
        return run("sokoscope verify heavy.xsb --optimal " + metric + " --moves " +
                   result["solution"].get<std::string>());
    };
    EXPECT_EQ(verify(best, "cost").status, 0);
    EXPECT_EQ(verify(best, "cost").err, "");
    EXPECT_EQ(verify(shortest, "cost").status, 1);
    EXPECT_THAT(verify(shortest, "moves").err, HasSubstr("weights of the boxes are ignored"));
    EXPECT_THAT(run("sokoscope solve heavy.xsb").err,
                HasSubstr("weights of the boxes are ignored"));
}

TEST_F(Homework, ImpossiblePassesOnlyWithProof) {
    const Ran ran =
        run(R"(printf 'a,3,-1\nb,3,Impossible\nc,3,No solution.\nd,1,impossible\n' > c.csv
        sokoscope verify mixed.xsb --solutions c.csv --optimal moves --output json)");
    ASSERT_EQ(ran.records().size(), 4);
    for (const auto& record : ran.records()) {
        EXPECT_EQ(record["passed"], record["level"] == 3) << record;
    }
    EXPECT_EQ(run("sokoscope verify mixed.xsb --level 3 --moves -1").status, 0);
    EXPECT_EQ(run("sokoscope verify seven.txt --moves Impossible --max-expansions 1").status, 1);
}

}  // namespace
}  // namespace sokoscope::test
