#include <fmt/format.h>

#include <map>

#include "cli/attempt.h"
#include "cli/command.h"
#include "cli/submissions.h"
#include "core/words.h"
#include "formats/moves.h"
#include "formats/read.h"
#include "options/shared_options.h"
#include "options/values.h"

namespace sokoscope::cli {
namespace {

// What one list of moves came to.
struct Check {
    Replay played;
    bool replayed = false;  // Not if the moves could not be read or the level is invalid.
    std::string message;
    std::optional<int> optimum;
    std::optional<bool> is_optimal;
    bool proved_unsolvable = false;  // As the answer says.
};

class Verifier {
public:
    Verifier(const Arguments& arguments, Console& console)
        : arguments_(arguments), console_(console), report_(arguments.output, console) {}

    void verify(const Pick& pick, const std::string& name, const Route& route, Turn turn = {}) {
        Check check{.played = replay(Level(pick.entry().grid), route), .replayed = true};
        const Replay& played = check.played;
        if (const auto bad = played.first_bad_move) {
            check.message =
                fmt::format("illegal: move {} ({}) is blocked", *bad, name_of(route[*bad - 1]));
        } else {
            check.message = fmt::format("{} {}", played.solved ? "solved in" : "not solved after",
                                        moves_and_pushes(played));
        }
        if (arguments_.optimal) {
            compare_with_optimum(check, optimum_of(pick, turn));
        }
        print(pick, name, check);
    }

    void verify_no_solution(const Pick& pick, const std::string& name, Turn turn = {}) {
        const Attempt& attempt = attempt_at(pick, turn);
        Check check{.replayed = true,
                    .optimum = arguments_.optimal ? optimum_of(pick, turn) : std::nullopt,
                    .proved_unsolvable = attempt.status == Status::unsolvable};
        if (attempt.answered()) {
            check.is_optimal = check.proved_unsolvable;
        }
        check.message =
            check.proved_unsolvable ? "right: there is no solution"
            : attempt.solution
                ? "wrong: the level can be solved in " + moves_and_pushes(*attempt.solution)
                : "says there is no solution; a limit was hit before that was proved";
        print(pick, name, check);
    }

    void verify_text(const Pick& pick, const std::string& name, std::string_view moves, Turn turn) {
        if (says_no_solution(moves)) {
            verify_no_solution(pick, name, turn);
            return;
        }
        try {
            verify(pick, name, read_moves(moves, arguments_.reading.keys), turn);
        } catch (const FormatError& error) {
            reject(pick, name, "unreadable: " + error.cause());
        }
    }

    void reject(const Pick& pick, const std::string& name, const std::string& reason) {
        print(pick, name, {.message = reason});
    }

    void summarise(const std::string& if_none) {
        if (checked_ == 0) {
            console_.fail(if_none);
            return;
        }
        report_.remark(fmt::format("{} of {} passed", passed_, checked_));
    }

private:
    // One search for each level, however many solutions it has.
    const Attempt& attempt_at(const Pick& pick, Turn turn) {
        const auto [place, is_new] = attempts_.try_emplace(&pick.entry());
        if (is_new) {
            Arguments search = arguments_;
            search.automatic = true;
            search.aim = arguments_.optimal ? aim_for(*arguments_.optimal) : Aim::any;
            warn_of_ignored_weights(pick, arguments_.optimal.value_or(Metric::cost), console_);
            place->second = attempt_level(Level(pick.entry().grid), search, console_, turn);
        }
        return place->second;
    }

    std::optional<int> optimum_of(const Pick& pick, Turn turn) {
        const std::optional<Replay>& best = attempt_at(pick, turn).solution;
        return best ? std::optional(length_of(*best, *arguments_.optimal)) : std::nullopt;
    }

    void compare_with_optimum(Check& check, std::optional<int> optimum) const {
        check.optimum = optimum;
        if (!check.played.solved) {
            check.is_optimal = false;
        } else if (!optimum) {
            check.message += "; a limit was hit before the optimum was proved";
        } else {
            check.is_optimal = length_of(check.played, *arguments_.optimal) == *optimum;
            const std::string least = least_of(*arguments_.optimal);
            check.message += *check.is_optimal
                                 ? "; the " + least
                                 : fmt::format("; not optimal: the {} {} {}", least,
                                               arguments_.optimal == Metric::cost ? "is" : "are",
                                               with_commas(*optimum));
        }
    }

    void print(const Pick& pick, const std::string& name, const Check& check) {
        Record record = record_about(pick);
        record.add({{"name", name},
                    {"legal", check.replayed && check.played.legal()},
                    {"solved", check.played.solved},
                    {"moves", check.played.moves},
                    {"pushes", check.played.pushes},
                    {"first_bad_move", or_null(check.played.first_bad_move)}});
        if (arguments_.optimal) {
            record.add(
                {{"optimum", or_null(check.optimum)}, {"is_optimal", or_null(check.is_optimal)}});
        }
        const bool passed = check.proved_unsolvable ||
                            (arguments_.optimal ? check.is_optimal == true : check.played.solved);
        record.add({{"message", check.message},
                    {"cost", static_cast<std::uint64_t>(check.played.cost)},
                    {"passed", passed}});
        record.lines = {arguments_.moves || arguments_.says_no_solution
                            ? fmt::format("{}: {}", pick.heading(), check.message)
                            : fmt::format("{}, level {}: {}", name, pick.index + 1, check.message)};
        report_.print(record);
        console_.raise(passed ? Exit::answered : Exit::fell_short);
        passed_ += passed ? 1 : 0;
        ++checked_;
    }

