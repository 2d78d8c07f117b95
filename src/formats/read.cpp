#include "formats/read.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <exception>
#include <fstream>
#include <iostream>

#include "capture/screenshot.h"
#include "formats/coordinates.h"
#include "formats/encoding.h"
#include "formats/folder.h"
#include "formats/grids/ranking.h"
#include "formats/json/json.h"
#include "formats/limits.h"
#include "formats/own_files.h"
#include "formats/picture.h"
#include "formats/slc.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

// The values that a web address carries, each as a paragraph. Nothing for any other text.
std::optional<std::string> text_in_link(std::string_view text) {
    text = trimmed(text);
    const std::size_t query = text.find_first_of("?#");
    if (!(text.starts_with("http://") || text.starts_with("https://")) || has_any_of(text, " \n")) {
        return std::nullopt;
    }
    std::string values;
    for (const std::string_view pair :
         split(query == text.npos ? "" : text.substr(query + 1), '&')) {
        std::string value(pair.substr(pair.find('=') + 1));
        // A form writes a space as '+', and so a player on a goal as "%2B".
        if (value.find("%23") != value.npos && value.find("%20") == value.npos) {
            std::ranges::replace(value, '+', ' ');
        }
        values += loosely_percent_decoded(value) + "\n\n";
    }
    return formats::decode_text(values);
}

// Whether the text says that it is SLC or our JSON. A fault in its syntax is then an error.
bool is_strict_format(std::string_view text) {
    const std::string_view start = text.substr(0, 1000);
    return start.find(formats::json_format_name) != start.npos ||
           start.find("<Sokoban") != start.npos;
}

// Text that starts as JSON or XML does may be a program, or hold its boards in another way. So a
// fault in its syntax is only noted.
formats::Sheet sheet_of(std::string_view text, std::exception_ptr* syntax_error = nullptr) {
    try {
        if (formats::json_start(text) != text.npos) {
            if (formats::JsonLevels json = formats::find_json_levels(text); !json.places.empty()) {
                return std::move(json.sheet);
            }
        }
        if (auto sheet = formats::is_xml(text) ? formats::find_slc_levels(text)
                                               : formats::find_coordinates(text)) {
            return std::move(*sheet);
        }
    } catch (const SyntaxError&) {
        if (is_strict_format(text)) {
            throw;
        }
        if (syntax_error != nullptr) {
            *syntax_error = std::current_exception();
        }
    }
    return formats::find_grids(text);
}

// A file that cannot be read is skipped.
template <typename Visit>
void for_each_neighbour_text(const std::filesystem::path& path, const ReadOptions& options,
                             Visit visit) {
    for (const auto& file : path.empty() ? std::vector<std::filesystem::path>()
                                         : neighbours_of(path, options.is_in_folder)) {
        try {
            visit(read_text_file(file, options.encoding));
        } catch (const FormatError&) {
            continue;
        }
    }
}

formats::Neighbours neighbours_at(const std::filesystem::path& path, const ReadOptions& options) {
    return [=](const auto& visit) {
        for_each_neighbour_text(path, options,
                                [&](const std::string& text) { visit(sheet_of(text)); });
    };
}

Collection read_text(std::string_view text, const ReadOptions& options,
                     const formats::Neighbours& neighbours) {
    if (trimmed(text).empty()) {
        throw NoLevelError("no level found: the text is empty");
    }
    std::exception_ptr syntax_error;
    try {
        return formats::read_sheet(sheet_of(text, &syntax_error), options, neighbours);
    } catch (const NoLevelError& error) {
        if (syntax_error && error.line() == 0) {
            std::rethrow_exception(syntax_error);
        }
        if (text.size() <= max_searched_bytes) {
            throw;
        }
        throw NoLevelError(fmt::format(
            "no level found, and programs are searched for boards only up to the limit of {} MiB",
            max_searched_bytes >> 20));
    }
}

Collection read_text_or_link(std::string_view text, const ReadOptions& options,
                             const formats::Neighbours& neighbours) {
    if (const OwnFile kind = own_file_in(text); kind != OwnFile::none) {
        throw NoLevelError(std::string(what_it_is(kind)));
    }
    const auto linked = text_in_link(text);
    if (!linked) {
        return read_text(text, options, neighbours);
    }
    try {
        Collection collection = read_text(*linked, options, {});
        collection.is_adapted = true;
        return collection;
    } catch (const NoLevelError&) {
        throw NoLevelError(
            "this link holds no board that can be read, and no page is fetched: copy the level "
            "itself");
    }
}

// Whether the files beside this one have weights above their boards, and none is without.
bool are_neighbours_weighted(const std::filesystem::path& path, const ReadOptions& options) {
    bool some_are = false;
    bool all_may_be = true;
    for_each_neighbour_text(path, options, [&](const std::string& text) {
        const Entry entry = read_text(text, options, {}).entries.front();
        some_are = some_are || !entry.grid.weights().empty();
        all_may_be = all_may_be && !(entry.grid.weights().empty() && entry.number_line.empty());
    });
    return some_are && all_may_be;
}

