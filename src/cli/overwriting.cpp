
#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "cli/command.h"
#include "formats/folder.h"
#include "host/terminal.h"

namespace sokoscope::cli {
namespace {

// By any name: through a link, inside a folder, or as standard input.
bool is_read_through(const std::string& file, const std::string& input) {
    if (input == "-") {
        return is_standard_input(file);
    }
    const auto is_same = [&](const std::filesystem::path& other) {
        std::error_code either_is_missing;
        return std::filesystem::equivalent(file, other, either_is_missing);
    };
    return is_same(input) || std::ranges::any_of(files_in(input), is_same);
}

}  // namespace

Option force_option() {
    return flag("--force", "Let an output replace one of the inputs", &Arguments::force);
}

void refuse_to_overwrite_input(const std::string& output, const Arguments& arguments) {
    std::error_code error;
    if (arguments.force || output == "-" || !std::filesystem::is_regular_file(output, error)) {
        return;
    }
    const auto reads_it = [&](const std::string& input) { return is_read_through(output, input); };
    if (std::ranges::any_of(arguments.paths, reads_it) ||
        std::ranges::any_of(arguments.input_files, reads_it)) {
        throw std::runtime_error(output +
                                 ": this file is also an input, so it was left as it was. Choose "
                                 "another name, or add --force to replace it");
    }
}

}  // namespace sokoscope::cli
