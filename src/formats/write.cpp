#include "formats/write.h"

#include <fmt/format.h>

#include <algorithm>

#include "formats/grids/ranking.h"
#include "formats/json/json.h"
#include "formats/onebox.h"
#include "formats/read.h"
#include "formats/slc.h"
#include "formats/sok/sok.h"
#include "formats/xsb_board.h"

namespace sokoscope {
namespace {

bool reads_without_doubt(const std::string& text) try {
    return !read_collection(text, "").needs_legend;
} catch (const FormatError&) {
    return false;
}

// Levels may be so odd that other roles for their symbols make more sense, and the reader would
// then ask for a legend. A comment with the key settles that.
std::string with_key_if_needed(std::string text, const Collection& collection,
                               const Alphabet& alphabet) {
    if (std::ranges::all_of(collection.entries, formats::is_sound_level) ||
        reads_without_doubt(text)) {
        return text;
    }
    using enum Role;
    return fmt::format(":: {} player, {} box, {} goal, {} box on a goal, {} player on a goal\n{}",
                       alphabet.of(player)[0], alphabet.of(box)[0], alphabet.of(goal)[0],
                       alphabet.of(box_on_goal)[0], alphabet.of(player_on_goal)[0], text);
}

}  // namespace

std::optional<std::string> why_unwritable(const Entry& entry, Format format) {
    if (!entry.valid()) {
        return entry.problem;
    }
    if (!holds_weights(format) && !entry.grid.weights().empty()) {
        return "the " + std::string(name_of(format)) + " format has no place for box weights";
    }
    return format == Format::onebox ? formats::why_not_onebox(entry.grid) : std::nullopt;
}

bool keeps_number_line(const Collection& collection) {
    const Entry* only = collection.entries.size() == 1 ? collection.entries.data() : nullptr;
    // A board that is written at another size would turn its size line into weights.
    return only != nullptr && !only->number_line.empty() && only->grid.weights().empty() &&
           Grid::from_symbols(to_xsb(only->grid)) == only->grid;
}

std::string write_collection(const Collection& collection, Format format) {
    for (std::size_t index = 0; index < collection.entries.size(); ++index) {
        const Entry& entry = collection.entries[index];
        if (const auto reason = why_unwritable(entry, format)) {
            throw FormatError("level " + std::to_string(index + 1) + ": " + *reason, entry.line,
                              collection.file);
        }
    }
    if (format == Format::slc || format == Format::json) {
        return format == Format::slc ? formats::slc_text(collection)
                                     : formats::json_text(collection);
    }
    if (format == Format::xsb || format == Format::sok) {
        return with_key_if_needed(formats::sok_text(collection, format == Format::sok), collection,
                                  xsb_alphabet);
    }
    std::string text;
    for (const Entry& entry : collection.entries) {
        text += format == Format::onebox
                    ? formats::onebox_text(entry.grid)
                    : (text.empty() ? "" : "\n") + digit_alphabet.text_of(entry.grid);
    }
    return format == Format::digits ? with_key_if_needed(text, collection, digit_alphabet) : text;
}

std::string to_xsb(const Grid& grid) {
    const std::vector<std::string> rows = formats::enclosed_xsb_rows(grid);
    std::string text = formats::weights_line(grid, rows);
    for (const std::string& row : rows) {
        text += row + '\n';
    }
    return text;
}

}  // namespace sokoscope
