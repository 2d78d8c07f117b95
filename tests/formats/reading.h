#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <vector>

#include "formats/read.h"

namespace sokoscope::test {

// The smallest enclosed level.
inline const std::string corridor = "#####\n#@$.#\n#####\n";

inline Collection read(std::string_view bytes) {
    return read_collection(bytes, "in");
}

// For each entry, its board, or its line and why it is invalid.
inline std::vector<std::string> boards_in(std::string_view bytes) {
    std::vector<std::string> boards;
    for (const Entry& entry : read(bytes).entries) {
        boards.push_back(entry.valid() ? entry.grid.to_symbols()
                                       : std::to_string(entry.line) + ": " + *entry.problem);
    }
    return boards;
}

inline std::vector<std::string> titles_in(std::string_view bytes) {
    std::vector<std::string> titles;
    for (const Entry& entry : read(bytes).entries) {
        titles.push_back(entry.title);
    }
    return titles;
}

// The message with which the work is refused.
template <typename Work>
std::string refusal_by(Work work) {
    try {
        work();
    } catch (const FormatError& error) {
        return error.what();
    }
    return "not refused";
}

inline std::string refusal_of(std::string_view bytes) {
    return refusal_by([&] { read(bytes); });
}

inline std::string repeated(std::string_view text, std::size_t count) {
    std::string all;
    for (; count > 0; --count) {
        all += text;
    }
    return all;
}

}  // namespace sokoscope::test
