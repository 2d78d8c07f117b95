#pragma once

#include <optional>
#include <string>

#include "formats/collection.h"
#include "formats/error.h"

namespace sokoscope {

constexpr bool holds_weights(Format format) {
    return format == Format::xsb || format == Format::sok || format == Format::json;
}

// Why the format cannot hold the entry's board, as in "the one-box format holds one box, not 7".
// No format holds an invalid entry. Titles, authors, notes and solutions never count against it:
// they are kept where the format has a place for them.
std::optional<std::string> why_unwritable(const Entry& entry, Format format);

// Whether XSB and SOK write the `number_line` of the only entry, so that it stays in doubt.
bool keeps_number_line(const Collection& collection);

// The text of a file. Throws FormatError if an entry is unwritable.
std::string write_collection(const Collection& collection, Format format);

// A board and its weights as XSB, for the clipboard. It need not be valid. An open board gets a
// ring of wall.
std::string to_xsb(const Grid& grid);

}  // namespace sokoscope
