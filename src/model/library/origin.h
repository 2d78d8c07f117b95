#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "core/plain.h"
#include "formats/collection.h"
#include "formats/read_options.h"

// An origin is where levels come from: a file, a folder or pasted text.
namespace sokoscope {

std::string whole_path(const std::string& path);
std::string name_of_origin(const std::string& origin);

// File managers copy a file as its path, perhaps in quotes, or as an address with %20 for a space.
std::optional<std::string> path_in_pasted_text(std::string_view text);

struct OriginContents {
    std::vector<Collection> collections;
    std::string trouble;
    bool is_trace = false;
    bool needs_legend = false;
};

// A job: see host/job.h.
struct ReadOrigin {
    std::filesystem::path origin;
    std::optional<std::string> text;
    ReadOptions options;
    Level level;  // That a trace would be of.

    OriginContents run(const std::stop_token& stop) const;
    OriginContents out_of_memory() const;
};

}  // namespace sokoscope
