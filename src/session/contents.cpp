#include "session/contents.h"

#include <fstream>
#include <utility>

#include "capture/screenshot.h"
#include "classroom/course/hand_ins.h"
#include "classroom/trace/trace.h"
#include "core/replay.h"
#include "formats/encoding.h"
#include "formats/link.h"
#include "formats/moves.h"
#include "formats/own_files.h"
#include "formats/read.h"
#include "formats/reverse_moves.h"
#include "formats/solution_file.h"
#include "model/lessons/read_lesson.h"
#include "model/library/gather.h"
#include "model/storage/stored_levels.h"
#include "session/my_data.h"

namespace sokoscope::contents {
namespace {

// "Export my data" holds the whole library, so it may be far larger than a level file.
constexpr std::size_t most_bytes_of_own_file = 1 << 30;

// A trace can be huge, so most kinds are told by their first bytes.
std::string first_bytes(const Read& read) {
    if (read.bytes) {
        return read.bytes->substr(0, bytes_that_tell_a_trace);
    }
    std::string head(bytes_that_tell_a_trace, '\0');
    std::ifstream input(read.origin, std::ios::binary);
    head.resize(input.read(head.data(), std::ssize(head)).gcount());
    return head;
}

// Empty if it is no text. The level reader then says why.
std::string as_text(std::string bytes, const ReadOptions& options) {
    try {
        return formats::decode_text(std::move(bytes), options.encoding);
    } catch (const FormatError&) {
        return {};
    }
}

std::string whole_text(const Read& read) {
    return read.bytes
               ? formats::decode_text(*read.bytes, read.options.encoding, most_bytes_of_own_file)
               : read_text_file(read.origin, read.options.encoding, most_bytes_of_own_file);
}

std::optional<Any> own_file_of(const Read& read, const std::stop_token& stop) {
    std::string text = whole_text(read);
    const std::string name = read.origin.string();
    switch (const OwnFile kind = own_file_in(text)) {
        case OwnFile::none: return std::nullopt;
        case OwnFile::my_data: return MyData{state_in_my_data(text, name)};
        case OwnFile::lesson: {
            auto lesson = std::make_shared<const Lesson>(read_lesson(text, name, stop));
            return LessonFile{std::move(lesson), copy_of(std::move(text))};
        }
        default: throw FormatError(std::string(what_it_is(kind)), 0, name);
    }
}

// Empty if it holds none.
Route moves_of(const Read& read) {
    try {
        return read_moves(read.bytes ? whole_text(read) : read_text_file(read.origin),
                          read.options.keys);
    } catch (const FormatError&) {
        return {};
    }
}

Any with_copies(std::vector<Collection> collections) {
    std::vector<Levels> all;
    for (Collection& collection : collections) {
        Copy copy = copy_of(collection);
        all.push_back({std::move(collection), std::move(copy)});
    }
    return all;
}

Any levels_or_moves_of(const Read& read) {
    try {
        Collection collection =
            read.bytes ? read_collection(*read.bytes, read.origin.string(), read.options)
                       : read_file(read.origin, read.options);
        if (collection.needs_legend) {
            return UnknownBoard{message_about(
                collection, 0,
                collection.entries.front().problem.value_or("its symbols need roles"))};
        }
        add_solutions(read.solutions, collection);
        return with_copies({std::move(collection)});
    } catch (const LegendError& error) {
        return UnknownBoard{error.what()};
    } catch (const NoLevelError& error) {
        if (Route route = moves_of(read); !route.empty()) {
            return Moves{std::move(route)};
        }
        if (dynamic_cast<const NoLegendError*>(&error) != nullptr) {
            return UnknownBoard{error.what()};
        }
        throw;
    }
}

Any contents_of(const Read& read, const std::stop_token& stop) {
    std::error_code error;
    if (!read.bytes && std::filesystem::is_directory(read.origin, error)) {
        return holds_traces(read.origin, read.level)
                   ? Any(ClassWork{})
                   : with_copies(collections_at(read.origin, stop, read.options));
    }
    // Reading a pipe or a device might never end.
    if (!read.bytes && std::filesystem::is_other(read.origin, error)) {
        throw FormatError("this is neither a file nor a folder", 0, read.origin.string());
    }
    const std::string bytes = first_bytes(read);
    if (!read.bytes && is_zip(bytes) && holds_traces(read.origin, read.level)) {
        return ClassWork{};
    }
    if (capture::starts_as_screenshot(bytes)) {
        return UnknownBoard{};
    }
    const std::string head = as_text(bytes, read.options);
    if (const std::size_t first = head.find_first_not_of(" \t\n");
        first != head.npos && head[first] == '{') {
        if (std::optional<Any> own = own_file_of(read, stop)) {
            return std::move(*own);
        }
    }
    if (is_link(head)) {
        return Link{whole_text(read)};
    }
    if (holds_pulls(head)) {
        return ReverseMoves{read_reverse_moves(whole_text(read))};
    }
    if (looks_like_trace(head, read.level)) {
        // A solution that is broken into short lines looks like a trace too.
        Route route = moves_of(read);
        const bool wins = !route.empty() && replay(read.level, route).solved;
        return wins ? Any(Moves{std::move(route)}) : Any(Trace{});
    }
    return levels_or_moves_of(read);
}

}  // namespace

Any Read::run(const std::stop_token& stop) const {
    try {
        return contents_of(*this, stop);
    } catch (const std::runtime_error& error) {
        return Trouble{error.what()};
    }
}

Any Read::out_of_memory() const {
    return Trouble{origin.filename().string() + ": there is not enough memory to read it"};
}

}  // namespace sokoscope::contents
