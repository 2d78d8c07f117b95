#pragma once

#include <functional>
#include <string>
#include <vector>

#include "formats/grids/sheet.h"
#include "formats/read_options.h"

// The second step of reading: which legend the grids of a sheet are written in.
namespace sokoscope::formats {

// Gives the texts of the files that are likely to share the legend.
using Neighbours = std::function<std::vector<std::string>()>;

// The levels of the sheet in the legend that ranks first. If that legend is only a guess and the
// user did not ask for one, or if it is in doubt, no board is read: the entries are invalid, or
// LegendError is thrown. Throws NoLevelError if no grid is a level.
Collection read_sheet(const Sheet& sheet, const ReadOptions& options, const Neighbours& neighbours);

// The likeliest roles and their rival, for the user to choose from.
LegendProposal likeliest_legend(const Sheet& sheet, const Neighbours& neighbours);

// The same, but the customary alphabets get no hearing. No samples if no grid looks like a level.
LegendProposal guess_legend(const Sheet& sheet, const Neighbours& neighbours);

// That the proposal's symbols have the roles of this legend, on the scale of its own surprise.
Surprise surprise_at(const Legend& legend, const LegendProposal& proposal, const Legend& key);

// Whether an author might set the level: boxes equal goals, and it does not start solved.
bool is_sound_level(const Entry& entry);

}  // namespace sokoscope::formats
