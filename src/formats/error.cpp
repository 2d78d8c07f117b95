#include "formats/error.h"

namespace sokoscope {
namespace {

std::string place_of(const std::string& file, int line) {
    if (line == 0) {
        return file.empty() ? "" : file + ": ";
    }
    return (file.empty() ? "line " : file + ":") + std::to_string(line) + ": ";
}

}  // namespace

FormatError::FormatError(const std::string& cause, int line, const std::string& file)
    : std::runtime_error(place_of(file, line) + cause), cause_(cause), line_(line), file_(file) {}

}  // namespace sokoscope
