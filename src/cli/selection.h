#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/console.h"
#include "formats/collection.h"
#include "options/arguments.h"

namespace sokoscope::cli {

// One level of a file, playable or not.
struct Pick {
    std::shared_ptr<const Collection> collection;
    std::size_t index = 0;

    const Entry& entry() const { return collection->entries[index]; }

    // "levels.xsb, level 3: The title".
    std::string heading() const;
    // "levels.xsb:12: level 3: " and the text.
    std::string message(std::string_view text) const;
};

// The levels of a path; in a folder they run on from file to file. Unreadable files are reported.
std::vector<Pick> levels_at(const std::string& path, const ReadOptions& options, Console& console);

// Those that --level names in each of the paths, or all. A range past the end is reported.
std::vector<Pick> selected_levels(const Arguments& arguments, Console& console);

// Reports the level's warnings, or why it is invalid. Returns whether it can be played.
bool announce(const Pick& pick, Console& console);

// Warns if the level's boxes have weights and the metric is not the one that counts them.
void warn_of_ignored_weights(const Pick& pick, Metric metric, Console& console);

// The level that --level names, or the first. Nothing, once reported, if it cannot be played.
std::optional<Pick> selected_level(const Arguments& arguments, Console& console);

// Those of --moves, or none. Throws std::runtime_error if one is blocked.
Route legal_moves(const Pick& pick, const Arguments& arguments);

std::string no_such_level(const std::string& path, std::size_t number, std::size_t count);

}  // namespace sokoscope::cli
