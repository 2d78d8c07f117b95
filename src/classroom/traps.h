#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "classroom/mistakes/mutant_search.h"
#include "classroom/mistakes/mutations.h"
#include "classroom/trace/exhibit.h"

// Levels on which mistakes show.
namespace sokoscope {

// The searches that traps are made for.
std::vector<Assignment> trap_assignments();

// What a mutant prints for the truth's level, ready to be followed.
Exhibit exhibit_of(const Mutation& mutation, const Assignment& assignment, Truth& truth,
                   const SearchStyle& style);

// Whether that trace has a fault, or stops before the search is over.
bool shows_fault(Exhibit& exhibit, const Assignment& assignment);

// Another level for each trap. It is turned or mirrored, and mostly has other walls or another
// start too. Together they show every mutation that the traps show. The same seed gives the same
// levels within a release.
std::vector<Grid> trap_variants(std::span<const Grid> traps, std::uint64_t seed);

}  // namespace sokoscope
