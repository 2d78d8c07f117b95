#include "model/trace_source.h"

#include "classroom/trace/trace.h"
#include "formats/encoding.h"
#include "formats/read.h"
#include "text/printable.h"

namespace sokoscope {

TraceSource TraceSource::of_file(const std::filesystem::path& file) {
    return {.file = file, .name = printable(file.filename().string())};
}

std::string TraceSource::read() const {
    return file.empty() ? formats::decode_text(text, {}, max_trace_bytes)
                        : read_text_file(file, {}, max_trace_bytes);
}

}  // namespace sokoscope
