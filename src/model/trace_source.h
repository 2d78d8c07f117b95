#pragma once

#include <filesystem>
#include <string>

namespace sokoscope {

// Where a student's trace is. A file is read again each time that it is judged.
struct TraceSource {
    std::filesystem::path file;  // Empty for text that was pasted.
    std::string text;
    std::string name = "Pasted text";  // It is safe to show on screen.

    static TraceSource of_file(const std::filesystem::path& file);

    std::string read() const;  // Throws FormatError.
    bool operator==(const TraceSource&) const = default;
};

}  // namespace sokoscope
