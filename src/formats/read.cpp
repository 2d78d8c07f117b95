#include "formats/read.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <iostream>

#include "capture/screenshot.h"
#include "formats/encoding.h"
#include "formats/folder.h"
#include "formats/grids/ranking.h"
#include "formats/own_files.h"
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

Collection read_text(std::string_view text, const ReadOptions& options,
                     const formats::Neighbours& neighbours) {
    if (trimmed(text).empty()) {
        throw NoLevelError("no level found: the text is empty");
    }
    if (const OwnFile kind = own_file_in(text); kind != OwnFile::none) {
        throw NoLevelError(std::string(what_it_is(kind)));
    }
    const auto linked = text_in_link(text);
    try {
        Collection collection =
            read_sheet(formats::sheet_of(linked ? *linked : text), options, neighbours);
        collection.is_adapted |= linked.has_value();
        return collection;
    } catch (const NoLevelError&) {
        if (!linked) {
            throw;
        }
        throw NoLevelError(
            "this link holds no board, and no page is fetched: copy the level itself");
    }
}

// Whether some of the texts have weights above their boards, and none is without.
bool are_weighted(const std::vector<std::string>& texts, const ReadOptions& options) {
    bool some_are = false;
    for (const std::string& text : texts) {
        try {
            const Entry entry = read_text(text, options, {}).entries.front();
            some_are = some_are || !entry.grid.weights().empty();
            if (entry.grid.weights().empty() && entry.number_line.empty()) {
                return false;
            }
        } catch (const FormatError&) {
            continue;  // A file with no level is no evidence.
        }
    }
    return some_are;
}

// The detection of an encoding can be wrong, and only the user can tell.
bool has_foreign_letters(const Collection& collection) {
    const auto has_some = [](const auto& named) {
        return !std::ranges::all_of(named.title + named.author + named.notes, is_ascii);
    };
    return has_some(collection) || std::ranges::any_of(collection.entries, has_some);
}

Collection read_encoded_text(std::string bytes, const std::filesystem::path& path,
                             ReadOptions options) {
    std::string encoding;
    const std::string text =
        formats::decode_text(std::move(bytes), options.encoding, max_file_bytes, &encoding);
    const auto neighbours = [&] { return texts_beside(path, options); };
    Collection collection = read_text(text, options, neighbours);
    if (!collection.entries.front().number_line.empty() && are_weighted(neighbours(), options)) {
        options.expects_weights = true;
        collection = read_text(text, options, neighbours);
    }
    if (!encoding.empty() && !encoding.starts_with("UTF") && has_foreign_letters(collection)) {
        collection.warnings.push_back(fmt::format(
            "the text is not UTF-8, and was read as {}: if a name looks wrong, choose another "
            "encoding with --encoding",
            encoding));
    }
    return collection;
}

auto naming_faults(const std::string& name, auto work) try {
    return work();
} catch (FormatError& error) {
    error.name_file(name);
    throw;
}

std::string name_in_messages(const std::filesystem::path& path) {
    return path == "-" ? "standard input" : path.string();
}

std::string bytes_from(std::istream& input, std::size_t limit, std::size_t expected_size) {
    const bool is_open = input.good() || input.eof();
    std::string bytes;
    bytes.reserve(expected_size);
    for (std::array<char, 1 << 16> piece; input.read(piece.data(), piece.size()).gcount() > 0;) {
        if (bytes.size() + input.gcount() > limit) {
            throw formats::file_too_large("the file is", limit);
        }
        bytes.append(piece.data(), input.gcount());
    }
    if (!is_open || input.bad()) {
        throw FormatError("cannot read the file: " +
                          lower_case(std::generic_category().message(errno)));
    }
    return bytes;
}

// The bytes become the text in place, so a large file is held only once.
Collection collection_in(std::string bytes, const std::string& name,
                         const std::filesystem::path& path, const ReadOptions& options) {
    Collection collection = naming_faults(name, [&] {
        return capture::starts_as_screenshot(bytes)
                   ? read_picture(bytes, options)
                   : read_encoded_text(std::move(bytes), path, options);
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
        likeliest_legend(formats::sheet_of(text), [&] { return texts_beside(path, {encoding}); });
    return proposal.samples.empty() ? std::nullopt : std::optional(std::move(proposal));
}

std::string read_bytes(const std::filesystem::path& path, std::size_t limit) {
    return naming_faults(name_in_messages(path), [&] {
        if (path == "-") {
            return bytes_from(std::cin, limit, 0);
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
