#include "model/play/hint.h"
#include "cli/command.h"

#include <fmt/format.h>

#include <sstream>

#include "cli/attempt.h"
#include "options/shared_options.h"

namespace sokoscope::cli {
namespace {

TextList rows_of(const Grid& grid) {
    TextList rows;
    std::istringstream text(grid.to_symbols());
    for (std::string row; std::getline(text, row);) {
        rows.push_back(row);
    }
    return rows;
}

void run_hint(const Arguments& arguments, Console& console) {
    const auto pick = selected_level(arguments, console);
    if (!pick) {
        return;
    }
    const Hint hint = hint_for(Level(pick->entry().grid), legal_moves(*pick, arguments),
                               solve_options_with_progress(arguments, console));
    const bool has_next = !hint.next.empty();
    const bool has_try = !hint.best_try.empty();
    Record record = record_about(*pick);
    record.add({{"status", std::string(name_of(hint.status))},
                {"next", has_next ? Field::Value(hint.next) : Field::Value()},
                {"last_winnable_push", or_null<std::uint64_t>(hint.last_winnable_push)},
                {"first_lost_push", or_null<std::uint64_t>(hint.first_lost_push)},
                {"reason", hint.reason},
                {"idea", has_next ? Field::Value(hint.idea) : Field::Value()},
                {"culprits", hint.culprits ? rows_of(*hint.culprits) : Field::Value()},
                {"best_try", has_try ? Field::Value(hint.best_try) : Field::Value()}});
    record.lines = {pick->heading(), fmt::format("  {}: {}", name_of(hint.status), hint.reason)};
    if (has_next) {
        record.lines.push_back("  next: " + hint.next);
        record.lines.push_back("  idea: " + hint.idea);
    }
    if (has_try) {
        record.lines.push_back("  best try, unproved: " + hint.best_try);
    }
    if (hint.culprits) {
        record.lines.emplace_back("  culprits, lost even with no other box:");
        for (const std::string& row : rows_of(*hint.culprits)) {
            record.lines.push_back("    " + row);
        }
    }
    Report(arguments.output, console).print(record);
    console.raise(hint.status == Outlook::unknown ? Exit::fell_short : Exit::answered);
}

}  // namespace

Command hint_command() {
    return {.name = "hint",
            .summary = "Say whether a game can still be won, and what to push next",
            .example = "level.xsb --moves rurrDD",
            .groups = {{"Options",
                        {level_option(), moves_option("The moves made so far"),
                         output_option("text|json")}},
                       limit_options()},
            .run = run_hint};
}

}  // namespace sokoscope::cli
