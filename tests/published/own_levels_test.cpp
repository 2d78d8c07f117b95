// The project's own levels against the optima in their notes.

#include <gtest/gtest.h>

#include <set>

#include "formats/folder.h"
#include "formats/read.h"
#include "solver/solve.h"
#include "support/examples.h"

namespace sokoscope::test {
namespace {

std::vector<Entry> own_levels() {
    std::vector<Entry> entries;
    for (const std::filesystem::path& file : files_in(source_path("levels"))) {
        const Collection collection = read_file(file);
        entries.insert(entries.end(), collection.entries.begin(), collection.entries.end());
    }
    return entries;
}

std::optional<int> noted_number(const Entry& entry, const std::string& label) {
    const std::size_t place = entry.notes.find(label);
    if (place == std::string::npos) {
        return std::nullopt;
    }
    return std::stoi(entry.notes.substr(place + label.size()));
}

TEST(OwnLevels, AreValidAndHaveTitlesOfTheirOwn) {
    std::set<std::string> titles{""};
    for (const Entry& entry : own_levels()) {
        EXPECT_EQ(entry.problem, std::nullopt) << entry.title;
        EXPECT_EQ(entry.warnings, std::vector<std::string>{}) << entry.title;
        EXPECT_TRUE(titles.insert(entry.title).second) << entry.title;
    }
    EXPECT_GT(titles.size(), 60U);
}

TEST(OwnLevels, HaveTheOptimaThatTheirNotesRecord) {
    for (const Entry& entry : own_levels()) {
        SCOPED_TRACE(entry.title);
        const Level level(entry.grid);
        const SolveResult by_pushes = solve(level, {.aim = Aim::fewest_pushes});
        if (entry.notes.find("Unsolvable: yes") != std::string::npos) {
            EXPECT_EQ(by_pushes.status, Status::unsolvable);
            continue;
        }
        EXPECT_EQ(by_pushes.optimal, Metric::pushes);
        EXPECT_EQ(by_pushes.pushes, noted_number(entry, "Fewest pushes:"));
        const SolveResult by_moves = solve(level, {.aim = Aim::fewest_moves});
        EXPECT_EQ(by_moves.optimal, Metric::moves);
        EXPECT_EQ(by_moves.moves, noted_number(entry, "Fewest moves:"));
    }
}

}  // namespace
}  // namespace sokoscope::test
