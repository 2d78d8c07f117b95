#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/collection.h"
#include "formats/error.h"

namespace sokoscope {

// The format and the text encoding are found from the content. A faulty level becomes an invalid
// entry; a fault of the whole input throws FormatError. `name` stands for the input in messages.
Collection read_collection(std::string_view bytes, const std::string& name);

// "-" is standard input.
Collection read_file(const std::filesystem::path& path);

// Sorts names as people do: whatever the case, and "2" before "10".
std::string natural_order_key(std::string_view name);

// The files in a folder and its subfolders, less hidden ones, in natural order.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);

// One file's levels, or why there are none.
struct Reading {
    std::optional<Collection> collection;
    std::optional<FormatError> error;
};

// A file, "-" or a folder, whose files with no level are skipped. Never empty; throws no
// FormatError, so one bad file does not hide the others.
std::vector<Reading> read_path(const std::filesystem::path& path);

// The bytes of a file or "-" as they are. Throws FormatError.
std::string read_bytes(const std::filesystem::path& path);

// Any text file or "-" as UTF-8 with "\n" line ends, from the same encodings and within the same
// limits as a level file. Throws FormatError.
std::string read_text_file(const std::filesystem::path& path);

}  // namespace sokoscope
