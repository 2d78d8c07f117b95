#include "cli/shell.h"

#include <sys/wait.h>

#include <cstdlib>
#include <sstream>

#include "support/examples.h"

namespace sokoscope::test {

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

std::vector<std::string> Ran::lines() const {
    return lines_of(out);
}

std::vector<nlohmann::json> Ran::records() const {
    std::vector<nlohmann::json> all;
    for (const std::string& line : lines()) {
        all.push_back(nlohmann::json::parse(line));
    }
    return all;
}

nlohmann::json Ran::record() const {
    if (lines().size() != 1) {
        throw std::runtime_error("not one record: " + out + err);
    }
    return records().front();
}

Shell::Shell() {
    folder.write("seven.txt",
                 "44444444\n44455544\n43125544\n44452344\n"
                 "43442544\n45453544\n42572234\n45553554\n");
    folder.write("one.txt", "3 6\n.S#..E\n.#.0..\n......\n");
    folder.write("mixed.xsb",
                 "#####\n#@$.#\n#####\nTitle: Easy\n\n"
                 "#####\n# $.#\n#####\nTitle: Nobody\n\n"
                 "#####\n#$@.#\n#####\nTitle: Stuck\n");
    for (const char* name : {"levels", "assets"}) {
        std::filesystem::create_directory_symlink(source_path(name), folder.path() / name);
    }
}

Ran Shell::run(const std::string& script) const {
    const char* other = std::getenv("SOKOSCOPE_UNDER_TEST");
    const std::string programs =
        std::filesystem::path(other != nullptr ? other : SOKOSCOPE_PROGRAM).parent_path();
    folder.write(".script", script);
    const std::string command = "cd '" + folder.path().string() +
                                "' && env -i HOME=\"$PWD/.home\" TERM=xterm PATH='" + programs +
                                "':\"$PATH\" bash -o pipefail .script </dev/null >.out 2>.err";
    const int result = std::system(command.c_str());
    return {WEXITSTATUS(result), contents_of(folder.path() / ".out"),
            contents_of(folder.path() / ".err")};
}

void Shell::expect_refused(const std::string& script, const std::string& words) const {
    const Ran ran = run(script);
    EXPECT_EQ(ran.status, 2) << script;
    EXPECT_EQ(ran.out, "") << script;
    EXPECT_THAT(ran.err, testing::HasSubstr(words)) << script;
}

void expect_fields(const nlohmann::json& record, const std::string& expected) {
    const auto fields = nlohmann::json::parse(expected);
    for (const auto& [name, value] : fields.items()) {
        EXPECT_EQ(record.value(name, nlohmann::json("(missing)")), value) << name;
    }
}

}  // namespace sokoscope::test
