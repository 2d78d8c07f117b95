#include "cli/command.h"
#include "cli/selection.h"
#include "formats/write.h"
#include "host/atomic_file.h"
#include "options/shared_options.h"
#include "options/values.h"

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
        Entry entry = pick.entry();
        if (!holds_weights(format) && !entry.grid.weights().empty()) {
            console.warn(
                pick.message(why_unwritable(entry, format).value() + ": they are left out"));
            entry.grid.set_weights({});
        }
        if (const auto reason = why_unwritable(entry, format)) {
            console.fail(pick.message(*reason));
            continue;
        }
        // Files that are joined lose their headings, so their levels take those over.
        if (!one_file && entry.author.empty()) {
            entry.author = pick.collection->author;
        }
        if (!one_file && entry.title.empty()) {
            entry.title = pick.collection->title;
        }
        kept.entries.push_back(std::move(entry));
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
    const std::string out = arguments.out_file.value_or("-");
    if (out == "-") {
        console.print_document(text);
        return;
    }
    write_file_atomically(out, text);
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
