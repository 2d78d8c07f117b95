#pragma once

#include <filesystem>
#include <stop_token>
#include <vector>

#include "formats/collection.h"
#include "formats/read_options.h"

// Finds the collections that the library shows. Each has a title.
namespace sokoscope {

// The collections of levels/. The examples come first.
std::vector<Collection> built_in_collections();

// A file is one collection. In a folder, each file with several levels is a collection, and all the
// other files together make one more. If there is no level at all, it throws FormatError.
std::vector<Collection> collections_at(const std::filesystem::path& path,
                                       const std::stop_token& stop = {},
                                       const ReadOptions& options = {});

// The levels of cavepacker_folder(), grouped by set. Empty if the package is not installed.
std::vector<Collection> published_sets(const std::filesystem::path& folder,
                                       const std::stop_token& stop = {});

}  // namespace sokoscope
