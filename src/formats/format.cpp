#include "formats/format.h"

namespace sokoscope {

std::string_view name_of(Format format) {
    constexpr std::array<std::string_view, 6> names{"xsb",  "sok",    "slc",
                                                    "json", "digits", "onebox"};
    return names[static_cast<int>(format)];
}

std::optional<Format> format_named(std::string_view name) {
    for (const Format format : all_formats) {
        if (name == name_of(format)) {
            return format;
        }
    }
    return std::nullopt;
}

std::string_view extension_of(Format format) {
    constexpr std::array<std::string_view, 6> extensions{".xsb",  ".sok", ".slc",
                                                         ".json", ".txt", ".txt"};
    return extensions[static_cast<int>(format)];
}

}  // namespace sokoscope
