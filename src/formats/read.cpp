#include "formats/read.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <exception>
#include <fstream>
#include <iostream>

#include "capture/screenshot.h"
#include "formats/digits.h"
#include "formats/encoding.h"
#include "formats/grids/adapt.h"
#include "formats/grids/proposal.h"
#include "formats/grids/translate.h"
#include "formats/json/json.h"
#include "formats/limits.h"
#include "formats/onebox.h"
#include "formats/picture.h"
#include "formats/slc.h"
#include "formats/sok/sok.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

Collection read_known_format(std::string_view text, const ReadOptions& options) {
    if (formats::is_xml(text)) {
        return formats::read_slc(text);
    }
    if (formats::json_start(text) != text.npos) {
        return formats::read_json(text);
    }
    const std::vector<formats::Line> lines = formats::content_lines(text);
    if (lines.empty()) {
        throw NoLevelError("no level found: the text is empty");
    }
    if (formats::is_onebox(lines)) {
        return formats::read_onebox(lines);
    }
    Collection boards = formats::read_sok(lines, options.expects_weights);
    if (std::ranges::any_of(boards.entries, &Entry::valid)) {
        return boards;
    }
    // Art or a banner around a digit grid can pass for a faulty board.
    Collection grids = formats::read_digits(lines);
    if (std::ranges::any_of(grids.entries, &Entry::valid) ||
        (boards.entries.empty() && !grids.entries.empty())) {
        return grids;
    }
    if (boards.entries.empty()) {
        throw NoLevelError("no level found");
    }
    return boards;
}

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

// Their boards are in XSB symbols by definition.
bool is_strict_format(std::string_view text) {
    const std::string_view start = text.substr(0, 1000);
    return start.find(formats::json_format_name) != start.npos ||
           start.find("<Sokoban") != start.npos;
}

Collection read_any_format(std::string_view text, const ReadOptions& options) {
    Collection plain;
    std::exception_ptr refusal;
    try {
        plain = read_known_format(text, options);
    } catch (const NoLevelError&) {
        refusal = std::current_exception();
    } catch (const SyntaxError&) {
        refusal = std::current_exception();
    }
    const bool is_settled = plain.format == Format::slc || is_strict_format(text) ||
                            (!options.names_legend() && formats::is_beyond_doubt(plain));
    if (!is_settled && text.size() <= max_searched_bytes) {
        if (auto adapted = formats::read_grids(formats::content_lines(text), plain, options)) {
            return std::move(*adapted);
        }
        if (options.names_legend()) {
            // Boards of one row, or with repeat counts, have not the shape of a grid.
            plain = read_known_format(
                formats::in_xsb_symbols(text, with_xsb_symbols(parse_legend(options.legend))),
                options);
            plain.is_adapted = true;
            return plain;
        }
    } else if (!is_settled && (refusal || options.names_legend())) {
        throw NoLevelError(
            fmt::format("no level found in a known format, and other grids are looked for up to "
                        "the limit of {} MiB",
                        max_searched_bytes >> 20));
    }
    if (refusal) {
        std::rethrow_exception(refusal);
    }
    return plain;
}

Collection read_text_or_link(std::string_view text, const ReadOptions& options) {
    const auto linked = text_in_link(text);
    if (!linked) {
        return read_any_format(text, options);
    }
    try {
        Collection collection = read_any_format(*linked, options);
        collection.is_adapted = collection.has_unread_text = true;
        return collection;
    } catch (const NoLevelError&) {
        throw NoLevelError(
            "this link holds no board that can be read, and no page is fetched: copy the level "
            "itself");
    }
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
Collection collection_in(std::string bytes, const std::string& name, const ReadOptions& options) {
    Collection collection = naming_faults(name, [&] {
        if (capture::starts_as_screenshot(bytes)) {
            return formats::read_picture(bytes, options);
        }
        return read_text_or_link(formats::decode_text(std::move(bytes), options.encoding), options);
    });
    collection.file = name;
    // Every level gets a copy, so the name of a collection's author must be of a sane length.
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
    return collection_in(std::string(bytes), name, options);
}

std::optional<LegendProposal> propose_legend(std::string_view bytes, const std::string& encoding) {
    std::string text = formats::decode_text(std::string(bytes), encoding);
    text = text_in_link(text).value_or(text);
    const formats::Sheet sheet = formats::find_grids(
        formats::content_lines(std::string_view(text).substr(0, max_searched_bytes)));
    if (sheet.grids.empty()) {
        return std::nullopt;
    }
    LegendProposal proposal = formats::propose_legend(sheet);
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
    return collection_in(read_bytes(path), name_in_messages(path), options);
}

std::string read_text_file(const std::filesystem::path& path, const std::string& encoding,
                           std::size_t limit) {
    return naming_faults(name_in_messages(path), [&] {
        return formats::decode_text(read_bytes(path, limit), encoding, limit);
    });
}

}  // namespace sokoscope
