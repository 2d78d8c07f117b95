#pragma once

#include <array>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "deadlock/detector.h"
#include "graph/moves.h"
#include "search/record.h"
#include "search/record/recorder.h"

namespace sokoscope {

// What a Record works out on demand and keeps for the next question.
struct Record::Reading {
    explicit Reading(const Recorder& notes)
        : moves(notes.level.board, notes.states, notes.options.order), past(notes.tally) {}

    // The record has no h for a state that was not stored.
    int h_of(const Position& position, const Recorder& notes) {
        if (!heuristic) {
            heuristic = make_heuristic(notes.options.heuristic, notes.level);
        }
        return heuristic->value_of(position);
    }

    Moves moves;
    Tally past;
    std::optional<Replay> solution;
    std::unique_ptr<Heuristic> heuristic;
    std::array<std::optional<DeadlockDetector>, all_rules.size()> witnesses;  // A rule each.

    std::pair<std::uint64_t, std::size_t> frontier_question{};
    std::vector<StateId> frontier_answer;
};

}  // namespace sokoscope
