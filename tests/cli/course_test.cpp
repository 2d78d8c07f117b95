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

}  // namespace
}  // namespace sokoscope::test
