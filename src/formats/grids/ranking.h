#pragma once

#include "formats/collection.h"
#include "formats/grids/proposal.h"
#include "formats/read_options.h"

// The second step of reading: which legend the grids of a sheet are written in.
namespace sokoscope::formats {

// The levels of the sheet in the legend that ranks first. If that legend is only a guess and the
// user did not ask for one, or if it is in doubt, no board is read: the entries are invalid, or
// LegendError is thrown. Throws NoLevelError if no grid is a level.
Collection read_sheet(const Sheet& sheet, const ReadOptions& options, const Neighbours& neighbours);

// Whether an author might set the level: boxes equal goals, and it does not start solved.
bool is_sound_level(const Entry& entry);

// The likeliest roles and their rival, for the user to choose from.
LegendProposal likeliest_legend(const Sheet& sheet, const Neighbours& neighbours);

}  // namespace sokoscope::formats
