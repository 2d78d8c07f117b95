#include "model/play/hint.h"
#include "cli/command.h"

#include <fmt/format.h>

#include "cli/attempt.h"
#include "formats/solution_file.h"
#include "options/shared_options.h"

namespace sokoscope::cli {
namespace {

// The shortest that came with the level, in its file or beside it. Empty if there is none.
PushLine known_win_of(const Pick& pick, const Level& level, Console& console) {
    Collection collection{.entries = pick.collection->entries};
    add_solutions(solution_file_beside(pick.collection->file), collection);
    for (const std::string& warning : collection.warnings) {
        console.warn(warning);
    }
    return pushes_along(level, shortest_win(level, collection.entries[pick.index].solutions));
}

void add_plan(Record& record, const Hint& hint, const Board& board) {
    Json stages;
    for (const Stage& stage : hint.stages) {
        stages.push_back(
            {{"idea", stage.idea()}, {"board", rows_of(to_grid(board, stage.end).to_symbols())}});
    }
    TextList tricks;
    for (const Trick& trick : hint.tricks) {
        tricks.push_back(trick.words(board));
    }
    const bool has_plan = !stages.empty();
    record.add({{"stages", stages},
                {"tricks", has_plan ? Json(tricks) : Json()},
                {"pushes_possible", hint.pushes_possible},
                {"pushes_winning", or_null(hint.pushes_winning)}});
    if (!has_plan) {
        return;
    }
    record.lines.push_back("  next: " + hint.next);
    for (const std::string& trick : tricks) {
        record.lines.push_back("  trick: " + trick);
    }
    for (std::size_t index = 0; index < stages.size(); ++index) {
        record.lines.push_back(fmt::format("  stage {}: {}", index + 1, hint.stages[index].idea()));
        record.add_board(index == 0 ? stages[0]["board"].get<TextList>() : TextList());
    }
}

void run_hint(const Arguments& arguments, Console& console) {
    const auto pick = selected_level(arguments, console);
    if (!pick) {
        return;
    }
    const Level level(pick->entry().grid);
    const Hint hint = hint_for(level, legal_moves(*pick, arguments),
                               solve_options_with_progress(arguments, console),
                               known_win_of(*pick, level, console));
    const bool has_next = !hint.next.empty();
    Record record = record_about(*pick);
    record.add({{"status", name_of(hint.status)},
                {"next", or_null(hint.next)},
                {"last_winnable_push", or_null(hint.last_winnable_push)},
                {"first_lost_push", or_null(hint.first_lost_push)},
                {"reason", hint.reason},
                {"idea", has_next ? Json(hint.stages.front().idea()) : Json()},
                {"culprits", hint.culprits ? Json(rows_of(hint.culprits->to_symbols())) : Json()},
                {"best_try", or_null(hint.best_try)}});
    record.lines = {pick->heading(), fmt::format("  {}: {}", name_of(hint.status), hint.reason)};
    add_plan(record, hint, level.board);
    if (!hint.best_try.empty()) {
        record.lines.push_back("  best try, unproved: " + hint.best_try);
    }
    if (hint.culprits) {
        record.lines.emplace_back("  culprits, lost even with no other box:");
        record.add_board(rows_of(hint.culprits->to_symbols()));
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
