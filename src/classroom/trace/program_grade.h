#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/mistakes/causes.h"
#include "core/position.h"

namespace sokoscope {

// From the best to the worst. Only `right` is a pass, and only the last two are a charge.
enum class Verdict : std::uint8_t { right, cannot_judge, wasteful, wrong };

// "cannot-judge", and "Cannot judge".
std::string_view name_of(Verdict verdict);
std::string_view title_of(Verdict verdict);

// A proved fault, ready to show.
struct ProvedFault {
    FaultKind kind = FaultKind::illegal_move;
    Harm harm = Harm::wrong_answer;
    int line = 0;              // In the file.
    std::uint64_t states = 0;  // How many lines of states there are up to and including that one.
    std::string path;          // LURD, to the state that shows it. Its last step may be blocked.
    Position position;         // Of that state.
    std::optional<Cell> box;   // The box that the message speaks of.
    std::string cause;         // Its name, or "unknown".
    std::string message;       // Whole sentences about what the trace shows.
};

inline constexpr std::string_view no_trace_handed_in = "No trace was handed in";

// The judgement of one trace.
struct LevelGrade {
    std::uint64_t level = 0;  // From 0.
    Verdict verdict = Verdict::cannot_judge;
    std::vector<ProvedFault> faults;  // The first of each kind, in the order of their lines.
    // Why some or all of it could not be judged, in a few words. A wasteful trace may have one too.
    std::string doubt;
    // The option that the trace asks for, such as "metric:pushes" or "level:3".
    std::string meant_as;
    std::string message;  // Whole sentences for the student, about all but the faults.
    std::uint64_t states = 0;
    std::uint64_t skipped = 0;
    std::string unreadable;  // Why the text is no trace at all, if it is none.
    int unreadable_line = 0;

    // Null if there is no fault.
    const ProvedFault* first() const { return faults.empty() ? nullptr : faults.data(); }
    const ProvedFault* worst() const;
};

// The judgement of one program, from its traces on several levels.
struct ProgramGrade {
    std::vector<LevelGrade> levels;
    // A search with these mistakes, and with any one of the rivals, could have printed every trace.
    std::vector<std::string> causes;
    std::vector<std::string> rivals;
    std::uint64_t traces_explained = 0;

    Verdict verdict() const;
    // Sentences about the causes and how they were tested. Empty if there is no fault.
    std::string words_for_causes() const;
};

}  // namespace sokoscope
