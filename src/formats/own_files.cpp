#include "formats/own_files.h"

namespace sokoscope {

OwnFile own_file_in(std::string_view text) {
    constexpr std::string_view key = "\"format\"";
    constexpr std::string_view prefix = "\"sokoscope-";
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == text.npos || text[first] != '{') {
        return OwnFile::none;
    }
    for (std::size_t at = text.find(key); at != text.npos; at = text.find(key, at + 1)) {
        const std::size_t value = text.find_first_not_of(" \t\r\n:", at + key.size());
        if (value == text.npos || !text.substr(value).starts_with(prefix)) {
            continue;
        }
        const std::string_view name = text.substr(value + prefix.size());
        return name.starts_with("levels\"")   ? OwnFile::none
               : name.starts_with("lesson\"") ? OwnFile::lesson
               : name.starts_with("data\"")   ? OwnFile::my_data
                                              : OwnFile::stored_state;
    }
    return OwnFile::none;
}

std::string_view what_it_is(OwnFile file) {
    switch (file) {
        case OwnFile::lesson: return "this is a lesson file. Open it in the window or the page";
        case OwnFile::my_data:
            return "this file comes from \"Export my data\". Open it in the window or the page "
                   "to import it";
        default:
            return "this is one of the files in which Sokoscope keeps your work. To move your "
                   "work, use \"Export my data\"";
    }
}

}  // namespace sokoscope
