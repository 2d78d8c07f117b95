#include "classroom/trace/second_hearing.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace sokoscope {

// Whether the trace has no fault when it is taken for another. A short one may do so by chance.
bool SecondHearing::is_right_as(const Hearing& hearing, Truth& truth,
                                const Assignment& other) const {
    const std::size_t fewest_lines =
        (hearings_.size() > 1 && other != set_) || !hearing.exhibit ? 2 : 6;
    const Hearing again =
        hear(*hearing.handed, truth, other, grader_.allowance().limits().memory_bytes / 2);
    return again.is_clean() && again.exhibit->trace.lines.size() >= fewest_lines;
}

bool SecondHearing::is_small(const Hearing& hearing) {
    constexpr std::size_t most_lines = 100'000;
    return !hearing.exhibit || hearing.exhibit->trace.lines.size() <= most_lines;
}

void SecondHearing::look_for_other_level(Hearing& hearing) {
    constexpr std::size_t most_levels = 200;
    const bool is_foreign =
        hearing.error ||
        (hearing.exhibit && !hearing.faults.empty() && hearing.faults[0].line < 30) ||
        (!hearing.exhibit && hearing.handed->read);
    if (!is_foreign || !is_small(hearing)) {
        return;
    }
    for (std::size_t level = 0; level < std::min(grader_.levels().size(), most_levels); ++level) {
        if (level != hearing.handed->level && opens_legally(hearing, level) &&
            is_right_as(hearing, grader_.truth_of(level), set_)) {
            hearing.dismiss({"A trace of another level",
                             fmt::format("This is a right trace of level {}.", level + 1),
                             fmt::format("level:{}", level + 1)});
            return;
        }
    }
}

// This needs no search, so that only a likely level is explored.
bool SecondHearing::opens_legally(const Hearing& hearing, std::size_t level) const {
    try {
        const std::string text = hearing.handed->read();
        const Trace trace =
            read_trace({std::string_view(text).substr(
                           0, text.size() > 4096 ? text.rfind('\n', 4096) : text.npos)},
                       grader_.levels()[level], set_);
        return trace.lines.size() > 1 &&
               (!trace.illegal || trace.illegal->line + 1 == trace.lines.size());
    } catch (const std::runtime_error&) {
        return false;
    }
}

// Dismisses every trace with a fault, if all are right for the other assignment.
bool SecondHearing::try_as(const Assignment& other, const Doubt& doubt) {
    const auto is_suspect = [](const Hearing& hearing) {
        return !hearing.faults.empty() || hearing.error;
    };
    std::vector<Hearing*> heard;
    for (Hearing& hearing : hearings_) {
        if (is_suspect(hearing) || hearing.exhibit) {
            heard.insert(is_suspect(hearing) ? heard.begin() : heard.end(), &hearing);
        }
    }
    if (heard.empty() || !is_suspect(*heard[0]) ||
        !std::ranges::all_of(heard, [&](const Hearing* hearing) {
            const std::size_t level = hearing->handed->level;
            std::optional<Truth> own;
            return is_small(*hearing) && is_right_as(*hearing,
                                                     other.real_costs() == set_.real_costs()
                                                         ? grader_.truth_of(level)
                                                         : own.emplace(grader_.levels()[level],
                                                                       other, grader_.allowance()),
                                                     other);
        })) {
        return false;
    }
    for (Hearing* hearing : heard) {
        if (is_suspect(*hearing)) {
            hearing->dismiss(doubt);
        }
    }
    return true;
}

void SecondHearing::look_for_other_search() {
    const auto any = [&](const auto& holds) { return std::ranges::any_of(hearings_, holds); };
    if (!set_.uses_h() && any([](const Hearing& one) {
            return !one.faults.empty() && one.exhibit->trace.lines.back().has_h();
        })) {
        for (const Algorithm algorithm : {Algorithm::astar, Algorithm::greedy}) {
            Assignment other = set_;
            other.algorithm = algorithm;
            try_as(other, {"Another algorithm",
                           fmt::format("The lines have an h, and the trace is right for {}. "
                                       "Judge it with --algorithm {}.",
                                       title_of(algorithm), name_of(algorithm)),
                           fmt::format("algorithm:{}", name_of(algorithm))});
        }
    }
    if (any([](const Hearing& one) {
            return one.error || (one.exhibit && one.exhibit->trace.illegal);
        })) {
        for (const char* keys : {"udlr", "wsad", "nswe", "lrud", "dulr", "udrl", "durl", "rldu"}) {
            Assignment other = set_;
            other.keys = keys;
            try_as(other, {"Other letters for the moves",
                           fmt::format("The trace is right if the letters {0} mean up, down, "
                                       "left and right. Judge it with --keys {0}.",
                                       keys),
                           fmt::format("keys:{}", keys)});
        }
    }
}

void SecondHearing::look_for_other_costs() {
    const bool is_out_of_order = std::ranges::any_of(hearings_, [](const Hearing& hearing) {
        return std::ranges::any_of(hearing.faults, [](const Fault& fault) {
            return fault.kind != FaultKind::expanded_twice && fault.kind != FaultKind::illegal_move;
        });
    });
    if (!is_out_of_order || !set_.minds_costs() || set_.metric == Metric::pushes) {
        return;
    }
    for (const EdgeCosts costs :
         {EdgeCosts{1, 1}, {1, 2}, {1, 0}, {0, 1}, {1, 3}, {1, 5}, {1, 10}}) {
        Assignment other = set_;
        other.costs = costs;
        if (costs != set_.costs &&
            try_as(other,
                   {"Other costs",
                    fmt::format("The trace is right if a step costs {0} and a push {1}. If that "
                                "is the task, judge it with --step-cost {0} --push-cost {1}.",
                                costs.step, costs.push),
                    fmt::format("costs:{},{}", costs.step, costs.push)})) {
            return;
        }
    }
}

}  // namespace sokoscope
