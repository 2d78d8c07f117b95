#include "classroom/course/marks.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

namespace sokoscope {
namespace {

// What a level earns, from 0 to 1. A faulty trace earns a little if it shows a real search.
double credit_of(const LevelGrade& level, const Points& points) {
    constexpr double for_a_faulty_search = 0.25;
    constexpr std::uint64_t fewest_states = 5;
    if (level.verdict == Verdict::right ||
        (level.verdict == Verdict::wasteful && level.doubt.empty())) {
        return level.verdict == Verdict::right ? 1
                                               : 1.0 * points.wasteful / std::max(1, points.right);
    }
    return !level.faults.empty() &&
                   (level.states >= fewest_states || level.first()->cause != "unknown")
               ? for_a_faulty_search
               : 0;
}

}  // namespace

int score_of(const ProgramGrade& grade, const Points& points) {
    const bool is_whole =
        std::ranges::all_of(grade.levels, &std::string::empty, &LevelGrade::doubt);
    if (grade.verdict() == Verdict::right) {
        return points.right;
    }
    if (grade.verdict() == Verdict::wasteful && is_whole) {
        const int further = static_cast<int>(remarks_on(grade).size()) - 1;
        return std::max(points.wasteful - further * points.further, points.wrong);
    }
    double credit = 0;
    for (const LevelGrade& level : grade.levels) {
        credit += credit_of(level, points) / static_cast<double>(grade.levels.size());
    }
    return static_cast<int>(std::floor(points.wrong * credit + 1e-9));
}

std::vector<Remark> remarks_on(const ProgramGrade& grade) {
    std::vector<Remark> remarks;
    const auto add = [&](Verdict verdict, std::string_view title) {
        if (const Remark remark{verdict, std::string(title)};
            std::ranges::count(remarks, remark) == 0) {
            remarks.push_back(remark);
        }
    };
    const auto verdict_for = [](Harm harm) {
        return harm == Harm::wrong_answer ? Verdict::wrong : Verdict::wasteful;
    };
    for (const std::string& name : grade.causes) {
        add(verdict_for(cause_named(name)->harm), cause_named(name)->title);
    }
    for (const LevelGrade& level : grade.levels) {
        for (const ProvedFault& fault : level.faults) {
            if (fault.cause == "unknown") {
                add(verdict_for(fault.harm),
                    fmt::format("Cause not known: {}", title_of(fault.kind)));
            }
        }
        if (!level.doubt.empty()) {
            add(Verdict::cannot_judge, level.doubt);
        }
    }
    std::ranges::stable_sort(remarks, std::greater(), &Remark::verdict);
    return remarks;
}

std::string summary_of(const ProgramGrade& grade) {
    std::string summary;
    for (const Remark& remark : remarks_on(grade)) {
        summary += (summary.empty() ? "" : "; ") + remark.title;
    }
    return summary.empty() ? "Right" : summary;
}

std::vector<RemarkCount> common_remarks(std::span<const StudentMark> marks) {
    std::vector<RemarkCount> counts;
    for (const StudentMark& mark : marks) {
        for (const Remark& remark : remarks_on(mark.grade)) {
            const auto known = std::ranges::find(counts, remark, &RemarkCount::remark);
            ++(known != counts.end() ? *known : counts.emplace_back(RemarkCount{remark})).students;
        }
    }
    std::ranges::stable_sort(counts, std::greater(), [](const RemarkCount& count) {
        return std::pair(count.remark.verdict, count.students);
    });
    return counts;
}

std::size_t last_level_in(std::span<const StudentMark> marks) {
    std::size_t last = 0;
    for (const StudentMark& mark : marks) {
        for (const LevelGrade& level : mark.grade.levels) {
            last = level.doubt == no_trace_handed_in ? last
                                                     : std::max<std::size_t>(last, level.level + 1);
        }
    }
    return last;
}

std::string tally_of(std::span<const StudentMark> marks) {
    const auto count = [&](Verdict verdict) {
        return std::ranges::count(marks, verdict,
                                  [](const StudentMark& mark) { return mark.grade.verdict(); });
    };
    return fmt::format("{} right · {} with a fault · {} not judged", count(Verdict::right),
                       count(Verdict::wasteful) + count(Verdict::wrong),
                       count(Verdict::cannot_judge));
}

}  // namespace sokoscope
