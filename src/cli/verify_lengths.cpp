
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "classroom/contest/lengths.h"
#include "cli/attempt.h"
#include "cli/command.h"
#include "core/words.h"
#include "formats/onebox.h"
#include "formats/read.h"
#include "text/strings.h"

namespace sokoscope::cli {
namespace {

struct Suggestion {
    std::string cause = "unknown";
    std::string words;
};

class LengthVerifier {
public:
    LengthVerifier(const Arguments& arguments, Console& console, std::vector<Pick> picks,
                   std::vector<int> claimed)
        : arguments_(arguments),
          console_(console),
          metric_(arguments.optimal.value_or(Metric::moves)),
          picks_(std::move(picks)),
          claimed_(std::move(claimed)) {
        for (const Pick& pick : picks_) {
            cases_.emplace_back(pick.entry().grid);
            optima_.push_back(optimum(cases_.size() - 1, metric_));
        }
    }

    void report() {
        Report report(arguments_.output, console_);
        std::size_t passed = 0;
        bool is_explained = false;
        for (std::size_t index = 0; index < picks_.size(); ++index) {
            const bool has_number = index < claimed_.size();
            const bool is_right = has_number && optima_[index] == claimed_[index];
            const bool is_first_wrong =
                has_number && optima_[index] && !is_right && !std::exchange(is_explained, true);
            const Suggestion suggestion = is_first_wrong ? suggestion_for(index) : Suggestion{};
            Record record = record_about(picks_[index]);
            record.add(
                {{"length", has_number ? Json(claimed_[index]) : Json()},
                 {"optimum", or_null(optima_[index])},
                 {"passed", is_right},
                 {"likely_cause", is_first_wrong ? Json(suggestion.cause) : Json()},
                 {"message", std::string(trimmed(verdict(index) + " " + suggestion.words))}});
            if (!is_right && (has_number || index == claimed_.size())) {
                record.lines = {
                    fmt::format("Case {}: {}", picks_[index].index + 1, verdict(index))};
            }
            if (is_first_wrong) {
                record.lines.push_back("  " + suggestion.words);
                add_case(record, picks_[index]);
            }
            report.print(record);
            passed += is_right ? 1 : 0;
        }
        report.remark(fmt::format("{} of {} passed", passed, picks_.size()));
        console_.raise(passed == picks_.size() ? Exit::answered : Exit::fell_short);
    }

private:
    std::optional<int> optimum(std::size_t index, Metric metric) const {
        Arguments search = arguments_;
        search.automatic = true;
        search.aim = aim_for(metric);
        const Attempt attempt =
            attempt_level(cases_[index], search, console_, {index, picks_.size()});
        return attempt.solution     ? std::optional(length_of(*attempt.solution, metric))
               : attempt.answered() ? std::optional(no_length)
                                    : std::nullopt;
    }

    std::string verdict(std::size_t index) const {
        if (index >= claimed_.size()) {
            return "The output ends before this case.";
        }
        if (!optima_[index]) {
            return "A limit was hit before the answer was proved.";
        }
        return optima_[index] == claimed_[index]
                   ? "Right."
                   : fmt::format("The answer is {}, not {}.", *optima_[index], claimed_[index]);
    }

    static void add_case(Record& record, const Pick& pick) {
        constexpr int most_rows_shown = 20;
        const Grid& grid = pick.entry().grid;
        if (grid.height() <= most_rows_shown) {
            record.add_board(rows_of(pick.collection->format == Format::onebox
                                         ? formats::onebox_text(grid)
                                         : grid.to_symbols()));
        }
    }

    std::size_t compared() const { return std::min(claimed_.size(), cases_.size()); }

    bool every_case(const auto& holds) const {
        std::size_t index = 0;
        while (index < compared() && optima_[index] && holds(index)) {
            ++index;
        }
        return index == compared();
    }

    Suggestion suggestion_for(std::size_t wrong) const {
        for (const int shift : {-1, 1}) {
            if (every_case([&](std::size_t index) {
                    return claimed_[index] == *optima_[index] + (optima_[index] < 0 ? 0 : shift);
                })) {
                return {"off-by-one",
                        fmt::format("Every length is one too {}. Check the distance that the start "
                                    "has, and whether the last move is counted.",
                                    shift < 0 ? "small" : "large")};
            }
        }
        const Metric other = metric_ == Metric::moves ? Metric::pushes : Metric::moves;
        if (every_case(
                [&](std::size_t index) { return optimum(index, other) == claimed_[index]; })) {
            return {
                fmt::format("metric:{}", name_of(other)),
                fmt::format("All the numbers are the {0}. If that is the task, add --optimal {1}.",
                            least_of(other), name_of(other))};
        }
        if (metric_ == Metric::moves && std::ranges::all_of(cases_, has_one_box)) {
            if (const SlipsFound found = find_slips(cases_, claimed_, wrong, arguments_.limits);
                !found.slips.empty()) {
                return suggestion_of(found);
            }
        }
        return {.words = claimed_[wrong] == no_length
                             ? "The search gives up, or refuses a move that the solution needs."
                         : claimed_[wrong] > optima_[wrong] && optima_[wrong] != no_length
                             ? "The search is not breadth-first, or refuses a move that the "
                               "shortest solution needs."
                             : "No legal moves do that. The search allows a move that the rules "
                               "forbid, or takes another state for the goal."};
    }

    Suggestion suggestion_of(const SlipsFound& found) const {
        std::string names;
        std::string phrases;
        for (const ContestSlip slip : found.slips) {
            names.append(names.empty() ? "" : ",").append(name_of(slip));
            phrases.append(phrases.empty()              ? ""
                           : slip == found.slips.back() ? "; and "
                                                        : "; ")
                .append(phrase_of(slip));
        }
        if (found.slips.back() == ContestSlip::gives_up) {
            phrases += fmt::format(", such as {}", with_commas(found.most_states));
        }
        if (found.cases_explained == compared()) {
            return {names,
                    fmt::format("All your numbers are those of a search in which {}.", phrases)};
        }
        return {.words =
                    fmt::format("Up to case {}, your numbers are those of a search in which {}. "
                                "That does not explain the next case.",
                                picks_[found.cases_explained - 1].index + 1, phrases)};
    }

    const Arguments& arguments_;
    Console& console_;
    Metric metric_;
    std::vector<Pick> picks_;
    std::vector<int> claimed_;
    std::vector<Level> cases_;
    std::vector<std::optional<int>> optima_;  // Nothing where a limit was hit.
};

}  // namespace

void verify_lengths(const Arguments& arguments, Console& console) {
    const std::string& file = *arguments.lengths_file;
    std::vector<Pick> picks = selected_levels(arguments, console);
    std::vector<int> claimed = read_lengths(read_text_file(file, arguments.reading.encoding), file);
    if (picks.empty() ||
        !std::ranges::all_of(picks, [&](const Pick& pick) { return announce(pick, console); })) {
        return;
    }
    if (claimed.size() > picks.size()) {
        throw FormatError(
            fmt::format("there are {} for {}", counted(claimed.size(), "number", "numbers"),
                        counted(picks.size(), "case", "cases")),
            0, file);
    }
    LengthVerifier(arguments, console, std::move(picks), std::move(claimed)).report();
}

}  // namespace sokoscope::cli
