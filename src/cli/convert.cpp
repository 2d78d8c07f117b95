#include <filesystem>

#include "cli/selection.h"
#include "cli/shared_options.h"
#include "cli/values.h"
#include "formats/write.h"
#include "host/atomic_file.h"

namespace sokoscope::cli {
namespace {

constexpr std::string_view format_choices = "xsb|sok|slc|json|digits|onebox";

// The levels that the format can hold; the others are reported.
Collection writable_levels(const std::vector<Pick>& picks, Format format, Console& console) {
    const Collection& source = *picks.front().collection;
    const bool one_file = &source == picks.back().collection.get();
    Collection kept;
    if (one_file) {
        kept = {.title = source.title, .author = source.author, .notes = source.notes};
    }
    for (const Pick& pick : picks) {
        if (!announce(pick, console)) {
            continue;
        }
        if (const auto reason = why_unwritable(pick.entry(), format)) {
            console.fail(pick.message(*reason));
            continue;
        }
        Entry& entry = kept.entries.emplace_back(pick.entry());
        // Files that are joined lose their headings, so their levels take those over.
        if (!one_file && entry.author.empty()) {
            entry.author = pick.collection->author;
        }
        if (!one_file && entry.title.empty()) {
            entry.title = pick.collection->title;
        }
    }
    return kept;
}

void run_convert(const Arguments& arguments, Console& console) {
    const std::vector<Pick> picks = selected_levels(arguments, console);
    if (picks.empty()) {
        return;
    }
    const Collection kept = writable_levels(picks, *arguments.format, console);
    if (kept.entries.empty()) {
        return;
    }
    const std::string text = write_collection(kept, *arguments.format);
    std::error_code either_is_missing;
    if (arguments.out_file.value_or("-") == "-") {
        console.print_document(text);
    } else if (console.exit() != Exit::answered &&
               std::filesystem::equivalent(arguments.paths.front(), *arguments.out_file,
                                           either_is_missing)) {
        console.fail(*arguments.out_file + ": left as it was, because levels would be lost");
    } else {
        write_file_atomically(*arguments.out_file, text);
    }
}

}  // namespace

Command convert_command() {
    const Option to{"--to", std::string(format_choices), "The format to write",
                    [](Arguments& arguments, std::string_view text) {
                        arguments.format = or_refuse(format_named(text), text, format_choices);
                    }};
    return {.name = "convert",
            .summary = "Write levels in another format",
            .example = "levels.slc --level 1-20 --to xsb -o first.xsb",
            .groups = {{"Options",
                        {level_range_option(), required(to),
                         out_file_option("OUT", "The file to write (default: standard output)")}}},
            .run = run_convert};
}

}  // namespace sokoscope::cli
