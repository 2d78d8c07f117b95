// The Windows program under wine, beside the Linux one.

#include <fmt/format.h>

#include <cstdlib>

#include "cli/shell.h"
#include "options/command_text.h"
#include "support/cavepacker.h"
#include "support/examples.h"

namespace sokoscope::test {
namespace {

using testing::HasSubstr;

// `soon COMMAND` tries it until it succeeds. `window` finds the program's and gives it the keys.
constexpr std::string_view window_tools = R"sh(
soon() { for _ in $(seq 300); do eval "$1" && return; sleep 0.2; done; echo "never: $1"; exit 1; }
window() { soon "xdotool search --onlyvisible --name '$1' windowfocus 2>/dev/null"; sleep 1; }
)sh";

class Wine : public Shell {
protected:
    Wine() {
        std::filesystem::create_symlink(source_path("build-windows/sokoscope.exe"),
                                        folder.path() / "sokoscope.exe");
    }

    // Here `sokoscope` is the Windows program.
    Ran on_windows(const std::string& script) const {
        return run(fmt::format("export PATH='{}':$PATH DISPLAY='{}' XAUTHORITY='{}'\n{}{}",
                               source_path("tests/wine").string(), std::getenv("DISPLAY"),
                               std::getenv("XAUTHORITY"), window_tools, script));
    }

