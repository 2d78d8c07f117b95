#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/grid.h"

namespace sokoscope {

enum class Format : std::uint8_t { xsb, sok, slc, json, digits, onebox };

inline constexpr std::array all_formats{Format::xsb,  Format::sok,    Format::slc,
                                        Format::json, Format::digits, Format::onebox};

// As on the command line.
constexpr std::string_view name_of(Format format) {
    return std::array{"xsb", "sok", "slc", "json", "digits", "onebox"}[static_cast<int>(format)];
}

constexpr std::string_view extension_of(Format format) {
    return std::array{".xsb", ".sok", ".slc", ".json", ".txt", ".txt"}[static_cast<int>(format)];
}

constexpr std::optional<Format> format_named(std::string_view name) {
    const auto found =
        std::ranges::find(all_formats, name, [](Format any) { return name_of(any); });
    return found == all_formats.end() ? std::nullopt : std::optional(*found);
}

// A move list saved with a level. It may be an unfinished game, or plain wrong: replay it.
struct SavedMoves {
    std::string title;
    std::string moves;  // As written, less white space; read_moves() expands it.
    std::string notes;

    bool operator==(const SavedMoves&) const = default;
};

// Where an entry stands in a file of plain text, so that it can be changed in place. Lines count
// from 1; 0 is nowhere.
struct SourceLines {
    int first_row = 0;
    int last_row = 0;
    int title = 0;
    int author = 0;
};

// One level of a file, playable or not. All text is UTF-8, and may hold control characters.
struct Entry {
    Grid grid;          // Empty if the board could not be read at all.
    std::string title;  // Empty if the file gives none.
    std::string author;
    std::string notes;
    std::vector<SavedMoves> solutions;
    std::string file;                    // Set only where a collection is gathered from many files.
    int line = 0;                        // Of the board, or of its fault; from 1. 0 if unknown.
    std::optional<std::string> problem;  // Why the level is invalid.
    std::vector<std::string> warnings;
    SourceLines source;
    // Numbers above the board that were read as its title or size, but would fit as its weights.
    std::string number_line;

    // If so, Level(grid) does not throw.
    bool valid() const { return !problem; }
};

struct Collection {
    std::string file;  // Where it came from, for messages: a path, "standard input", "clipboard".
    Format format = Format::xsb;
    std::string title;
    std::string author;
    std::string notes;
    std::vector<Entry> entries;  // Never empty after reading. Level N is entries[N - 1].
    bool is_adapted = false;    // The boards were unwrapped or translated, so none can be put back.
    bool needs_legend = false;  // Its symbols more likely have other roles, as its entries say.
    std::vector<std::string> warnings;  // About the whole file.
};

// An entry for a grid that came from no file, with its problem or warnings filled in.
Entry entry_of(Grid grid, std::string title = {});

Entry invalid_entry(std::string problem, int line);
Entry oversized_entry(std::size_t width, std::size_t height, int line);

// The entry's title, or "Level N" if it has none or is a bare number.
std::string display_title(const Collection& collection, std::size_t index);

// "levels.xsb:12: level 3: " and the text, for an entry's problem or one of its warnings.
std::string message_about(const Collection& collection, std::size_t index, std::string_view text);

}  // namespace sokoscope
