#include "formats/solution_file.h"

#include <gmock/gmock.h>

#include "formats/read.h"
#include "support/scratch_folder.h"

namespace sokoscope {
namespace {

Collection with_solution_file(std::string_view levels, std::string_view solutions) {
    const test::ScratchFolder folder;
    const std::filesystem::path file = folder.write("mine.sok", levels);
    folder.write("mine.sol", solutions);
    Collection collection = read_file(file);
    add_solutions(solution_file_beside(file), collection);
    return collection;
}

std::vector<std::size_t> lengths_of_wins(const Collection& collection) {
    std::vector<std::size_t> lengths;
    lengths.reserve(collection.entries.size());
    for (const Entry& entry : collection.entries) {
        lengths.push_back(shortest_win(Level(entry.grid), entry.solutions).size());
    }
    return lengths;
}

constexpr std::string_view one_corridor = "#######\n#@ $ .#\n#######\n";
constexpr std::string_view two_corridors = "#######\n#@ $ .#\n#######\n\n#####\n#.$@#\n#####\n";

TEST(SolutionFile, IsReadHoweverItIsWritten) {
    for (const std::string_view text :
         {"3r", "rRR\r\n", "\xEF\xBB\xBFr\nRR\n", "Solved by me\nrlrRR\nrRR\n",
          "#######\n#@ $ .#\n#######\nSolution\nrRR\n"}) {
        const Collection collection = with_solution_file(one_corridor, text);
        EXPECT_THAT(lengths_of_wins(collection), testing::ElementsAre(3)) << text;
        EXPECT_THAT(collection.warnings, testing::IsEmpty()) << text;
    }
}

TEST(SolutionFile, ServesTheLevelsThatItSolves) {
    EXPECT_THAT(lengths_of_wins(with_solution_file(two_corridors, "L")),
                testing::ElementsAre(0, 1));
    EXPECT_THAT(lengths_of_wins(with_solution_file(two_corridors, "rRR\nL\n")),
                testing::ElementsAre(3, 1));
}

TEST(SolutionFile, SaysWhyItIsOfNoUse) {
    EXPECT_THAT(with_solution_file(one_corridor, "ru").warnings,
                testing::ElementsAre("mine.sol is not used: move 2 is blocked"));
    EXPECT_THAT(with_solution_file(one_corridor, "rR").warnings,
                testing::ElementsAre("mine.sol is not used: its moves do not solve the level"));
    EXPECT_THAT(with_solution_file(one_corridor, "99999(99999(99999r))").warnings,
                testing::SizeIs(1));
}

}  // namespace
}  // namespace sokoscope
