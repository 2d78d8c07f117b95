#include "formats/amend.h"
#include "formats/reading.h"
#include "formats/write.h"

namespace sokoscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string two_box_row = "#######\n#@$.$.#\n#######\n";

Entry last_entry(const std::string& text, bool expects_weights = false) {
    return read_collection(text, "in", {.expects_weights = expects_weights}).entries.back();
}

TEST(Weights, AreTheNumbersAboveABoard) {
    for (const char* line : {"1 20\n", " 1,\t20 \n\n", "weights: 1 20\n"}) {
        const Entry entry = last_entry(std::string("Yard\n") + line + two_box_row);
        EXPECT_THAT(entry.grid.weights(), ElementsAre(1, 20)) << line;
        EXPECT_EQ(entry.title, "Yard");
    }
    EXPECT_THAT(boards_in("1 10000\n" + two_box_row), ElementsAre(HasSubstr("0 to 9999")));
    EXPECT_THAT(boards_in("1.5 2\n" + two_box_row), ElementsAre(HasSubstr("not 1.5")));
    EXPECT_THAT(boards_in("Weights: 1\n" + two_box_row), ElementsAre(HasSubstr("1 weight for 2")));
    EXPECT_THAT(last_entry("1 2 4\n" + two_box_row, true).warnings,
                ElementsAre(HasSubstr("no weights for its 2 boxes")));
}

TEST(Weights, AreNotASizeOrATitle) {
    EXPECT_THAT(last_entry("3 7\n" + two_box_row).grid.weights(), IsEmpty());
    EXPECT_EQ(last_entry("7 3\n" + two_box_row).title, "");
    EXPECT_EQ(last_entry("5\n" + corridor).title, "5");
    EXPECT_THAT(titles_in("1 1\n" + corridor + "1 2\n" + corridor + "1 3\n" + two_box_row),
                ElementsAre("1 1", "1 2", "1 3"));
}

TEST(Weights, DoubtIsSettledByTheFileOrTheMetric) {
    EXPECT_THAT(last_entry("1 2\n" + two_box_row + "\n5\n" + corridor).grid.weights(),
                ElementsAre(5));
    EXPECT_THAT(last_entry("5\n" + corridor, true).grid.weights(), ElementsAre(5));
    EXPECT_THAT(last_entry("3 7\n" + two_box_row, true).warnings,
                ElementsAre(HasSubstr("was read as weights")));
}

TEST(Weights, AreWrittenOrRefused) {
    for (const std::string& text :
         {"1 20\n" + two_box_row, "Weights: 3 7\n" + two_box_row, "Weights: 5\n" + corridor}) {
        const Collection weighted = read(text);
        const Entry& entry = weighted.entries.at(0);
        EXPECT_EQ(write_collection(weighted, Format::xsb), text);
        EXPECT_EQ(last_entry(write_collection(weighted, Format::json)).grid, entry.grid);
        EXPECT_THAT(why_unwritable(entry, Format::slc).value(), HasSubstr("weights"));
        for (const std::string& file : {"8 9\n" + two_box_row, std::string(R"([["@$."]])")}) {
            EXPECT_EQ(last_entry(amend_collection(file, "in", 0, entry)).grid, entry.grid);
        }
    }
}

}  // namespace
}  // namespace sokoscope::test
