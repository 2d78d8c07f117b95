#include <rapidcheck.h>

#include "core/level.h"
#include "formats/amend.h"
#include "formats/encoding.h"
#include "formats/reading.h"
#include "formats/write.h"
#include "formats/xsb_board.h"

namespace sokoscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

int pick(int least, int most) {
    return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

Grid arbitrary_grid(bool one_box) {
    Grid grid(pick(3, 7), pick(1, 6));
    const int squares = grid.width() * grid.height();
    const auto square = [&](int number) -> Tile& {
        return grid.at(number % squares % grid.width(), number % squares / grid.width());
    };
    const int variety = one_box ? 1 : pick(0, 4);
    for (int number = 0; number < squares; ++number) {
        const int kind = pick(0, variety);
        square(number) = {.wall = kind == 1, .goal = kind == 2 || kind == 4, .box = kind >= 3};
    }
    const int start = pick(0, squares);
    square(start) = {.goal = !one_box && pick(0, 1) == 1, .player = true};
    square(start + 1) = {.box = true};
    square(start + 2) = {.goal = true};
    return pick(0, 2) == 0 ? Grid::from_symbols(to_xsb(grid)) : grid;
}

// Words that could be taken for something else.
std::string arbitrary_words() {
    static const std::vector<std::string> words{
        "",     "Plain",      "12",     "#####", "#@$.#", "rrUU", "Title: x", "; y",
        ":: z", "<L>&amp;\"", "倉庫番", "3 6",   "> q",   "%s",   "Solution", "x<br>"};
    return words[pick(0, static_cast<int>(words.size()) - 1)];
}

Collection arbitrary_collection(Format format) {
    Collection collection{.title = arbitrary_words()};
    for (int count = pick(1, 4); count > 0; --count) {
        Entry entry = entry_of(arbitrary_grid(format == Format::onebox), arbitrary_words());
        entry.author = arbitrary_words();
        entry.notes = pick(0, 1) == 0 ? "" : "Notes\n\n" + arbitrary_words() + ".";
        for (int solutions = pick(0, 2); solutions > 0; --solutions) {
            entry.solutions.push_back(
                {"Try " + std::to_string(solutions), repeated("12(uL)3r", pick(1, 30)), ""});
        }
        collection.entries.push_back(std::move(entry));
    }
    return collection;
}

// The player's whole world, wherever it lies on the board.
std::string playable_area(const Grid& grid) {
    const Level level(grid);
    const Board& board = level.board;
    const Cell player = level.start.player;
    std::string area = std::to_string(board.box_count()) + '/' + std::to_string(board.goal_count());
    for (const Cell cell : board.floor_cells()) {
        area += symbol_of(grid.at(board.x_of(cell), board.y_of(cell)));
        area += std::to_string(board.x_of(cell) - board.x_of(player)) + ',';
        area += std::to_string(board.y_of(cell) - board.y_of(player));
    }
    return area;
}

void check_round_trip(Format format) {
    const Collection written = arbitrary_collection(format);
    const std::string text = write_collection(written, format);
    RC_LOG() << text;

    const Collection back = read(text);
    const bool has_words = format != Format::digits && format != Format::onebox;
    const bool exact = !has_words || format == Format::json;
    RC_ASSERT(back.entries.size() == written.entries.size());
    RC_ASSERT(!has_words || back.title == written.title);
    for (std::size_t index = 0; index < back.entries.size(); ++index) {
        const Entry& before = written.entries[index];
        const Entry& after = back.entries[index];
        RC_ASSERT(playable_area(after.grid) == playable_area(before.grid));
        RC_ASSERT((exact ? after.grid == before.grid : !formats::Outline(after.grid).open()));
        RC_ASSERT(std::ranges::includes(after.warnings, before.warnings));
        RC_ASSERT(!has_words || (after.title == before.title && after.author == before.author));
        RC_ASSERT(!has_words || format == Format::slc || after.notes == before.notes);
        RC_ASSERT((format != Format::sok && format != Format::json) ||
                  after.solutions == before.solutions);
    }
}

TEST(Writing, ARoundTripKeepsWhatTheFormatHolds) {
    for (const Format format : all_formats) {
        EXPECT_TRUE(rc::check(std::string(name_of(format)), [&] { check_round_trip(format); }));
    }
}

TEST(Writing, TheLargestOpenBoardStaysWithinTheLimit) {
    Grid grid(max_board_side, max_board_side);
    grid.at(0, 0).player = grid.at(1, 1).box = grid.at(127, 127).goal = true;
    for (const Format format : all_formats) {
        const Entry back =
            read(write_collection({.entries = {entry_of(grid)}}, format)).entries.at(0);
        EXPECT_EQ(playable_area(back.grid), playable_area(grid)) << name_of(format);
    }
}

TEST(Writing, RefusesWhatTheFormatCannotHold) {
    const auto refusal = [](const std::string& text, Format format) {
        return refusal_by([&] { write_collection(read(text), format); });
    };
    EXPECT_EQ(refusal(corridor + "\n#@$$..#", Format::onebox),
              "in:5: level 2: the one-box format holds one box, not 2");
    EXPECT_THAT(refusal("#+$ #", Format::onebox), HasSubstr("no symbol"));
    EXPECT_THAT(refusal("#@$#", Format::json), HasSubstr("no goal"));
}

TEST(Writing, NoFormatPassesOnATerminalEscape) {
    Entry entry = entry_of(Grid::from_symbols(corridor), "a\x1B[2J\xC2\x9B");
    entry.author = entry.notes = entry.title;
    entry.solutions = {{entry.title, "R", entry.title}};
    for (const Format format : all_formats) {
        const std::string text = write_collection(
            {.title = entry.title, .notes = entry.title, .entries = {entry}}, format);
        EXPECT_EQ(text.find_first_of("\x1B\x9B"), text.npos) << text;
    }
}

const std::string longer_corridor = "######\n#@ $.#\n######\n";

std::string amended(const std::string& bytes, std::optional<std::size_t> index,
                    const std::string& title) {
    return amend_collection(bytes, "in", index,
                            entry_of(Grid::from_symbols(longer_corridor), title));
}

TEST(Amending, ChangesOnlyTheLevelsOwnLines) {
    const std::string head = ":: raw\nMy notes\n\n; ";
    const std::string tail = "A note\n\nSolution\nR\n\n; Bad\n#&$.#\n#@  #\n#####\n";
    EXPECT_EQ(amended(head + "Old\n" + corridor + tail, 0, "New"),
              head + "New\n" + longer_corridor + tail);
    EXPECT_EQ(amended("#@$.#\r\n", 0, ""), "######\r\n#@ $.#\r\n######\r\n");
}

TEST(Amending, FollowsTheFilesHabitForTitles) {
    const std::vector<std::string> files{
        corridor + "; 1\n\n" + corridor + "; 2\n",
        "1\n" + corridor + "\n2\n" + corridor + "last words\n",
        "Title: 1\n" + corridor + "\nTitle: 2\n" + corridor,
        formats::gzip("1\n@$.\n\n2\n#@$.#"),
        std::string("; 1\n123\n\n; 2\n321\n"),
        std::string(R"({"1": ["@$."], "2": {"map": ["@$."], "x": 1}})"),
        std::string(
            "<SokobanLevels><Level Id='1'><L>@$.</L></Level><Level Id='2'/></SokobanLevels>")};
    for (const std::string& text : files) {
        EXPECT_THAT(titles_in(amended(text, std::nullopt, "New")), ElementsAre("1", "2", "New"))
            << text;
        EXPECT_THAT(titles_in(amended(text, 0, "New")), ElementsAre("New", "2")) << text;
        EXPECT_EQ(boards_in(amended(text, 1, "")).at(1), longer_corridor) << text;
    }
}

TEST(Amending, KeepsWhatItDoesNotUnderstand) {
    EXPECT_THAT(
        amended("<SokobanLevels><!-- hi --><Url>u</Url><Level><L>@$.</L></Level></SokobanLevels>",
                0, "New"),
        testing::AllOf(HasSubstr("<!-- hi -->"), HasSubstr("<Url>u</Url>")));
    EXPECT_THAT(amended(R"([{"rows": ["@$."], "stars": 5}])", 0, "New"),
                HasSubstr(R"("stars": 5)"));
    EXPECT_THAT(refusal_by([] { amended("// mine\n[\"@$.\"]", 0, ""); }),
                HasSubstr("would be lost"));
    EXPECT_THAT(refusal_by([] { amended(corridor, 1, ""); }), HasSubstr("no longer has a level 2"));
}

TEST(Amending, SucceedsOnAnyFileThatWeWrote) {
    EXPECT_TRUE(rc::check([] {
        const Format format = all_formats[pick(0, 5)];
        const Collection old = arbitrary_collection(format);
        const Entry entry = arbitrary_collection(format).entries.front();
        const std::size_t index = pick(0, static_cast<int>(old.entries.size()));
        const std::string text = write_collection(old, format);
        RC_LOG() << text << entry.title;

        const Entry saved = entry_of(entry.grid, "Saved");
        RC_PRE(saved.warnings.empty());
        const Collection now = read(amend_collection(
            text, "in", index < old.entries.size() ? std::optional(index) : std::nullopt, saved));
        RC_ASSERT(now.entries.size() == std::max(old.entries.size(), index + 1));
        RC_ASSERT(playable_area(now.entries[index].grid) == playable_area(entry.grid));
    }));
}

}  // namespace
}  // namespace sokoscope::test
