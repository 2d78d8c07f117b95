#include <csignal>

#include "cli/shell.h"
#include "support/cavepacker.h"

namespace sokoscope::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

class Terminal : public Shell {
protected:
    // Both outputs go to a pseudo-terminal, and from there to `out`.
    Ran run_on_terminal(const std::string& command) const {
        return run("script --quiet --return --command '" + command + "' /dev/null");
    }

    // Breadth-first search solves the first level at once, and cannot finish the second.
    std::string long_search() const {
        folder.write(
            "hall.xsb",
            "#####\n#@$.#\n#####\n\n############\n#@         #\n# $ $ $ $  #\n#  $ $ $ $ #\n"
            "#          #\n#          #\n#          #\n#  ........#\n############\n");
        return "sokoscope solve hall.xsb --algorithm bfs --output length";
    }
};

TEST_F(Terminal, ShowsAProgressBarAndWipesIt) {
    const std::string search = long_search() + " --time-limit 1";
    const Ran ran = run_on_terminal(search);
    EXPECT_THAT(ran.out, HasSubstr("] 2 of 2: "));
    EXPECT_THAT(ran.out, HasSubstr("\r\x1b[Ksokoscope: warning: "));
    EXPECT_THAT(run(search).err, Not(HasSubstr("\r")));
}

TEST_F(Terminal, GradingShowsItsProgressToo) {
    long_search();
    const Ran ran = run_on_terminal(
        "sokoscope grade hall.xsb --level 2 --algorithm dfs --prune none --layers 1,2 --time-limit "
        "1");
    EXPECT_THAT(ran.out, HasSubstr("] the search that was set, depth 0"));
    EXPECT_EQ(ran.status, 1);
}

TEST_F(Terminal, CtrlCEndsASearchAndKeepsTheResultsSoFar) {
    const Ran ran = run("set -m\n" + long_search() +
                        " > results &\n"
                        "until [ -s results ]; do sleep 0.05; done\n"
                        "kill -INT $!; wait $!");
    EXPECT_EQ(ran.status, 128 + SIGINT);
    EXPECT_EQ(contents_of(folder.path() / "results"), "1\n");
}

TEST_F(Terminal, CtrlCLeavesNoBarBehind) {
    const Ran ran =
        run("(until grep -qs expanded screen; do sleep 0.05; done; printf '\\003') |\n"
            "script --quiet --return --flush --command 'exec " +
            long_search() + "' screen");
    EXPECT_EQ(ran.status, 128 + SIGINT);
    EXPECT_THAT(ran.out, EndsWith("\r\x1b[K"));
}

TEST_F(Terminal, CtrlCEndsShorteningWithItsBestSoFar) {
    const std::string level = cavepacker_files("xsokoban").at(0).string();
    const Ran ran =
        run("sokoscope solve " + level +
            " --metric any --output lurd > moves\n"
            "(until grep -qs expanded screen; do sleep 0.05; done; printf '\\003') |\n"
            "script --quiet --return --flush --command 'exec sokoscope shorten " +
            level + " --moves $(cat moves) --time-limit 600 --output lurd > shorter' screen");
    EXPECT_EQ(ran.status, 128 + SIGINT);
    EXPECT_EQ(run("sokoscope verify " + level + " --moves $(cat shorter)").status, 0);
}

TEST_F(Terminal, AClosedPipeEndsTheProgramQuietly) {
    run("for n in $(seq 3000); do printf '1 3\\nS0E\\n'; done > many.txt");
    const std::string piped = "sokoscope list many.txt --output json | head -n 1";
    const Ran ran = run("env --default-signal=PIPE " + piped);
    EXPECT_EQ(ran.status, 128 + SIGPIPE);
    EXPECT_EQ(ran.err, "");
    EXPECT_EQ(ran.record()["level"], 1);
    EXPECT_EQ(run("env --ignore-signal=PIPE " + piped).status, 2);
}

TEST_F(Terminal, AFullDiskIsAnError) {
    expect_refused("sokoscope solve one.txt > /dev/full", "cannot write to standard output");
}

class AwkwardTitle : public Terminal {
protected:
    AwkwardTitle() {
        folder.write("\x1b[31m.json",
                     R"({"=SUM(1) %s ## {} \u001b[2J\u009b\u202e": ["#####", "#@$.#", "#####"]})");
    }
};

TEST_F(AwkwardTitle, IsNoEscapeInAnyOutput) {
    for (const std::string command :
         {"solve", "solve --output json", "solve --output csv", "list", "list --output json",
          "verify --moves r", "verify --moves r --output csv", "hint", "shorten --moves r",
          "compare", "compare --output csv", "grade --layers 1", "convert --to xsb",
          "convert --to json", "convert --to slc", "convert --to sok"}) {
        const Ran ran = run_on_terminal("TERM=dumb sokoscope " + command + " *.json");
        EXPECT_EQ(ran.status, 0) << command;
        EXPECT_THAT(ran.out, HasSubstr("=SUM(1) %s ## {}")) << command;
        for (const char* control : {"\x1b", "\xc2\x9b", "\xe2\x80\xae"}) {
            EXPECT_THAT(ran.out, Not(HasSubstr(control))) << command;
        }
    }
    EXPECT_THAT(run("sokoscope solve *.json --level 2").err, HasSubstr("\xef\xbf\xbd[31m.json"));
}

TEST_F(AwkwardTitle, IsNoFormulaInCsvAndIsExactInJson) {
    EXPECT_THAT(run("sokoscope solve *.json --output csv").out, HasSubstr(",1,'=SUM(1) %s"));
    EXPECT_EQ(run("sokoscope list *.json --output json").record()["file"], "\x1b[31m.json");
}

}  // namespace
}  // namespace sokoscope::test