    const Arguments& arguments_;
    Console& console_;
    Report report_;
    std::map<const Entry*, Attempt> attempts_;
    std::size_t checked_ = 0;
    std::size_t passed_ = 0;
};

// Throws std::runtime_error if the line names no level of the path.
std::size_t level_number_of(const Submission& submission, const Arguments& arguments,
                            std::size_t level_count) {
    if (!submission.fits_columns) {
        throw std::runtime_error(fmt::format("expected name,level,moves, not {}",
                                             counted(submission.cells, "cell", "cells")));
    }
    const std::size_t number = whole_number(submission.level, 1, UINT64_MAX);
    if (number > level_count) {
        throw std::runtime_error(no_such_level(arguments.paths.front(), number, level_count));
    }
    return number;
}

// One student's mistake never stops the marking of the others.
void verify_submissions(const Arguments& arguments, Console& console) {
    const std::string& file = *arguments.solutions_file;
    const ReadOptions& reading = arguments.reading;
    const std::vector<Pick> picks = levels_at(arguments.paths.front(), reading, console);
    const auto [submissions, title_lines] =
        read_submissions(read_text_file(file, reading.encoding), file, reading.keys);
    if (picks.empty()) {
        return;
    }
    for (const int line : title_lines) {
        console.warn(fmt::format("{}:{}: skipped as a title: it names no level", file, line));
    }
    Verifier verifier(arguments, console);
    std::map<std::size_t, bool> playable;
    for (std::size_t index = 0; index < submissions.size(); ++index) {
        const Submission& submission = submissions[index];
        std::size_t number = 0;
        try {
            number = level_number_of(submission, arguments, picks.size());
        } catch (const std::runtime_error& error) {
            console.fail(fmt::format("{}:{}: {:.30}: {}", file, submission.line, submission.name,
                                     error.what()));
            continue;
        }
        if (arguments.levels && number != arguments.levels->first) {
            continue;
        }
        const Pick& pick = picks[number - 1];
        if (!playable.contains(number)) {
            playable[number] = announce(pick, console);
        }
        if (!playable[number]) {
            verifier.reject(pick, submission.name, "invalid level: " + *pick.entry().problem);
            continue;
        }
        verifier.verify_text(pick, submission.name, submission.moves, {index, submissions.size()});
    }
    verifier.summarise(file + ": there is no solution to check");
}

void verify_stored_solutions(const Arguments& arguments, Console& console) {
    const std::vector<Pick> picks = selected_levels(arguments, console);
    Verifier verifier(arguments, console);
    for (std::size_t index = 0; index < picks.size(); ++index) {
        const Pick& pick = picks[index];
        if (pick.entry().solutions.empty() || !announce(pick, console)) {
            continue;
        }
        for (const SavedMoves& saved : pick.entry().solutions) {
            verifier.verify_text(pick, saved.title.empty() ? "Solution" : saved.title, saved.moves,
                                 {index, picks.size()});
        }
    }
    if (!picks.empty()) {
        verifier.summarise(arguments.paths.front() +
                           ": no solution is stored there: give either --moves or --solutions");
    }
}

void run_verify(const Arguments& arguments, Console& console) {
    const bool has_answer = arguments.moves || arguments.says_no_solution;
    if (has_answer && arguments.solutions_file) {
        throw UsageError("give either --moves or --solutions");
    }
    if (arguments.solutions_file) {
        verify_submissions(arguments, console);
    } else if (!has_answer) {
        verify_stored_solutions(arguments, console);
    } else if (const auto pick = selected_level(arguments, console)) {
        Verifier verifier(arguments, console);
        arguments.moves ? verifier.verify(*pick, "", *arguments.moves)
                        : verifier.verify_no_solution(*pick, "");
    }
}

}  // namespace

Command verify_command() {
    const Option solutions{
        "--solutions", "FILE", "Or many, as CSV lines of name,level,moves",
        [](Arguments& arguments, std::string_view text) { arguments.solutions_file = text; }};
    const Option optimal{"--optimal", "moves|pushes|cost", "Also require the least of this",
                         [](Arguments& arguments, std::string_view text) {
                             arguments.optimal =
                                 or_refuse(parse_metric(text), text, "moves|pushes|cost");
                         }};
    Option moves = moves_option("One solution, or Impossible (default: those stored\nin the file)");
    moves.read = [read_route = moves.read](Arguments& arguments, std::string_view text) {
        arguments.says_no_solution = says_no_solution(text);
        if (!arguments.says_no_solution) {
            read_route(arguments, text);
        }
    };
    return {
        .name = "verify",
        .summary = "Replay solutions, and name the first bad move",
        .example = "homework.xsb --solutions class.csv --optimal pushes --output csv",
        .groups = {{"Options",
                    {level_option(), moves, solutions, optimal, output_option("text|json|csv")}},
                   limit_options()},
        .run = run_verify};
}

}  // namespace sokoscope::cli
