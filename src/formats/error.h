#pragma once

#include <stdexcept>
#include <string>

namespace sokoscope {

// Input that cannot be read, or output that a format cannot hold. what() is "FILE:LINE: CAUSE",
// less the parts that are unknown. It may quote the input: see printable().
class FormatError : public std::runtime_error {
public:
    explicit FormatError(const std::string& cause, int line = 0, const std::string& file = {});

    const std::string& cause() const { return cause_; }
    int line() const { return line_; }  // From 1; 0 if the fault has no line.
    const std::string& file() const { return file_; }

private:
    std::string cause_;
    int line_;
    std::string file_;
};

// The input is readable, but there is no level in it. Such files are skipped in a folder.
class NoLevelError : public FormatError {
public:
    using FormatError::FormatError;
};

}  // namespace sokoscope
