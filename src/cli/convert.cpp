#include <fmt/format.h>

#include <filesystem>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "cli/command.h"
#include "cli/selection.h"
#include "formats/bare.h"
#include "formats/write.h"
#include "host/atomic_file.h"
#include "options/shared_options.h"
#include "options/values.h"

namespace sokoscope::cli {
namespace {

constexpr std::string_view format_choices = "xsb|sok|slc|json|digits|onebox|bare";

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

// Numbers above a board that may be its weights stay there only in a file of that one level.
void warn_of_lost_numbers(const std::vector<Pick>& picks, bool are_kept, Console& console) {
    for (const Pick& pick : picks) {
        if (!are_kept && !pick.entry().number_line.empty()) {
            console.warn(
                pick.message(fmt::format("\"{}\" above the board was taken for its title or size. "
                                         "If these are weights, write "
                                         "Weights: in front",
                                         pick.entry().number_line)));
        }
    }
}

// Each file is named by its level's number, as --level counts.
void write_bare_boards(const std::vector<Pick>& picks, const Arguments& arguments,
                       Console& console) {
    const std::filesystem::path folder = arguments.out_file.value_or("-");
    std::vector<std::pair<std::filesystem::path, std::string>> files;
    std::size_t number = arguments.levels.value_or(LevelRange{}).first;
    for (const Pick& pick : picks) {
        const std::filesystem::path file = folder / fmt::format("{}.txt", number++);
        if (!announce(pick, console)) {
            continue;
        }
        if (!pick.entry().grid.weights().empty()) {
            console.warn(
                pick.message("a bare board has no place for box weights: they are left out"));
        }
        try {
            files.emplace_back(file, bare_text(pick.entry().grid, arguments.bare_style));
        } catch (const FormatError& error) {
            console.fail(pick.message(error.cause()));
        }
    }
    if (folder == "-") {
        for (const auto& [file, text] : files) {
            console.print_document((file == files.front().first ? "" : "\n") + text);
        }
        return;
    }
    for (const auto& [file, text] : files) {
        refuse_to_overwrite_input(file.string(), arguments);
    }
    std::error_code error;
    if (!files.empty() && !std::filesystem::create_directories(folder, error) && error) {
        throw std::runtime_error(
            fmt::format("cannot make the folder {}: {}", folder.string(), error.message()));
    }
    for (const auto& [file, text] : files) {
        write_file_atomically(file, text);
    }
}

void run_convert(const Arguments& arguments, Console& console) {
    if (arguments.format && arguments.bare_style != BareStyle()) {
        throw UsageError("--symbols, --size-line and --separator need --to bare");
    }
    const std::vector<Pick> picks = selected_levels(arguments, console);
    if (picks.empty()) {
        return;
    }
    if (!arguments.format) {
        write_bare_boards(picks, arguments, console);
        return;
    }
    const Collection kept = writable_levels(picks, *arguments.format, console);
    warn_of_lost_numbers(picks, *arguments.format <= Format::sok && keeps_number_line(kept),
                         console);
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
                        choice_among(text, format_choices);
                        arguments.format = format_named(text);
                    }};
    const Option symbols =
        option("--symbols", "ROLE=X,ROLE=X", "The symbols to write, as for --legend (default: XSB)",
               &BareStyle::symbols, parse_legend);
    const Option size_line{"--size-line", "rows-columns|columns-rows",
                           "Start each file with its size",
                           [](Arguments& arguments, std::string_view text) {
                               arguments.bare_style.size_line =
                                   SizeLine(1 + choice_among(text, "rows-columns|columns-rows"));
                           }};
    const Option separator{"--separator", "space|comma", "Put this between the squares of a row",
                           [](Arguments& arguments, std::string_view text) {
                               arguments.bare_style.separator =
                                   choice_among(text, "space|comma") == 0 ? " " : ",";
                           }};
    return {
        .name = "convert",
        .summary = "Write levels in another format",
        .example = "levels.slc --level 1-20 --to xsb -o first.xsb",
        .groups = {{"Options",
                    {level_range_option(), required(to),
                     out_file_option(
                         "OUT",
                         "The file, or the folder for bare boards (default: standard output)")}},
                   {"Bare boards, a file each", {symbols, size_line, separator}}},
        .run = run_convert};
}

}  // namespace sokoscope::cli
