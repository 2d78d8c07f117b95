#include <fmt/format.h>

#include <map>

#include "classroom/course/answers.h"
#include "cli/attempt.h"
#include "cli/command.h"
#include "core/backward.h"
#include "core/words.h"
#include "formats/moves.h"
#include "formats/read.h"
#include "formats/reverse_moves.h"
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

    void verify(const Pick& pick, const Person& who, const Route& route, Turn turn = {}) {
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
        print(pick, who, check);
    }

    void verify_no_solution(const Pick& pick, const Person& who, Turn turn = {}) {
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
        print(pick, who, check);
    }

    void verify_text(const Pick& pick, const Person& who, std::string_view moves, Turn turn) {
        if (says_no_solution(moves)) {
            verify_no_solution(pick, who, turn);
            return;
        }
        try {
            verify(pick, who, read_moves(moves, arguments_.reading.keys), turn);
        } catch (const FormatError& error) {
            reject(pick, who, "unreadable: " + error.cause());
        }
    }

    // A backward game that gets to the level's start is checked as the solution that it gives.
    void verify_reverse_moves(const Pick& pick, const Person& who, std::string_view moves,
                              Turn turn) {
        const Level level(pick.entry().grid);
        try {
            const Replay pulled = replay_backward(level, read_reverse_moves(moves));
            if (!can_play_backward(level)) {
                reject(pick, who, "illegal: reverse moves need as many boxes as goals");
            } else if (!pulled.legal()) {
                reject(pick, who,
                       fmt::format("illegal: reverse move {} is blocked", *pulled.first_bad_move));
            } else if (const auto solution = join_games(level, "", pulled.lurd)) {
                verify(pick, who, route_of(*solution), turn);
            } else {
                reject(pick, who, "not solved after " + counted(pulled.pushes, "pull", "pulls"));
            }
        } catch (const FormatError& error) {
            reject(pick, who, "unreadable: " + error.cause());
        }
    }

    void reject(const Pick& pick, const Person& who, const std::string& reason) {
        print(pick, who, {.message = reason});
    }

    void prepare_for_excel(std::string_view names) { report_.prepare_for_excel(names); }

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

    void print(const Pick& pick, const Person& who, const Check& check) {
        Record record = record_about(pick);
        record.add({{"name", who.name}});
        for (const StudentLabel& label : who.labels) {
            record.add({{label.heading, label.value}});
        }
        record.add({{"legal", check.replayed && check.played.legal()},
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
        record.add({{"message", check.message}, {"cost", check.played.cost}, {"passed", passed}});
        record.lines = {
            arguments_.moves || arguments_.says_no_solution
                ? fmt::format("{}: {}", pick.heading(), check.message)
                : fmt::format("{}, level {}: {}", who.name, pick.index + 1, check.message)};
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

// A table of a class's answers. One student's mistake never stops the marking of the others.
class ClassVerifier {
public:
    ClassVerifier(const Arguments& arguments, Console& console)
        : arguments_(arguments), console_(console), verifier_(arguments, console) {}

    void run() {
        const std::string& file = *arguments_.solutions_file;
        const ReadOptions& reading = arguments_.reading;
        picks_ = levels_at(arguments_.paths.front(), reading, console_);
        const std::string text = read_text_file(file, reading.encoding);
        answers_ = read_answers(text, file, reading.keys);
        if (const std::optional<std::string>& list = arguments_.roster_file) {
            roster_ = read_roster(read_text_file(*list, reading.encoding), *list);
        }
        if (picks_.empty()) {
            return;
        }
        for (const int line : answers_.title_lines) {
            console_.warn(fmt::format("{}:{}: skipped as a title: it names no level", file, line));
        }
        if (!answers_.names_levels && !roster_ && !arguments_.levels && picks_.size() > 1) {
            console_.warn(file +
                          ": no column names a level, so every answer is checked on level 1. Use "
                          "--level for another, or --roster for a level each");
        }
        verifier_.prepare_for_excel(text);
        for (std::size_t index = 0; index < answers_.rows.size(); ++index) {
            const HandedAnswer& answer = answers_.rows[index];
            try {
                verify(answer, {index, answers_.rows.size()});
            } catch (const UsageError& error) {
                console_.fail(fmt::format("{}:{}: {:.30}: {}", file, answer.line,
                                          answer.person.name, error.what()));
            }
        }
        verifier_.summarise(file + ": there is no solution to check");
    }

private:
    std::optional<std::size_t> own_level_of(const Person& person) const {
        if (!roster_) {
            return std::nullopt;
        }
        const std::optional<std::size_t> place = place_in_roster(*roster_, person);
        if (!place) {
            throw UsageError("the list of the class has nobody, or several, with this name or id");
        }
        return (*roster_)[*place].level;
    }

    // Throws UsageError if the line names no level of the path.
    void verify(const HandedAnswer& answer, Turn turn) {
        if (!answer.fits_columns) {
            throw UsageError(fmt::format("expected name,level,moves, not {}",
                                         counted(answer.cells, "cell", "cells")));
        }
        const std::optional<std::size_t> own = own_level_of(answer.person);
        const std::size_t number =
            answers_.names_levels
                ? or_refuse(number_in_cell(answer.level), answer.level, "the number of a level")
                : own.value_or(arguments_.levels.value_or(LevelRange{}).first);
        if (number == 0 || number > picks_.size()) {
            throw UsageError(no_such_level(arguments_.paths.front(), number, picks_.size()));
        }
        if (arguments_.levels && number != arguments_.levels->first) {
            return;
        }
        const Pick& pick = picks_[number - 1];
        if (!playable_.contains(number)) {
            playable_[number] = announce(pick, console_);
        }
        if (own && own != number) {
            verifier_.reject(pick, answer.person,
                             fmt::format("wrong level: this student was given level {}", *own));
        } else if (!playable_[number]) {
            verifier_.reject(pick, answer.person, "invalid level: " + *pick.entry().problem);
        } else {
            verifier_.verify_text(pick, answer.person, answer.moves, turn);
        }
    }

    const Arguments& arguments_;
    Console& console_;
    Verifier verifier_;
    std::vector<Pick> picks_;
    HandedAnswers answers_;
    std::optional<std::vector<RosterEntry>> roster_;
    std::map<std::size_t, bool> playable_;
};

void verify_stored_solutions(const Arguments& arguments, Console& console) {
    const std::vector<Pick> picks = selected_levels(arguments, console);
    Verifier verifier(arguments, console);
    for (std::size_t index = 0; index < picks.size(); ++index) {
        const Pick& pick = picks[index];
        if (pick.entry().solutions.empty() || !announce(pick, console)) {
            continue;
        }
        for (const SavedMoves& saved : pick.entry().solutions) {
            const Person who{saved.title.empty() ? "Solution" : saved.title};
            if (begins_with_jump(saved.moves)) {
                verifier.verify_reverse_moves(pick, who, saved.moves, {index, picks.size()});
            } else {
                verifier.verify_text(pick, who, saved.moves, {index, picks.size()});
            }
        }
    }
    if (!picks.empty()) {
        verifier.summarise(arguments.paths.front() +
                           ": no solution is stored there: give either --moves or --solutions");
    }
}

void run_verify(const Arguments& arguments, Console& console) {
    const bool has_answer = arguments.moves || arguments.says_no_solution;
    const bool has_lengths = arguments.lengths_file.has_value();
    if (has_answer ? arguments.solutions_file || has_lengths
                   : arguments.solutions_file && has_lengths) {
        throw UsageError("give either --moves or --solutions or --lengths");
    }
    if (has_lengths) {
        verify_lengths(arguments, console);
    } else if (arguments.solutions_file) {
        ClassVerifier(arguments, console).run();
    } else if (!has_answer) {
        verify_stored_solutions(arguments, console);
    } else if (const auto pick = selected_level(arguments, console)) {
        Verifier verifier(arguments, console);
        arguments.moves ? verifier.verify(*pick, {}, *arguments.moves)
                        : verifier.verify_no_solution(*pick, {});
    }
}

}  // namespace

Command verify_command() {
    const Option solutions =
        option("--solutions", "FILE",
               "Or many: CSV lines of name,level,moves, or the export\nof a course site",
               &Arguments::solutions_file);
    const Option roster =
        option("--roster", "FILE",
               "The class as CSV. Student N must solve level N, or the\none in a column \"level\"",
               &Arguments::roster_file);
    const Option lengths =
        option("--lengths", "FILE", "Or a number for each level: the fewest moves, or -1",
               &Arguments::lengths_file);
    const Option optimal =
        option("--optimal", "moves|pushes|cost", "Also require the least of this",
               &Arguments::optimal, parsed_by(parse_metric, "moves|pushes|cost"));
    Option moves = moves_option("One solution, or Impossible (default: those stored\nin the file)");
    moves.read = [read_route = moves.read](Arguments& arguments, std::string_view text) {
        arguments.says_no_solution = says_no_solution(text);
        if (!arguments.says_no_solution) {
            read_route(arguments, text);
        }
    };
    return {.name = "verify",
            .summary = "Replay solutions, and name the first bad move",
            .example = "homework.xsb --solutions class.csv --optimal pushes --output csv",
            .groups = {{"Options",
                        {level_option(), moves, input_file(solutions), input_file(roster),
                         input_file(lengths), optimal, output_option("text|json|csv")}},
                       limit_options()},
            .run = run_verify};
}

}  // namespace sokoscope::cli
