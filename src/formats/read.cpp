#include "formats/read.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <iostream>

#include "formats/digits.h"
#include "formats/encoding.h"
#include "formats/json/json.h"
#include "formats/limits.h"
#include "formats/onebox.h"
#include "formats/slc.h"
#include "formats/sok/sok.h"
#include "formats/text.h"

namespace sokoscope {
namespace {

Collection read_any_format(std::string_view text, const ReadOptions& options) {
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
    formats::refuse_foreign_board(lines);
    if (boards.entries.empty()) {
        throw NoLevelError("no level found");
    }
    return boards;
}

// The readers know lines, but not the name of what they read.
template <typename Work>
auto naming_faults(const std::string& name, Work work) {
    try {
        return work();
    } catch (const NoLevelError& error) {
        throw NoLevelError(error.cause(), error.line(), name);
    } catch (const FormatError& error) {
        throw FormatError(error.cause(), error.line(), name);
    }
}

std::string name_in_messages(const std::filesystem::path& path) {
    return path == "-" ? "standard input" : path.string();
}

FormatError unreadable_file() {
    return FormatError("cannot read the file: " +
                       formats::lower_case(std::generic_category().message(errno)));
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
        return read_any_format(formats::decode_text(std::move(bytes), options.encoding), options);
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
