#pragma once

#include <filesystem>
#include <string>

#include "core/level.h"

namespace sokoscope {

// Where a student's trace is. A file is read again each time that it is judged.
struct TraceSource {
    std::filesystem::path file;  // Empty for text that was pasted.
    std::string text;

    std::string name() const;
    std::string read() const;  // Throws FormatError.
};

// Whether the file begins as a trace of this level would.
bool is_trace_file(const std::filesystem::path& file, const Level& level);

}  // namespace sokoscope
