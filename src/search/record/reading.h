#pragma once

#include <optional>

#include <array>
#include <utility>
#include <vector>
#include "deadlock/detector.h"
#include "search/record.h"
#include "search/record/recorder.h"

namespace sokoscope {

// What a Record works out on demand and keeps for the next question.
struct Record::Reading {
    explicit Reading(const Recorder& notes)
        : successors(notes.level, notes.options, notes.states), past(notes.tally) {}

    Successors successors;
    Tally past;
    std::optional<Replay> solution;
    std::array<std::optional<DeadlockDetector>, all_rules.size()> witnesses;  // A rule each.

    std::pair<std::uint64_t, std::size_t> frontier_question{};
    std::vector<StateId> frontier_answer;
};

}  // namespace sokoscope
