#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace sokoscope {

// What a trace can prove. If one line shows several, they are reported in this order.
enum class FaultKind : std::uint8_t {
    illegal_move,
    expanded_twice,
    out_of_order,
    missed_state,
    overestimate,
    other_h,
    passed_goal,
};

// "illegal-move", and "an illegal move".
std::string_view name_of(FaultKind kind);
std::string_view title_of(FaultKind kind);

enum class Harm : std::uint8_t { wastes_work, wrong_answer };

// A mistake that students make, in words. Each has one or more forms in mutations.h.
struct Cause {
    std::string_view name;  // As in `likely_cause`.
    FaultKind shows;        // The fault that it usually gives.
    Harm harm;
    std::string_view title;
    std::string_view advice;
};

std::span<const Cause> all_causes();
// Null if there is none.
const Cause* cause_named(std::string_view name);

}  // namespace sokoscope
