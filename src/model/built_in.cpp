#include "model/built_in.h"

#include "embedded/embedded.h"
#include "formats/read.h"

namespace sokoscope {
namespace {

constexpr std::string_view built_in_prefix = "built-in:";

std::vector<std::string> list_built_in_names() {
    std::vector<std::string> names;
    for (const EmbeddedFile& file : embedded_files_under("levels/")) {
        names.insert(file.path.ends_with("/examples.sok") ? names.begin() : names.end(),
                     std::string(built_in_prefix).append(file.path));
    }
    return names;
}

}  // namespace

const std::vector<std::string>& built_in_names() {
    static const std::vector<std::string> names = list_built_in_names();
    return names;
}

Collection built_in_collection(const std::string& name) {
    return read_collection(embedded_file(name.substr(built_in_prefix.size())), name);
}

}  // namespace sokoscope
