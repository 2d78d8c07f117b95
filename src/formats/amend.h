#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "formats/collection.h"
#include "formats/error.h"

namespace sokoscope {

// Returns the bytes of a collection file with one level changed, in the file's own format. With an
// index (from 0), that level gets the entry's board, and its title and author unless they are
// empty. Without an index, the entry is added at the end. Other levels, invalid ones too, and all
// notes stay. The result is read back and compared. If anything would be lost, this throws
// FormatError.
std::string amend_collection(std::string_view bytes, const std::string& name,
                             std::optional<std::size_t> index, const Entry& entry,
                             const std::string& encoding = {});

}  // namespace sokoscope
