#include "cli/shell.h"

namespace sokoscope::test {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;
using testing::StartsWith;

class Pictures : public Shell {
protected:
    std::string picture_from(const std::string& command, const std::string& name) const {
        const Ran ran = run(command + ' ' + name);
        EXPECT_EQ(ran.status, 0) << command;
        EXPECT_EQ(ran.out + ran.err, "") << command;
        return contents_of(folder.path() / name);
    }

    std::string screenshot_with(const std::string& options) const {
        return picture_from("sokoscope --size 640x360 --after 9 " + options + " --screenshot",
                            "a.png");
    }
};

TEST_F(Pictures, WithNoDisplayOneLineSaysWhatElseToDo) {
    const Ran ran = run("env -u XDG_RUNTIME_DIR sokoscope");
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(lines_of(ran.err), testing::ElementsAre(testing::HasSubstr("--screenshot")));
}

TEST_F(Pictures, ARaceIsTwoToSixWholeSearches) {
    EXPECT_EQ(run("sokoscope --race bfs:moves:none/dfs:pushes:all --screenshot a.png").status, 0);
    for (const std::string race :
         {"bfs:moves:none", "bfs:moves/dfs:moves", "bfs:any:all/dfs:moves:all", "/"}) {
        expect_refused("sokoscope --race " + race, "two to six searches");
    }
}

TEST_F(Pictures, AScreenshotNeedsNoDisplayAndLeavesNoState) {
    // A PNG's header gives the width and the height.
    EXPECT_EQ(screenshot_with("").substr(16, 8), std::string("\0\0\x02\x80\0\0\x01\x68", 8));
    run("sokoscope hint one.txt; sokoscope --mode play --moves r --size 320x200 --screenshot "
        "a.png");
    // Fontconfig may keep a cache of its own there.
    EXPECT_EQ(run("find . -path './.home/*sokoscope*'").out, "");
}

TEST_F(Pictures, TheWindowsOptionsAreChecked) {
    expect_refused("sokoscope", "--screenshot");
    expect_refused("sokoscope --size 1280", "--size: expected WIDTHxHEIGHT");
    expect_refused("sokoscope --mode sleep", "expected watch|play|edit|compare|lessons");
    expect_refused("sokoscope --overlays dead,heat", "expected dead|boxes|frontier|path");
    expect_refused("sokoscope --scale 9", "--scale: expected a number from 0.75 to 2");
    expect_refused("sokoscope --metric any", "--metric any needs");
    expect_refused("sokoscope --view plan", "needs --algorithm auto");
    expect_refused("sokoscope mixed.xsb --level 2 --screenshot a.png", "mixed.xsb:6: level 2");
    expect_refused("sokoscope --moves u --screenshot a.png", "move 1 is blocked");
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "a.png"));
    EXPECT_THAT(run("sokoscope --version").out,
                MatchesRegex("sokoscope [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST_F(Pictures, AScreenshotThatCannotShowItsSceneIsNotSaved) {
    const Ran interrupted =
        run("timeout --preserve-status --signal=INT 1 sokoscope seven.txt --keep-duplicates "
            "--after 4000000000 --screenshot a.png");
    EXPECT_EQ(interrupted.status, 130);
    expect_refused(
        R"(printf '\x89PNG\r\n\x1a\nbroken' >bad.png; sokoscope bad.png --screenshot a.png)",
        "bad.png");
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "a.png"));
}

TEST_F(Pictures, RenderDrawsEachSubject) {
    const std::string render = "sokoscope render one.txt ";
    const std::string board = picture_from(render + "-o", "a.png");
    EXPECT_THAT(board, StartsWith("\x89PNG"));
    EXPECT_TRUE(picture_from(render + "--show board -o", "a.PNG") == board);
    for (const char* other :
         {"--show dead", "--show solution", "--show search", "--show solver", "--theme light"}) {
        EXPECT_TRUE(picture_from(render + other + " -o", "a.png") != board) << other;
    }
    EXPECT_THAT(picture_from(render + "--algorithm auto -o", "a.gif"), StartsWith("GIF89a"));
    EXPECT_THAT(picture_from(render + "--show search -o", "a.gif"), StartsWith("GIF89a"));
    EXPECT_THAT(picture_from(render + "--show solver -o", "a.gif"), StartsWith("GIF89a"));
}

TEST_F(Pictures, RenderSaysWhyItHasNothingToShow) {
    const Ran stuck = run("sokoscope render mixed.xsb --level 3 --show solution -o a.gif");
    EXPECT_EQ(stuck.status, 1);
    EXPECT_THAT(stuck.err, HasSubstr("proved unsolvable"));
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "a.gif"));
    EXPECT_EQ(run("sokoscope render seven.txt --show search --max-expansions 5 -o a.png").status,
              1);
    EXPECT_EQ(run("sokoscope render seven.txt --show solver --max-expansions 2 -o a.png").status,
              1);
    expect_refused("sokoscope render one.txt --show solver --algorithm bfs -o a.png",
                   "use --show search");
    expect_refused("sokoscope render one.txt -o a.bmp", "must end in .png or .gif");
    expect_refused("sokoscope render one.txt --moves u -o a.gif", "move 1 is blocked");
}

}  // namespace
}  // namespace sokoscope::test
