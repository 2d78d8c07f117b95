#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/grids/sheet.h"

// SLC: XML with a <Level> for each level and an <L> for each row.
namespace sokoscope::formats {

bool is_xml(std::string_view text);

// Nothing if the XML has no <Level> with rows. Throws FormatError if it is broken.
std::optional<Sheet> find_slc_levels(std::string_view text);

std::string slc_text(const Collection& collection);

// See amend_collection().
std::string amend_slc(std::string_view text, std::optional<std::size_t> index, const Entry& entry);

}  // namespace sokoscope::formats
