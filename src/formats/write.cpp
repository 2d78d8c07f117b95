#include "formats/write.h"

#include "formats/json/json.h"
#include "formats/onebox.h"
#include "formats/slc.h"
#include "formats/sok/sok.h"
#include "formats/weights.h"
#include "formats/xsb_board.h"

namespace sokoscope {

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
    // A board that is written at another size would turn its size line into weights.
    const auto is_written_as_it_is = [](const Grid& grid) {
        return Grid::from_symbols(to_xsb(grid)) == grid;
    };
    return collection.entries.size() == 1 && !collection.entries[0].number_line.empty() &&
           collection.entries[0].grid.weights().empty() &&
           is_written_as_it_is(collection.entries[0].grid);
}

std::string write_collection(const Collection& collection, Format format) {
    for (std::size_t index = 0; index < collection.entries.size(); ++index) {
        const Entry& entry = collection.entries[index];
        if (const auto reason = why_unwritable(entry, format)) {
            throw FormatError("level " + std::to_string(index + 1) + ": " + *reason, entry.line,
                              collection.file);
        }
    }
    switch (format) {
        case Format::xsb: return formats::sok_text(collection, false);
        case Format::sok: return formats::sok_text(collection, true);
        case Format::slc: return formats::slc_text(collection);
        case Format::json: return formats::json_text(collection);
        default: break;
    }
    std::string text;
    for (const Entry& entry : collection.entries) {
        text += format == Format::onebox
                    ? formats::onebox_text(entry.grid)
                    : (text.empty() ? "" : "\n") + formats::digit_alphabet.text_of(entry.grid);
    }
    return text;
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