// The detection of an encoding can be wrong, and only the user can tell.
bool has_foreign_letters(const Collection& collection) {
    const auto has_some = [](const auto& named) {
        return !std::ranges::all_of(named.title + named.author + named.notes, is_ascii);
    };
    return has_some(collection) || std::ranges::any_of(collection.entries, has_some);
}

Collection read_encoded_text(std::string bytes, const std::filesystem::path& path,
                             const ReadOptions& options) {
    std::string encoding;
    const std::string text =
        formats::decode_text(std::move(bytes), options.encoding, max_file_bytes, &encoding);
    Collection collection = read_text_or_link(text, options, neighbours_at(path, options));
    if (!collection.entries.front().number_line.empty() && are_neighbours_weighted(path, options)) {
        ReadOptions weighted = options;
        weighted.expects_weights = true;
        collection = read_text_or_link(text, weighted, neighbours_at(path, options));
    }
    if (!encoding.empty() && !encoding.starts_with("UTF") && has_foreign_letters(collection)) {
        collection.warnings.push_back(fmt::format(
            "the text is not UTF-8, and was read as {}: if a name looks wrong, choose another "
            "encoding with --encoding",
            encoding));
    }
    return collection;
}

template <typename Work>
auto naming_faults(const std::string& name, Work work) {
    try {
        return work();
    } catch (FormatError& error) {
        error.name_file(name);
        throw;
    }
}

std::string name_in_messages(const std::filesystem::path& path) {
    return path == "-" ? "standard input" : path.string();
}

FormatError unreadable_file() {
    return FormatError("cannot read the file: " +
                       lower_case(std::generic_category().message(errno)));
}

std::string bytes_from(std::istream& input, std::size_t limit, std::size_t expected_size = 0) {
    std::string bytes;
    bytes.reserve(expected_size);
    std::array<char, 1 << 16> piece;
    while (input.read(piece.data(), piece.size()) || input.gcount() > 0) {
        if (bytes.size() + input.gcount() > limit) {
            throw formats::file_too_large("the file is", limit);
        }
        bytes.append(piece.data(), input.gcount());
    }
    if (input.bad()) {
        throw unreadable_file();
    }
    return bytes;
}

// The bytes become the text in place, so a large file is held only once.
Collection collection_in(std::string bytes, const std::string& name,
                         const std::filesystem::path& path, const ReadOptions& options) {
    Collection collection = naming_faults(name, [&] {
        if (capture::starts_as_screenshot(bytes)) {
            return formats::read_picture(bytes, options);
        }
        return read_encoded_text(std::move(bytes), path, options);
    });
    collection.file = name;
    // Every level gets a copy of the author's name, so a very long name is not passed on.
    constexpr std::size_t longest_inherited_author = 200;
    for (Entry& entry : collection.entries) {
        if (entry.author.empty() && collection.author.size() <= longest_inherited_author) {
            entry.author = collection.author;
        }
    }
    return collection;
}

}  // namespace

Collection read_collection(std::string_view bytes, const std::string& name,
                           const ReadOptions& options) {
    return collection_in(std::string(bytes), name, {}, options);
}

std::optional<LegendProposal> propose_legend(std::string_view bytes, const std::string& encoding,
                                             const std::filesystem::path& path) {
    std::string text = formats::decode_text(std::string(bytes), encoding);
    text = text_in_link(text).value_or(text);
    LegendProposal proposal =
        formats::likeliest_legend(sheet_of(text), neighbours_at(path, {.encoding = encoding}));
    return proposal.samples.empty() ? std::nullopt : std::optional(std::move(proposal));
}

std::string read_bytes(const std::filesystem::path& path, std::size_t limit) {
    return naming_faults(name_in_messages(path), [&] {
        if (path == "-") {
            return bytes_from(std::cin, limit);
        }
        std::error_code error;
        if (std::filesystem::is_directory(path, error)) {
            throw FormatError("this is a folder, not a file");
        }
        const auto size = std::filesystem::file_size(path, error);
        if (!error && size > limit) {
            throw formats::file_too_large("the file is", limit);
        }
        std::ifstream input(path, std::ios::binary);
        if (!input) {
            throw unreadable_file();
        }
        return bytes_from(input, limit, error ? 0 : size);
    });
}

Collection read_file(const std::filesystem::path& path, const ReadOptions& options) {
    return collection_in(read_bytes(path), name_in_messages(path), path == "-" ? "" : path,
                         options);
}

std::string read_text_file(const std::filesystem::path& path, const std::string& encoding,
                           std::size_t limit) {
    return naming_faults(name_in_messages(path), [&] {
        return formats::decode_text(read_bytes(path, limit), encoding, limit);
    });
}

}  // namespace sokoscope
