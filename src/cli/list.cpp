#include <fmt/format.h>

#include "cli/command.h"
#include "cli/report.h"
#include "core/words.h"
#include "options/shared_options.h"

namespace sokoscope::cli {
namespace {

std::string problem_or_warnings(const Entry& entry) {
    std::string message = entry.problem.value_or("");
    for (const std::string& warning : entry.warnings) {
        message += (message.empty() ? "" : "; ") + warning;
    }
    return message;
}

Record listing_of(const Pick& pick) {
    const Entry& entry = pick.entry();
    const Grid& grid = entry.grid;
    const std::string message = problem_or_warnings(entry);
    Record record = record_about(pick);
    record.add({{"author", entry.author},
                {"width", grid.width()},
                {"height", grid.height()},
                {"boxes", grid.count(&Tile::box)},
                {"goals", grid.count(&Tile::goal)},
                {"valid", entry.valid()},
                {"message", message}});
    std::string line =
        fmt::format("{:6}  {:3} x {:<3} {:>9}", pick.index + 1, grid.width(), grid.height(),
                    counted(grid.count(&Tile::box), "box  ", "boxes"));
    if (!entry.title.empty()) {
        line += "  " + entry.title;
    }
    if (!entry.author.empty()) {
        line += "  (" + entry.author + ")";
    }
    if (!message.empty()) {
        line += fmt::format("  [{}: {}]", entry.valid() ? "warning" : "invalid", message);
    }
    record.lines = {line};
    return record;
}

void run_list(const Arguments& arguments, Console& console) {
    Report report(arguments.output, console);
    for (const Pick& pick : selected_levels(arguments, console)) {
        if (const Collection& collection = *pick.collection; pick.index == 0) {
            report.remark(fmt::format("{}: {}{}{} ({})", collection.file, collection.title,
                                      collection.title.empty() ? "" : ", ",
                                      counted(collection.entries.size(), "level", "levels"),
                                      name_of(collection.format)));
        }
        report.print(listing_of(pick));
        if (pick.entry().problem) {
            console.fail(pick.message(*pick.entry().problem));
        }
    }
}

}  // namespace

Command list_command() {
    return {.name = "list",
            .summary = "List the levels of files and folders",
            .example = "levels/ --output json",
            .paths = Paths::many,
            .groups = {{"Options", {output_option("text|json|csv")}}},
            .run = run_list};
}

}  // namespace sokoscope::cli
