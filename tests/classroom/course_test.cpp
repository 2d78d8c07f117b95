#include <gmock/gmock.h>

#include "classroom/course/gradebook.h"
#include "classroom/course/hand_ins.h"
#include "formats/error.h"
#include "support/scratch_folder.h"

namespace sokoscope::test {
namespace {

// Each student as "name id: levels".
std::vector<std::string> students_in_zip(const std::vector<TextFile>& files) {
    const ScratchFolder folder;
    std::vector<std::string> students;
    for (const HandIn& hand_in : read_hand_ins({folder.write("class.zip", zip_of(files))})) {
        std::string& words = students.emplace_back(hand_in.person.name);
        words += (hand_in.person.labels.empty() ? "" : " " + hand_in.person.labels[0].value) + ":";
        for (const auto& [level, file] : hand_in.traces) {
            try {
                words += " " + std::to_string(level) + "=" + file.read(100);
            } catch (const FormatError&) {
                words += " broken";
            }
        }
    }
    return students;
}

TEST(HandIns, AreFoundInZipsAsPeopleAndSitesMakeThem) {
    using testing::ElementsAre;
    EXPECT_THAT(students_in_zip({{"hw/s10/1.txt", "a"},
                                 {"hw/s9/out/trace-02.log", "b"},
                                 {"hw/s9/bfs2.py", ""},
                                 {"__MACOSX/hw/s9/._1.txt", ""},
                                 {"hw/notes.txt", ""}}),
                ElementsAre("s9: 2=b", "s10: 1=a"));
    EXPECT_THAT(students_in_zip({{"Zoë Ré_17_assignsubmission_file_/1.txt", "a"},
                                 {"Al_5_assignsubmission_file_2.txt", "b"}}),
                ElementsAre("Al 5: 2=b", "Zoë Ré 17: 1=a"));
    const std::string own = zip_of(std::vector<TextFile>{{"traces/1.txt", "a"}});
    EXPECT_THAT(students_in_zip({{"al_LATE_5_900_hw4.zip", own},
                                 {"bo_6_901_3-1.txt", "b"},
                                 {"cy_7_902_hw4.zip", own.substr(0, 30)}}),
                ElementsAre("al 5: 1=a", "bo 6: 3=b", "cy 7:"));
    EXPECT_THAT(students_in_zip({{"1.txt", "a"}, {"2.txt", std::string(200, 'u')}}),
                ElementsAre("class: 1=a broken"));
    EXPECT_THAT(students_in_zip({{"al/bfs/1.txt", "a"}, {"al/dfs/1.txt", "b"}, {"bo/1.txt", "c"}}),
                ElementsAre("al: broken", "bo: 1=c"));
}

TEST(Feedback, HasASafeNameForEachStudent) {
    const std::vector<StudentMark> marks{{{"../a/b"}}, {{"Al"}}, {{"al"}}, {{"con"}}};
    EXPECT_THAT(feedback_names(marks),
                testing::ElementsAre("_._a_b.txt", "Al.txt", "al (2).txt", "_con.txt"));
}

TEST(Score, RanksWasteAboveWrongAndNeverRewardsAMissingTrace) {
    const LevelGrade right{.verdict = Verdict::right};
    const LevelGrade wasteful{.verdict = Verdict::wasteful,
                              .faults = {{.harm = Harm::wastes_work, .cause = "unknown"}},
                              .states = 9};
    const LevelGrade wrong{
        .verdict = Verdict::wrong, .faults = {{.cause = "unknown"}}, .states = 9};
    const LevelGrade missing{.doubt = "missing"};
    const auto score = [](const LevelGrade& most, const LevelGrade& last) {
        ProgramGrade grade{std::vector(20, most)};
        grade.levels.push_back(last);
        return score_of(grade, {});
    };
    EXPECT_GT(score(right, right), score(right, wasteful));
    EXPECT_GT(score(wasteful, wasteful), score(right, wrong));
    EXPECT_GE(score(right, wrong), score(right, missing));
    EXPECT_GT(score(wrong, wrong), 0);
    EXPECT_EQ(score(missing, missing), 0);
}

}  // namespace
}  // namespace sokoscope::test
