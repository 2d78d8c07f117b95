#include <algorithm>
#include <sstream>

#include "cli/shell.h"
#include "support/examples.h"

namespace sokoscope::test {
namespace {

// Stands in for the program: gives window commands a --screenshot, and notes usage errors and
// crashes even in the middle of a pipe or a loop. Status 1 is for pages that show a failed check.
constexpr std::string_view stand_in = R"(
sokoscope() {
    local picture=(--screenshot window.png) status=0
    [[ " $SUBCOMMANDS " == *" ${1:-none} "* || $* == *--screenshot* ]] && picture=()
    command sokoscope "$@" "${picture[@]}" || status=$?
    ((status < 2 || status == 141)) || echo "status $status: sokoscope $*" >> .failures
    return $status
}
function ./run { sokoscope "$@"; }
command_not_found_handle() { echo "no such command: $1" >> .failures; }
: > .failures
)";

struct Example {
    std::string script;
    std::optional<std::string> output;
};

bool calls_program(std::string_view script) {
    const auto calls = [](const std::string& line) {
        const std::string spaced = " " + line + " ";
        const auto has = [&](const char* words) { return spaced.find(words) != std::string::npos; };
        return has(" sokoscope ") || has("(sokoscope ") || has(" ./run ");
    };
    return std::ranges::any_of(lines_of(std::string(script)), calls);
}

// Lines that build, install or test the program are not for a test to run.
bool is_set_up(const std::string& line) {
    return std::ranges::any_of(std::array{"./run test", "git ", "cd ", "cmake", "cpack", "sudo "},
                               [&](const char* start) { return line.starts_with(start); });
}

void add_block(std::vector<Example>& examples, const std::string& language,
               const std::vector<std::string>& lines) {
    std::vector<Example> found(language == "console" ? 0 : 1);
    for (const std::string& line : lines) {
        if (language != "console") {
            found.back().script += is_set_up(line) ? "" : line + '\n';
        } else if (line.starts_with("$ ")) {
            found.push_back({line.substr(2) + '\n', ""});
        } else if (!found.empty() && found.back().script.ends_with("\\\n")) {
            found.back().script += line + '\n';
        } else if (!found.empty()) {
            *found.back().output += line + '\n';
        }
    }
    if (std::ranges::any_of(found, calls_program, &Example::script)) {
        examples.insert(examples.end(), found.begin(), found.end());
    }
}

// In running text, a span with an option and no PLACEHOLDER is a whole command.
void add_spans(std::vector<Example>& examples, const std::string& line) {
    for (auto start = line.find("`sokoscope "); start != std::string::npos;
         start = line.find("`sokoscope ", start + 1)) {
        const std::string span = line.substr(start + 1, line.find('`', start + 1) - start - 1);
        std::istringstream words(span);
        bool placeholder = false;
        for (std::string word, previous; words >> word; previous = word) {
            placeholder |= previous != "--moves" && word.front() >= 'A' && word.front() <= 'Z';
        }
        if (span.find(" --") != std::string::npos && !placeholder) {
            examples.push_back({span});
        }
    }
}

std::vector<Example> examples_in(const std::string& page) {
    std::vector<Example> examples;
    std::optional<std::string> language;
    std::vector<std::string> block;
    std::size_t indent = 0;
    for (const std::string& line : lines_of(page)) {
        const std::size_t fence = line.find("```");
        if (fence == std::string::npos && language) {
            block.push_back(line.substr(std::min(indent, line.size())));
        } else if (fence == std::string::npos) {
            add_spans(examples, line);
        } else if (!language) {
            language = line.substr(fence + 3);
            indent = fence;
            block.clear();
        } else {
            if (language != "text") {
                add_block(examples, *language, block);
            }
            language.reset();
        }
    }
    return examples;
}

// "..." in the pattern stands for anything.
bool fits_pattern(std::string_view text, std::string_view pattern) {
    const std::size_t gap = pattern.find("...");
    if (gap == std::string_view::npos || !text.starts_with(pattern.substr(0, gap))) {
        return gap == std::string_view::npos && text == pattern;
    }
    for (std::size_t rest = gap; rest <= text.size(); ++rest) {
        if (fits_pattern(text.substr(rest), pattern.substr(gap + 3))) {
            return true;
        }
    }
    return false;
}

std::vector<std::string> manual_pages() {
    std::vector<std::string> pages;
    for (const char* folder : {"", "docs/"}) {
        for (const auto& entry : std::filesystem::directory_iterator(source_path(folder))) {
            if (entry.path().extension() == ".md") {
                pages.push_back(folder + entry.path().filename().string());
            }
        }
    }
    std::ranges::sort(pages);
    return pages;
}

class Manual : public Shell {
protected:
    std::vector<std::string> subcommands() const {
        return run("sokoscope --help | sed -n '/^Subcommands/,/^$/s/^  \\([a-z]*\\) .*/\\1/p'")
            .lines();
    }

    // What went wrong, if anything.
    std::string faults_of(const std::string& page) const {
        std::string preamble = "SUBCOMMANDS='";
        for (const std::string& name : subcommands()) {
            preamble += name + ' ';
        }
        preamble += "'" + std::string(stand_in);
        std::string faults;
        for (const Example& example : examples_in(page)) {
            const Ran ran = run(preamble + "exec 2>&1\n" + example.script);
            const std::string failures = contents_of(folder.path() / ".failures");
            // A page may show an error, if it shows the message too.
            if (example.output ? !fits_pattern(ran.out, *example.output) : !failures.empty()) {
                faults += "$ " + example.script + ran.out + failures;
            }
        }
        return faults;
    }
};

class ManualPage : public Manual, public testing::WithParamInterface<std::string> {};

TEST_P(ManualPage, ShowsCommandsThatWork) {
    EXPECT_EQ(faults_of(contents_of(source_path(GetParam()))), "") << GetParam();
}

INSTANTIATE_TEST_SUITE_P(Each, ManualPage, testing::ValuesIn(manual_pages()));

TEST_F(Manual, AWrongCommandOrOutputWouldBeNoticed) {
    const std::string shown = "```console\n$ sokoscope solve one.txt --output length\n";
    EXPECT_EQ(faults_of(shown + "11\n```\n" + shown + "1...\n```"), "");
    EXPECT_NE(faults_of(shown + "12\n```"), "");
    EXPECT_NE(faults_of("```sh\n./run list nothing.xsb | cat\n```"), "");
    EXPECT_NE(faults_of("| Scene | `sokoscope --mode sleep` |"), "");
}

TEST_F(Manual, NamesEveryOption) {
    std::string script = "(sokoscope --help";
    for (const std::string& name : subcommands()) {
        script += "; sokoscope " + name + " --help";
    }
    const auto options = run(script + ") | grep -oE -- '--[a-z-]+' | sort -u").lines();
    EXPECT_GT(options.size(), 30);
    const std::string manual = contents_of(source_path("docs/command-line.md"));
    std::string man_page = contents_of(source_path("docs/sokoscope.1"));
    std::erase(man_page, '\\');
    for (const std::string& option : options) {
        EXPECT_NE(manual.find(option), std::string::npos)
            << "docs/command-line.md lacks " << option;
        EXPECT_NE(man_page.find(option), std::string::npos) << "docs/sokoscope.1 lacks " << option;
    }
}

}  // namespace
}  // namespace sokoscope::test
