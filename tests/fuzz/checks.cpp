#include "checks.h"

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "capture/board_reading.h"
#include "core/level.h"
#include "formats/amend.h"
#include "formats/encoding.h"
#include "formats/grids/ranking.h"
#include "formats/json/json.h"
#include "formats/limits.h"
#include "formats/moves.h"
#include "formats/read.h"
#include "formats/slc.h"
#include "formats/write.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sokoscope::fuzz {
namespace {

void require(bool holds, const char* promise, const std::string& text = {}) {
    if (!holds) {
        std::fprintf(stderr, "broken promise: %s\n%s\n", promise, text.c_str());
        std::abort();
    }
}

std::string plain(std::string_view text) {
    return std::string(trimmed(printable(text)));
}

// The level is written in a format that varies with the input, and must read back as the same game.
void check_round_trip(const Entry& entry, Format format) {
    if (why_unwritable(entry, format)) {
        return;
    }
    const std::string text = write_collection({.entries = {entry}}, format);
    Collection back;
    try {
        back = read_collection(text, "written");
    } catch (const FormatError& error) {
        require(false, error.what(), text);
    }

    require(back.entries.size() == 1 && back.entries[0].valid(), "one valid level comes back",
            text);
    const Level before(entry.grid);
    const Level after(back.entries[0].grid);
    require(before.board.floor_cells().size() == after.board.floor_cells().size() &&
                before.board.box_count() == after.board.box_count() &&
                before.board.goal_count() == after.board.goal_count(),
            "the game is the same", text);
    if (format != Format::digits && format != Format::onebox) {
        require(plain(back.entries[0].title) == plain(entry.title), "the title is the same", text);
    }
}

void check_collection(const Collection& collection, std::size_t variety) {
    for (const Entry& entry : collection.entries) {
        require(!entry.valid() || !why_invalid(entry.grid), "a valid entry is a level");
        require(entry.line > 0, "an entry has a line");
    }
    if (!collection.entries.empty()) {
        check_round_trip(collection.entries[variety % collection.entries.size()],
                         all_formats[variety % all_formats.size()]);
    }
}

void check_moves(std::string_view input) {
    const Route route = read_moves(input);
    require(route.size() <= max_solution_moves, "a solution keeps to the limit");
    if (route.size() < 1000) {
        std::string letters;
        for (const Direction direction : route) {
            letters += letter_of(direction);
        }
        require(read_moves(letters) == route, "expanded moves read as themselves");
    }
}

void check_amending(std::string_view input, std::size_t levels) {
    const std::size_t index = input.size() % (levels + 1);
    const Entry entry = entry_of(Grid::from_symbols("#####\n#@$.#\n#####"), "New");
    const std::string bytes = amend_collection(
        input, "input", index < levels ? std::optional(index) : std::nullopt, entry);
    require(read_collection(bytes, "amended").entries.at(index).grid == entry.grid,
            "a saved level is in the file", bytes);
}

// The legend that is printed gives, when pasted, just what was guessed.
void check_grids(std::string_view input) {
    const Collection guessed = read_collection(input, "input", {.legend = "auto"});
    check_collection(guessed, input.size());
    constexpr std::string_view opening = "--legend '";
    const auto warning = std::ranges::find_if(guessed.warnings, [&](const std::string& words) {
        return words.find(opening) != words.npos;
    });
    if (warning == guessed.warnings.end()) {
        return;
    }
    const std::size_t start = warning->find(opening) + opening.size();
    const std::string legend = warning->substr(start, warning->rfind('\'') - start);
    Collection pasted;
    try {
        pasted = read_collection(input, "input", {.legend = legend});
    } catch (const FormatError& error) {
        require(false, error.what(), legend);
    }
    for (const Entry& entry : guessed.entries) {
        require(!entry.valid() || std::ranges::count(pasted.entries, entry.grid, &Entry::grid) > 0,
                "the printed legend gives the guessed board", legend);
    }
}

// Each byte is a tile of a picture, of one of six colours and patterns. With more kinds, or more
// tiles, a run takes seconds.
void check_tiles(std::string_view input) {
    constexpr int side = 8;
    input = input.substr(0, 48);
    const int columns = input.empty() ? 0 : 2 + static_cast<unsigned char>(input.front()) % 10;
    if (input.size() < 24) {
        return;
    }
    capture::Screenshot picture{columns * side, static_cast<int>(input.size()) / columns * side};
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const auto tile = static_cast<std::uint8_t>(
                static_cast<std::uint8_t>(input[y / side * columns + x / side]) % 6 * 51);
            const bool lit = (tile >> (x % side ^ y % side) & 1) != 0;
            picture.pixels.push_back({tile, static_cast<std::uint8_t>(lit ? 255 : 0), 0});
        }
    }
    const capture::BoardReading reading = find_board(picture, capture::TileSampler(picture));
    require(reading.samples.size() == reading.roles.size(), "each kind has a sample");
    require(!reading.is_found || reading.grid().count(&Tile::player) > 0, "a board has a player");
}

Collection read_with(std::string_view reader, const std::string& text) {
    formats::Sheet sheet;
    if (reader == "slc") {
        sheet = formats::find_slc_levels(text).value_or(sheet);
    } else if (reader != "json") {
        sheet = formats::find_grids(text);
    } else if (formats::json_start(text) != text.npos) {
        sheet = formats::find_json_levels(text).value_or(sheet);
    }
    return formats::read_sheet(sheet, {}, {});
}

}  // namespace

void check_reader(std::string_view reader, std::string_view input) {
    try {
        if (reader == "moves") {
            check_moves(input);
        } else if (reader == "grids") {
            check_grids(input);
        } else if (reader == "tiles") {
            check_tiles(input);
        } else if (reader == "bytes") {
            const Collection collection = read_collection(input, "input");
            check_collection(collection, input.size());
            check_amending(input, collection.entries.size());
        } else {
            check_collection(read_with(reader, formats::decode_text(std::string(input))),
                             input.size());
        }
    } catch (const FormatError& error) {
        require(!error.cause().empty(), "a refusal names its cause");
    }
}

}  // namespace sokoscope::fuzz
