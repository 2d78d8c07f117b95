#pragma once

#include <stdexcept>
#include <string>

namespace sokoscope {

// Input that cannot be read, or output that a format cannot hold. what() is "FILE:LINE: CAUSE",
// less the parts that are unknown. It may quote the input: see printable().
class FormatError : public std::runtime_error {
public:
    explicit FormatError(const std::string& cause, int line = 0, const std::string& file = {})
        : std::runtime_error(place_of(file, line) + cause), cause_(cause), line_(line) {}

    // The readers know lines, but not the name of what they read.
    void name_file(const std::string& file) { *this = FormatError(cause_, line_, file); }

    const std::string& cause() const { return cause_; }
    int line() const { return line_; }  // From 1; 0 if the fault has no line.

private:
    static std::string place_of(const std::string& file, int line) {
        const std::string place =
            line == 0 ? file : (file.empty() ? "line " : file + ":") + std::to_string(line);
        return place.empty() ? "" : place + ": ";
    }

    std::string cause_;
    int line_;
};

// The input is readable, but there is no level in it.
class NoLevelError : public FormatError {
public:
    using FormatError::FormatError;

    // A folder skips a file with no level, but not one with a grid that may be meant as one.
    bool points_at_a_grid() const { return line() > 0; }
};

// The input starts as JSON or XML does, but is none. It may be a program.
class SyntaxError : public FormatError {
public:
    using FormatError::FormatError;
};

// There are boards in an unknown alphabet. The cause gives the likeliest legend, if there is one.
class LegendError : public FormatError {
public:
    using FormatError::FormatError;
};

// There is a grid, but it may as well be a table or a drawing.
class NoLegendError : public NoLevelError {
public:
    using NoLevelError::NoLevelError;
};

}  // namespace sokoscope
