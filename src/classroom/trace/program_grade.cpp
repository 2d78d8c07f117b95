#include "classroom/trace/program_grade.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace sokoscope {

std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 4> names{"right", "cannot-judge", "wasteful", "wrong"};
    return names[static_cast<int>(verdict)];
}

std::string_view title_of(Verdict verdict) {
    constexpr std::array<std::string_view, 4> titles{"Right", "Cannot judge", "Only wastes work",
                                                     "Can give a wrong answer"};
    return titles[static_cast<int>(verdict)];
}

const ProvedFault* LevelGrade::worst() const {
    return faults.empty() ? nullptr : &*std::ranges::max_element(faults, {}, &ProvedFault::harm);
}

Verdict ProgramGrade::verdict() const {
    Verdict worst = levels.empty() ? Verdict::cannot_judge : Verdict::right;
    for (const LevelGrade& level : levels) {
        worst = std::max(worst, level.verdict);
    }
    return worst;
}

std::string ProgramGrade::words_for_causes() const {
    if (verdict() < Verdict::wasteful) {
        return "";
    }
    const std::string traces = traces_explained == 1
                                   ? "this trace"
                                   : fmt::format("all {} of your traces", traces_explained);
    std::string words;
    for (const std::string& name : causes) {
        words += fmt::format("Cause: {}. {} ", cause_named(name)->title, cause_named(name)->advice);
    }
    if (!rivals.empty()) {
        words += fmt::format(
            "Several {}mistakes would explain {}, and only more levels can tell them apart:",
            causes.empty() ? "" : "further ", traces);
        for (const std::string& name : rivals) {
            words += fmt::format(" {}.", cause_named(name)->title);
        }
        return words;
    }
    return causes.empty()
               ? fmt::format(
                     "The cause is not known: no usual mistake, nor any pair of them, explains {}.",
                     traces)
               : fmt::format("{}A search with {} explains {}.", words,
                             causes.size() == 1 ? "that one mistake" : "those mistakes", traces);
}

}  // namespace sokoscope
