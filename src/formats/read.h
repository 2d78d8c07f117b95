#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "formats/collection.h"
#include "formats/error.h"
#include "formats/legend.h"
#include "formats/limits.h"
#include "formats/read_options.h"

namespace sokoscope {

// The format and the text encoding are found from the content. A faulty level becomes an invalid
// entry; a fault of the whole input throws FormatError. `name` stands for the input in messages.
Collection read_collection(std::string_view bytes, const std::string& name,
                           const ReadOptions& options = {});

// "-" is standard input. The files beside it can settle a doubt about its legend or its weights.
Collection read_file(const std::filesystem::path& path, const ReadOptions& options = {});

// The level in a screenshot. It is always a guess, so it takes `--legend auto`. Throws FormatError.
Collection read_picture(std::string_view bytes, const ReadOptions& options);

// For the user to confirm. Nothing if the text has no grid. If it came from a file, `path` lets the
// files beside it add their evidence. Throws FormatError.
std::optional<LegendProposal> propose_legend(std::string_view bytes, const std::string& encoding,
                                             const std::filesystem::path& path = {});

// The bytes of a file or "-" as they are. Throws FormatError.
std::string read_bytes(const std::filesystem::path& path, std::size_t limit = max_file_bytes);

// Any text file or "-" as UTF-8 with "\n" line ends, from the same encodings as a
// level file. Throws FormatError.
std::string read_text_file(const std::filesystem::path& path, const std::string& encoding = {},
                           std::size_t limit = max_file_bytes);

}  // namespace sokoscope
