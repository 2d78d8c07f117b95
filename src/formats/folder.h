#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "formats/collection.h"
#include "formats/error.h"
#include "formats/read_options.h"

namespace sokoscope {

// Sorts names as people do: whatever the case, and "2" before "10".
std::string natural_order_key(std::string_view name);

// The files in a folder and its subfolders, less hidden ones, in natural order. None if stopped.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            const std::stop_token& stop = {});

// The texts of a few small files beside this one that are likely to be written as it is. They have
// its name with another number, or just its ending if the whole folder is read.
std::vector<std::string> texts_beside(const std::filesystem::path& file,
                                      const ReadOptions& options);

// One file's levels, or why there are none.
struct Reading {
    std::optional<Collection> collection;
    std::optional<FormatError> error;
};

// A file, "-" or a folder, whose files with no level are skipped. Never empty; throws no
// FormatError, so one bad file does not hide the others.
std::vector<Reading> read_path(const std::filesystem::path& path, const ReadOptions& options = {});

}  // namespace sokoscope