    // A batch file, whose AppData folders are in the test's folder.
    void write_batch(const std::string& lines) const {
        folder.write(
            "go.bat",
            "@echo off\nset APPDATA=%CD%\\roaming\nset LOCALAPPDATA=%CD%\\local\n" + lines);
    }
};

TEST_F(Wine, GivesTheBytesAndTheStatusOfLinux) {
    run(fmt::format("mkdir -p 倉庫/склад; cp {}/microban01_000[1-5].sok 倉庫/склад",
                    cavepacker_folder().string()));
    for (const std::string command :
         {"--help", "solve 倉庫 --output lurd --threads 1",
          "solve seven.txt --algorithm astar --output lurd", "list 倉庫 mixed.xsb --output csv",
          "list - --output json < mixed.xsb",
          "convert levels/examples.sok --to slc -o 'é 📦.slc' && cat 'é 📦.slc'",
          "verify seven.txt --moves rurr", "generate --seed 7 --count 2",
          "render seven.txt -o a.png && cksum a.png", "solve 無.xsb",
          "solve $PWD/one.txt --output lurd", "solve --speed 3"}) {
        const Ran expected = run("sokoscope " + command);
        const Ran ran = on_windows("rm -f a.png *.slc; sokoscope " + command);
        EXPECT_NE(expected.out + expected.err, "") << command;
        EXPECT_EQ(ran.out, expected.out) << command;
        EXPECT_EQ(ran.err, expected.err) << command;
        EXPECT_EQ(ran.status, expected.status) << command;
    }
}

TEST_F(Wine, ServesCmdWithDrivesWildcardsAndPipes) {
    write_batch(
        "sokoscope solve %CD%\\*.TXT --output length\n"
        "sokoscope convert .\\levels\\ex*.sok --level 2 --to json | sokoscope solve - --output "
        "length\n"
        "sokoscope verify one.txt --moves r > NUL\n"
        "echo status %ERRORLEVEL%\n"
        "sokoscope convert - --to onebox -o mixed.xsb < mixed.xsb\n"
        "sokoscope list *.none\n"
        "sokoscope hint *.txt\n");
    const Ran ran = on_windows("wine cmd /c go.bat");
    EXPECT_EQ(ran.out, "11\n34\n11\nstatus 1\r\n");
    EXPECT_THAT(ran.err, HasSubstr("mixed.xsb: this file is also an input"));
    EXPECT_THAT(ran.err, HasSubstr("*.none: no file has such a name"));
    EXPECT_THAT(ran.err, HasSubstr("*.txt stands for 2 files"));
    EXPECT_EQ(ran.status, 2);
}

TEST_F(Wine, EndsQuietlyAtAClosedPipe) {
    run("for n in $(seq 3000); do printf '1 3\\nS0E\\n'; done > many.txt");
    const Ran ran = on_windows("sokoscope list many.txt --output json | head -n 1");
    EXPECT_EQ(ran.status, 141);
    EXPECT_EQ(ran.err, "");
}

TEST_F(Wine, OpensAFileByTheSystemsDialogThenPlaysSavesAndCopiesACommand) {
    folder.write("a & b.xsb", "######\n#@$ .#\n######\nTitle: 倉庫番\n");
    write_batch("sokoscope --mode play\n");
    const Ran ran = on_windows(R"sh(
        wine cmd /c go.bat &
        window Sokoscope; xdotool key ctrl+o; sleep 1; xdotool key ctrl+o
        window '^Open'; xdotool type "Z:${PWD//\//\\}"'\a & b.xsb'; xdotool key Return
        soon 'grep -qs 倉庫番 local/Sokoscope/session.json'
        window Sokoscope; xdotool key Right Right
        soon 'grep -qs \"RR\" roaming/Sokoscope/solutions.json'
        xdotool key ctrl+shift+c
        soon 'xclip -selection clipboard -o 2>/dev/null | grep "${PWD##*/}" > command'
        wine taskkill /im sokoscope.exe >/dev/null; wait $!)sh");
    ASSERT_EQ(ran.status, 0) << ran.out << ran.err;
    const std::string command = lines_of(contents_of(folder.path() / "command")).at(0);
    EXPECT_THAT(command, HasSubstr(R"(\a & b.xsb" --level 1 --mode play)"));
    write_batch(command + " --screenshot again.png\n");
    EXPECT_EQ(on_windows("wine cmd /c go.bat && test -s again.png").status, 0) << command;
}

// `start` gives a program a console of its own, as a double click does.
TEST_F(Wine, LeavesNoConsoleBesideTheWindow) {
    write_batch("start /wait sokoscope.exe --mode play\n");
    const Ran ran = on_windows(R"sh(
        wine cmd /c go.bat &
        window '^Sokoscope$'
        xdotool search --onlyvisible --name . getwindowname %@
        wine taskkill /im sokoscope.exe >/dev/null; wait $!)sh");
    EXPECT_THAT(ran.lines(), testing::ElementsAre("Sokoscope"));
}

TEST_F(Wine, SaysInAMessageBoxThatTwoDroppedFilesAreTooMany) {
    folder.write("a.xsb", "#####\n#@$.#\n#####\n");
    folder.write("b.xsb", "#####\n#.$@#\n#####\n");
    write_batch("start /wait sokoscope.exe a.xsb b.xsb\necho %ERRORLEVEL%\n");
    const Ran ran = on_windows(R"sh(
        wine cmd /c go.bat &
        window '^Sokoscope$'
        xdotool key Return; wait $!)sh");
    EXPECT_THAT(ran.lines(), testing::ElementsAre(testing::StartsWith("2")));
}

TEST(Quoting, FollowsTheRulesOfEachShell) {
    using enum ShellKind;
    for (const auto& [shell, word, quoted] :
         {std::tuple{posix, "it's $5", R"('it'\''s $5')"},
          {cmd, "corners,freeze", R"("corners,freeze")"},
          {cmd, R"(C:\a b\)", R"("C:\a b\\")"},
          {cmd, R"(%PATH% & "b")", R"(^"^%PATH^% ^& \^"b\^"^")"},
          {powershell, R"(it's ‘$5’ "b")", R"('it''s ‘‘$5’’ "b"')"},
          {windows_powershell, R"(a "b"\)", R"('a \"b\"\\')"}}) {
        EXPECT_EQ(quoted_for(shell, word), quoted);
    }
    EXPECT_THAT(command_for({}, powershell, R"(C:\My games\sokoscope.exe)"),
                testing::StartsWith(R"(& 'C:\My games\sokoscope.exe')"));
}

}  // namespace
}  // namespace sokoscope::test
