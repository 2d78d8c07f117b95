#include "model/library/origin.h"

#include "classroom/trace/trace.h"
#include "formats/link.h"
#include "formats/read.h"
#include "model/library/gather.h"
#include "model/trace_source.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

OriginContents contents_of(std::vector<Collection> collections) {
    const bool needs_legend = collections.front().needs_legend;
    return {.collections = std::move(collections), .needs_legend = needs_legend};
}

}  // namespace

std::string whole_path(const std::string& path) {
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::canonical(path, error);
    return error ? path : whole.string();
}

std::optional<std::string> path_in_pasted_text(std::string_view text) {
    constexpr std::string_view scheme = "file://";
    text = text.substr(0, text.find_last_not_of(" \r\n") + 1);
    const bool is_address = text.starts_with(scheme);
    if (text.size() > 2 && text.starts_with('"') && text.ends_with('"')) {
        text = text.substr(1, text.size() - 2);
    }
    if (text.find('\n') != text.npos ||
        !(is_address || std::filesystem::path(text).has_root_directory())) {
        return std::nullopt;
    }
    return is_address ? loosely_percent_decoded(text.substr(scheme.size())) : std::string(text);
}

std::string name_of_origin(const std::string& origin) {
    return printable(std::filesystem::path(origin).filename().string());
}

OriginContents ReadOrigin::run(const std::stop_token& stop) const {
    try {
        if (text && looks_like_trace(*text, level)) {
            return {.is_trace = true};
        }
        if (text) {
            ReadOptions for_text = options;
            for_text.encoding.clear();
            return contents_of({read_collection(*text, origin.string(), for_text)});
        }
        // Reading a pipe or a device might never end.
        if (std::error_code error; std::filesystem::is_other(origin, error)) {
            throw FormatError("this is neither a file nor a folder", 0, origin.string());
        }
        if (is_trace_file(origin, level)) {
            return {.is_trace = true};
        }
        OriginContents contents = contents_of(collections_at(origin, stop, options));
        std::error_code error;
        contents.needs_legend =
            contents.needs_legend && !std::filesystem::is_directory(origin, error);
        return contents;
    } catch (const LegendError&) {
        return {.trouble = "Its symbols need roles: open the file to give them",
                .needs_legend = true};
    } catch (const NoLegendError& error) {
        return {.trouble = printable(error.what()), .needs_legend = true};
    } catch (const std::runtime_error& error) {
        return {.trouble = printable(error.what())};
    }
}

OriginContents ReadOrigin::out_of_memory() const {
    return {.trouble = name_of_origin(origin.string()) + ": there is not enough memory to read it"};
}

}  // namespace sokoscope
