#include "model/library/gather.h"

#include <algorithm>
#include <array>

#include "formats/folder.h"
#include "formats/read.h"
#include "formats/solution_file.h"
#include "model/built_in.h"

namespace sokoscope {
namespace {

struct PublishedSet {
    std::string_view prefix;  // Of its file names, before the level's number.
    std::string_view title;
    std::string_view author;
};

constexpr std::string_view skinner = "David W. Skinner";
constexpr auto known_sets = std::to_array<PublishedSet>({
    {"microban01_", "Microban I", skinner},
    {"microban02_", "Microban II", skinner},
    {"sasquatch01_", "Sasquatch I", skinner},
    {"sasquatch02_", "Sasquatch II", skinner},
    {"sasquatch03_", "Sasquatch III", skinner},
    {"sasquatch04_", "Sasquatch IV", skinner},
    {"sasquatch05_", "Sasquatch V", skinner},
    {"sasquatch06_", "Sasquatch VI", skinner},
    {"sasquatch07_", "Sasquatch VII", skinner},
    {"sasquatch08_", "Sasquatch VIII", skinner},
    {"sasquatch09_", "Sasquatch IX", skinner},
    {"xsokoban", "XSokoban", ""},
    {"gri", "Grigr", "GRIGoRusha"},
    {"grigrspecial", "Grigr Special", "GRIGoRusha"},
    {"", "CavePacker's own", ""},
});

std::size_t published_set_of(const std::filesystem::path& file) {
    const std::string stem = file.stem().string();
    const std::string prefix = stem.substr(0, stem.find_last_not_of("0123456789") + 1);
    return std::ranges::find(known_sets.begin(), known_sets.end() - 1, prefix,
                             &PublishedSet::prefix) -
           known_sets.begin();
}

Collection read_with_solutions(const std::filesystem::path& file, const ReadOptions& options) {
    Collection collection = read_file(file, options);
    add_solutions(solution_file_beside(file), collection);
    return collection;
}

// A file with no level gives nothing. A file that cannot be read gives one invalid entry.
Collection read_or_explain(const std::filesystem::path& file, const ReadOptions& options = {}) {
    try {
        return read_with_solutions(file, options);
    } catch (const FormatError& error) {
        if (const auto* empty = dynamic_cast<const NoLevelError*>(&error);
            empty != nullptr && !empty->points_at_a_grid()) {
            return {};
        }
        return {.file = file.string(),
                .entries = {{.line = error.line(), .problem = error.cause()}}};
    }
}

Collection with_title(Collection collection) {
    if (collection.title.empty()) {
        collection.title = std::filesystem::path(collection.file).filename().string();
    }
    return collection;
}

// The package writes "44 'Duh!'", and the library shows the number anyway.
void unquote_title(std::string& title) {
    const std::size_t quote = title.find_first_not_of("0123456789 ");
    if (quote != title.npos && title[quote] == '\'' && title.size() > quote + 2 &&
        title.back() == '\'') {
        title = title.substr(quote + 1, title.size() - quote - 2);
    }
}

void move_entries(Collection& from, Collection& to) {
    for (Entry& entry : from.entries) {
        entry.file = from.file;
        entry.author = entry.author.empty() ? to.author : entry.author;
        to.entries.push_back(std::move(entry));
    }
}

}  // namespace

std::vector<Collection> built_in_collections() {
    std::vector<Collection> collections;
    for (const std::string& name : built_in_names()) {
        collections.push_back(with_title(built_in_collection(name)));
    }
    return collections;
}

std::vector<Collection> collections_at(const std::filesystem::path& path,
                                       const std::stop_token& stop, const ReadOptions& options) {
    std::vector<Collection> collections;
    if (std::error_code error; path == "-" || !std::filesystem::is_directory(path, error)) {
        collections.push_back(with_title(read_with_solutions(path, options)));
        return collections;
    }
    ReadOptions in_folder = options;
    in_folder.is_in_folder = true;
    Collection singles = with_title({.file = path.string()});
    for (const std::filesystem::path& file : files_in(path, stop)) {
        Collection collection =
            stop.stop_requested() ? Collection{} : read_or_explain(file, in_folder);
        if (collection.entries.size() > 1) {
            collections.push_back(with_title(std::move(collection)));
        } else if (!collection.entries.empty()) {
            // The file's name says more than a bare number inside it.
            std::string& title = collection.entries.front().title;
            if (title.find_first_not_of("0123456789") == title.npos) {
                title = file.stem().string();
            }
            move_entries(collection, singles);
        }
    }
    if (!singles.entries.empty()) {
        const bool playable = std::ranges::any_of(singles.entries, &Entry::valid);
        collections.insert(playable ? collections.begin() : collections.end(), std::move(singles));
    }
    if (collections.empty()) {
        throw FormatError("no level found in the folder", 0, path.string());
    }
    return collections;
}

std::vector<Collection> published_sets(const std::filesystem::path& folder,
                                       const std::stop_token& stop) {
    std::vector<Collection> sets;
    sets.reserve(known_sets.size());
    for (const PublishedSet& set : known_sets) {
        sets.push_back({.file = (folder / set.prefix).string() + "*.sok",
                        .title = std::string(set.title),
                        .author = std::string(set.author)});
    }
    for (const std::filesystem::path& file : files_in(folder, stop)) {
        if (file.extension() == ".sok" && !stop.stop_requested()) {
            Collection collection = read_or_explain(file);
            for (Entry& entry : collection.entries) {
                unquote_title(entry.title);
            }
            move_entries(collection, sets[published_set_of(file)]);
        }
    }
    std::erase_if(sets, [](const Collection& set) { return set.entries.empty(); });
    return sets;
}

}  // namespace sokoscope
