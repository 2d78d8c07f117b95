#pragma once

#include <functional>

#include "formats/grids/sheet.h"
#include "formats/legend.h"
#include "legend/clues.h"

// The likeliest legend for symbols that no customary alphabet explains.
namespace sokoscope::formats {

// Calls its argument with the sheet of each file that is likely to share the legend.
using Neighbours = std::function<void(const std::function<void(const Sheet&)>&)>;

// It has no samples if no grid looks like a level.
LegendProposal propose_legend(const Sheet& sheet, const Neighbours& neighbours);

// How surprising it is that the proposal's symbols have the roles of this legend. The scale is
// that of the proposal's own surprise.
Surprise surprise_at(const Legend& legend, const LegendProposal& proposal, const Legend& key);

}  // namespace sokoscope::formats
