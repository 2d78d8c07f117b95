#include "model/trace_source.h"

#include <fstream>
#include <utility>

#include "classroom/trace/trace.h"
#include "formats/encoding.h"
#include "formats/read.h"
#include "text/printable.h"

namespace sokoscope {

std::string TraceSource::name() const {
    return file.empty() ? "Pasted text" : printable(file.filename().string());
}

std::string TraceSource::read() const {
    return file.empty() ? formats::decode_text(text, {}, max_trace_bytes)
                        : read_text_file(file, {}, max_trace_bytes);
}

bool is_trace_file(const std::filesystem::path& file, const Level& level) {
    std::string head(bytes_that_tell_a_trace, '\0');
    std::ifstream input(file, std::ios::binary);
    head.resize(input.read(head.data(), std::ssize(head)).gcount());
    try {
        return looks_like_trace(formats::decode_text(std::move(head)), level);
    } catch (const FormatError&) {
        return false;
    }
}

}  // namespace sokoscope
