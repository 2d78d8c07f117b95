#include "cli/shell.h"
#include "support/examples.h"

namespace sokoscope::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Course : public Shell {
protected:
    Course() { folder.write("two.xsb", "#####\n#@$.#\n#####\n\n#####\n#$@.#\n#####\n"); }
};

TEST_F(Course, ReadsExportsAsTheyComeAndKeepsTheirIds) {
    folder.write("site.csv", "ID,Student,Level,Solution\n007,Zoë,1,R\n8,Al,2,Not Found\n");
    Ran ran = run("sokoscope verify two.xsb --solutions site.csv --output csv");
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, StartsWith("\xEF\xBB\xBF"
                                    "file,level,title,name,ID,legal"));
    EXPECT_THAT(ran.out, HasSubstr(",Zoë,007,true,"));

    folder.write("quiz.csv",
                 "Surname,First name,Email address,Response 1,Response 2\n"
                 "Byron,Ada,ada@example.org,R,Impossible\nOverall average,,,,\n");
    ran = run("sokoscope verify two.xsb --solutions quiz.csv --output json");
    ASSERT_EQ(ran.records().size(), 2U);
    expect_fields(ran.records()[1], R"({"name": "Ada Byron", "Email address": "ada@example.org",
        "level": 2, "passed": true})");
}

TEST_F(Course, HoldsEachStudentToTheirOwnLevel) {
    folder.write("list.csv", "Name;E-mail\nAda;a@example.org\nBo;b@example.org\n");
    folder.write("quiz.csv", "Email address,Response 1\nB@example.org,-1\na@example.org,R\n");
    EXPECT_EQ(run("sokoscope verify two.xsb --solutions quiz.csv --roster list.csv").status, 0);
    const Ran ran = run("echo Bo,1,R | sokoscope verify two.xsb --solutions - --roster list.csv");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, HasSubstr("was given level 2"));
}

TEST_F(Course, ChecksTheLengthsOfAContest) {
    ASSERT_EQ(run("sokoscope generate --contest --seed 1 --count 10 --size 9x8 > cases.txt && "
                  "sokoscope solve cases.txt --metric moves --output length > right.txt")
                  .status,
              0);
    const auto verified = [&](const std::string& filter) {
        return run(filter + " right.txt | sokoscope verify cases.txt --lengths -");
    };
    EXPECT_EQ(verified("cat").status, 0);
    EXPECT_THAT(verified("head -3").out, HasSubstr("Case 4: The output ends"));
    EXPECT_EQ(verified("head -3").status, 1);
    EXPECT_THAT(verified("awk '{print ($1 < 0 ? -1 : $1 + 1)}'").out, HasSubstr("one too large"));
    EXPECT_THAT(verified("sed '9s/.*/-1/'").out, StartsWith("Case 9: The answer is"));
    EXPECT_THAT(verified("sed '2s/.*/two/'").err, HasSubstr(":2: expected a number"));
}

TEST_F(Course, TakesCornersAndWallRunsForDeadSquares) {
    const std::string grade =
        "cd " + source_path("tests/data/marking").string() +
        " && sokoscope grade two-rule-squares.xsb --dead two-rule-squares.txt";
    EXPECT_EQ(run(grade).status, 0);
    EXPECT_EQ(run(grade + " --dead-by wall-runs").status, 0);
    EXPECT_EQ(run(grade + " --dead-by rules").status, 1);
}

class Mark : public Shell {
protected:
    // Ada is right, Bo leaves the start unmarked, and Cy's files are broken.
    Mark() {
        run("mkdir -p class/{Ada,Bo,Cy,Di}; for n in 1 2; do "
            "sokoscope solve levels/traps.sok --level $n --algorithm bfs --trace class/Ada/$n.txt; "
            "done; "
            "sed '3a du' class/Ada/1.txt > class/Bo/1.txt; sed '5a ud' class/Ada/2.txt > "
            "class/Bo/2.txt; "
            "echo ... > class/Cy/1.txt; head -c 999 /bin/sh > class/Cy/2.txt");
    }

    Ran marked(const std::string& rest) const {
        return run("sokoscope mark levels/traps.sok --level 1-2 " + rest);
    }
};

TEST_F(Mark, ScoresEveryStudentWhateverTheOthersHandIn) {
    const Ran ran = marked("class --output json --feedback out");
    EXPECT_EQ(ran.status, 1);
    ASSERT_EQ(ran.records().size(), 4U) << ran.err;
    expect_fields(ran.records()[0], R"({"student": "Ada", "score": 100, "causes": []})");
    expect_fields(ran.records()[1],
                  R"({"student": "Bo", "score": 85, "causes": ["start-unmarked"]})");
    expect_fields(ran.records()[2], R"({"student": "Cy", "score": 0, "verdict": "cannot-judge"})");
    expect_fields(ran.records()[3], R"({"student": "Di", "score": 0})");
    EXPECT_THAT(run("cat out/Bo.txt").out,
                testing::AllOf(HasSubstr("#@   #"), HasSubstr("Mark the start")));
    EXPECT_THAT(marked("class --points wasteful=70 --output csv").out,
                HasSubstr("\nBo,70,start-unmarked,"));
    expect_refused("sokoscope mark levels/traps.sok class --points wrong=90", "must not rise");
    expect_refused("sokoscope mark levels/traps.sok mixed.xsb", "neither a folder nor a zip");
}

TEST_F(Mark, TakesEachStudentsOwnLevelsAndARunOverManyCases) {
    folder.write("own/Ada.xsb", "#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n");
    folder.write("run/Ada/trace.txt", "1 1 1 2\n1\n1 1 1 2\n1 2 1 3\n2\n");
    expect_fields(run("sokoscope mark own run --own-levels --output json").record(),
                  R"({"score": 100, "levels": ["right", "right"]})");
    EXPECT_EQ(
        run("sokoscope grade own/Ada.xsb --trace run/Ada/trace.txt --output json").records().size(),
        2U);
}

TEST_F(Mark, KeepsTheIdsOfACourseSiteAndOfARoster) {
    run("mkdir site; cp -r class/Ada 'site/Zoë Ré_17_assignsubmission_file'; "
        "for n in 1 2; do cp class/Bo/$n.txt site/=bo_LATE_23_9001_$n-1.txt; done");
    EXPECT_THAT(marked("site --output csv").lines(),
                testing::ElementsAre(StartsWith("\xEF\xBB\xBFstudent,id,score,"),
                                     StartsWith("'=bo,23,85,"), StartsWith("Zoë Ré,17,100,")));
    folder.write("list.csv",
                 "Identifier,Full name,Email address\nParticipant 17,Z,z@example.org\nParticipant "
                 "5,Al,al@example.org\n");
    const Ran ran = marked("site --roster list.csv --output csv");
    EXPECT_THAT(ran.out, HasSubstr("\nZ,,Participant 17,z@example.org,100,"));
    EXPECT_THAT(ran.out, HasSubstr("\nAl,,Participant 5,al@example.org,0,"));
    EXPECT_THAT(ran.err, HasSubstr("=bo is not on this list"));
}

}  // namespace
}  // namespace sokoscope::test
